/** The History tab: the updates seen so far, as a table. Choosing one goes to that step. Its other tables load on demand. */
/** @import {Run} from "../../app/types.js" */
/** @import {Column, Step} from "../../learners/contract.js" */
import { improved } from "../../app/answers.js";
import { currentLearner } from "../../app/learner.js";
import { onDemand } from "../../app/on-demand.js";
import { furthestStepSeen, goTo, hasSeenEnd, settledStep } from "../../app/playback.js";
import { renderRun } from "../../app/rendering.js";
import { currentRun } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { rowsOf } from "../../app/visits.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, fill, make, markPressed, onPress, optionsOf } from "../../ui/dom.js";
import { attemptInBackground } from "../../ui/notice.js";
import { Pager } from "../../ui/pager.js";
import { render, watch } from "../../ui/reactive.js";
import { columnHeadings, drawRows, isHistoryOpenAt, pointsNamed } from "./tables.js";

/** @type {Record<string, (() => Promise<unknown>) | undefined>} */
const LOADERS = {
  visits: onDemand(["history"], () => import("./visits.js")),
  dual: onDemand(["history"], () => import("./dual.js")),
};

async function loadChosenTable() {
  try {
    await LOADERS[state.history]?.();
  } catch (error) {
    change({ history: "updates" });
    throw error;
  }
}

function showChoice() {
  markPressed("history", state.history);
  for (const name of optionsOf("history")) byId(`history-${name}`).hidden = name !== state.history;
}

function startHistoryViews() {
  render(showChoice);
  onPress("history", (history) => change({ history }));
  watch(
    () => state.history,
    () => attemptInBackground(loadChosenTable),
  );
}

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
  const rows = run ? pager.indexes(furthestStepSeen() + 1).map((step) => row(run, step, columns)) : [];
  drawRows(byId("history-rows"), rows, settledStep());
}

export function startHistoryTab() {
  startHistoryViews();
  const pager = new Pager(byId("history-pager"), 0);
  renderRun(() => isHistoryOpenAt("updates") && pager.reveal(settledStep()));
  renderRun(() => isHistoryOpenAt("updates") && drawTable(pager));
}
