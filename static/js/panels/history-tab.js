/** The History tab: the updates as a table. Choosing one goes to that step. */
/** @import {Run} from "../model/types.js" */
import { tuple } from "../math/numerals.js";
import { goTo, legibleStep } from "../model/playback.js";
import { improved } from "../model/scene.js";
import { currentRun } from "../model/selectors.js";
import { requestFrame, state } from "../model/store.js";
import { mark, t } from "../ui/catalogue.js";
import { all, button, byId, make } from "../ui/dom.js";
import { Pager } from "../ui/pager.js";
import { tabView } from "./tabs.js";

/** @param {Run} run @param {number} step */
function row(run, step) {
  const { w, pick, mistakes } = run.states[step];
  const star = improved(run, step) && make("span", { className: "pocket", title: t("history.improved") }, " ★");
  return make(
    "tr",
    { onclick: () => goTo(step) },
    make(
      "td",
      {},
      button(String(step), () => {}, { ariaLabel: t("history.go", { step }), value: step }),
    ),
    make("td", {}, ...(step === 0 ? [t("history.start")] : [mark(run.scene.y[pick]), ` ${pick + 1}`])),
    make("td", {}, tuple(w, run.scene.settings.x0)),
    make("td", {}, String(mistakes), star),
  );
}

export function startHistoryTab() {
  const [pager, body, scroller] = [
    new Pager(byId("history-pager"), requestFrame),
    byId("history-rows"),
    byId("history-scroll"),
  ];
  tabView(
    "history",
    () => [legibleStep()],
    () => pager.reveal(state.step),
  );
  tabView(
    "history",
    () => [pager.page],
    () => {
      const run = currentRun();
      body.replaceChildren(...(run ? pager.indexes(run.states.length, 0).map((step) => row(run, step)) : []));
    },
  );
  tabView(
    "history",
    () => [legibleStep(), pager.page],
    () => {
      for (const choice of all("button", body)) {
        const line = /** @type {HTMLElement} */ (choice.closest("tr"));
        const isCurrent = Number(choice.value) === state.step;
        line.ariaCurrent = isCurrent ? "step" : null;
        if (!isCurrent) continue;
        const [lowest, highest] = [
          line.offsetTop + line.offsetHeight - scroller.clientHeight,
          line.offsetTop - line.offsetHeight,
        ];
        scroller.scrollTop = Math.max(lowest, Math.min(highest, scroller.scrollTop));
      }
    },
  );
}
