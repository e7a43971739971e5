/** The History tab: the updates seen so far, as a table. Choosing one goes to that step. Its other views load on demand. */
/** @import {Run} from "../../app/types.js" */
/** @import {Column, Step} from "../../learners/contract.js" */
import { improved } from "../../app/answers.js";
import { currentLearner } from "../../app/learner.js";
import { renderTab } from "../../app/pacing.js";
import { goTo, settledStep } from "../../app/playback.js";
import { furthest, hasSeenEnd } from "../../app/progress.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { rowsOf } from "../../app/visits.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { columnHeadings, drawRows, pointsNamed } from "./rows.js";
import { startHistoryViews } from "./views.js";

/** @param {Run} run @param {number} step @param {Column<Step>[]} columns The learner's own. */
function row(run, step, columns) {
  const star = improved(run, step) && make("span", { className: "pocket", title: t("history.improved") }, " ★");
  return make(
    "tr",
    { onclick: () => goTo(step) },
    make(
      "td",
      {},
      button(String(step), () => {}, { ariaLabel: t("history.go", { step }), value: step }),
    ),
    make("td", {}, ...(step === 0 ? [t("history.start")] : pointsNamed(run.scene, rowsOf(run, step)))),
    ...columns.map(({ cell }) => make("td", {}, cell(run.states[step]))),
    make("td", {}, String(run.states[step].mistakes), star),
  );
}

/** @param {Pager} pager */
function drawTable(pager) {
  const run = currentRun();
  const columns = currentLearner().stepColumns(state.scene);
  const titles = [
    [t("history.step")],
    [t("history.point")],
    ...columns.map(({ title }) => title),
    [t("history.mistakes")],
  ];
  fill(byId("history-head"), ...columnHeadings(titles));
  byId("history-more").hidden = !run || hasSeenEnd();
  const rows = run ? pager.indexes(furthest() + 1).map((step) => row(run, step, columns)) : [];
  drawRows(byId("history-rows"), rows, settledStep());
}

export function startHistoryTab() {
  startHistoryViews();
  const pager = new Pager(byId("history-pager"), 0);
  renderTab("history", () => state.history === "updates" && pager.reveal(settledStep()));
  renderTab("history", () => state.history === "updates" && drawTable(pager));
}
