/** The History tab: the updates seen so far, as a table. Choosing one goes to that step. Its other views load on demand. */
/** @import {Run} from "../../app/types.js" */
/** @import {Column, Step} from "../../learners/contract.js" */
import { improved } from "../../app/answers.js";
import { currentLearner } from "../../app/learner.js";
import { legible } from "../../app/pacing.js";
import { goTo, settledStep } from "../../app/playback.js";
import { furthest, hasSeenEnd } from "../../app/progress.js";
import { currentRun } from "../../app/selectors.js";
import { requestFrame, state } from "../../app/store.js";
import { rowsOf } from "../../app/visits.js";
import { t } from "../../ui/catalogue.js";
import { all, button, byId, fill, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { tabView } from "../shell/tabs.js";
import { columnHeadings, pointsNamed, scrollToRow } from "./rows.js";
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

export function startHistoryTab() {
  startHistoryViews();
  const [pager, body, scroller] = [
    new Pager(byId("history-pager"), requestFrame, 0),
    byId("history-rows"),
    byId("history-scroll"),
  ];
  tabView(
    "history",
    () => [legible(settledStep())],
    () => pager.reveal(settledStep()),
  );
  tabView(
    "history",
    () => [pager.page, legible(furthest())],
    () => {
      const run = currentRun();
      const columns = currentLearner().stepColumns(state.scene);
      body.replaceChildren(...(run ? pager.indexes(furthest() + 1).map((step) => row(run, step, columns)) : []));
      const titles = [
        [t("history.step")],
        [t("history.point")],
        ...columns.map(({ title }) => title),
        [t("history.mistakes")],
      ];
      fill(byId("history-head"), ...columnHeadings(titles));
      byId("history-more").hidden = !run || hasSeenEnd();
    },
  );
  tabView(
    "history",
    () => [legible(settledStep()), pager.page],
    () => {
      for (const choice of all("button", body)) {
        const line = /** @type {HTMLElement} */ (choice.closest("tr"));
        const isCurrent = Number(choice.value) === settledStep();
        line.ariaCurrent = isCurrent ? "step" : null;
        if (isCurrent) scrollToRow(scroller, line);
      }
    },
  );
}
