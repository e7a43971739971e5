/** The History tab: the updates seen so far, as a table. Choosing one goes to that step. Its other views load on demand. */
/** @import {Run} from "../../app/types.js" */

import { rowsOf } from "../../app/batches.js";
import { legible } from "../../app/pacing.js";
import { goTo, settledStep } from "../../app/playback.js";
import { furthest, hasSeenEnd } from "../../app/progress.js";
import { improved } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { requestFrame } from "../../app/store.js";
import { weightNames } from "../../app/weight-names.js";
import { tuple } from "../../math/numerals.js";
import { t } from "../../ui/catalogue.js";
import { all, button, byId, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { tabView } from "../shell/tabs.js";
import { pointsNamed, scrollToRow } from "./rows.js";
import { startHistoryViews } from "./views.js";

/** @param {Run} run @param {number} step */
function row(run, step) {
  const { w, mistakes } = run.states[step];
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
    make("td", {}, tuple(w, run.scene.settings.x0)),
    make("td", {}, String(mistakes), star),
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
      body.replaceChildren(...(run ? pager.indexes(furthest() + 1).map((step) => row(run, step)) : []));
      byId("history-names").textContent = run ? weightNames(run.scene) : "";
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
