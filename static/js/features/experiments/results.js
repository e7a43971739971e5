/** The Experiments page's results, a card for each. */
/** @import {Experiment, Measure} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { changedSettings } from "../../app/declarations.js";
import { state } from "../../app/store.js";
import { aboutBound } from "../../math/numerals.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { download } from "../../ui/download.js";
import { attempt } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";
import { runsCsv } from "../files/csv.js";
import { described } from "../settings/setting-chips.js";
import { forget } from "./experiments.js";
import { histogram } from "./histogram.js";

/** @type {Measure[]} */
const MEASURES = ["updates", "train_error", "test_error"];

/** The settings that are not the defaults, after the two that are always named. @param {Settings} settings */
function conventions(settings) {
  const words = changedSettings(settings)
    .filter((name) => name !== "algorithm" && name !== "order")
    .map((name) => (name === "x0" && settings.x0 === 0 ? t("experiment.no_bias") : described(name, settings)));
  return [t(`setting.algorithm.${settings.algorithm}`), t(`setting.order.${settings.order}`), ...words].join(" · ");
}

/** @param {Experiment} experiment */
function card(experiment) {
  const { scene, subject, runs, wanted, bound, testFile, sizes } = experiment;
  const n = runs.updates.length;
  /** @param {string} reason */
  const stoppedBy = (reason) => ({ n: runs.stops.filter((stop) => stop === reason).length });
  const words = [
    subject,
    testFile && t("experiment.tested", { file: testFile, n: sizes.test_error }),
    t(n < wanted ? "experiment.some_runs" : "experiment.all_runs", { n, wanted }),
    scene.settings.epochs !== null && t("experiment.out_of_passes", stoppedBy("epochs")),
    t("experiment.at_limit", stoppedBy("limit")),
    bound !== null && t("experiment.bound", { bound: aboutBound(bound) }),
  ];
  const actions = [
    button(t("experiment.export"), () => attempt(async () => download("runs.csv", await runsCsv(experiment)))),
    button(t("experiment.remove"), () => forget(experiment), { disabled: state.experimenting !== null }),
  ];
  return make(
    "article",
    { className: "card" },
    make(
      "div",
      { className: "spread" },
      make("h2", {}, conventions(scene.settings)),
      make("div", { className: "row" }, ...actions),
    ),
    make("p", { className: "help" }, words.filter(Boolean).join(" ")),
    make(
      "div",
      { className: "figures" },
      ...MEASURES.map((measure) => runs[measure].length > 0 && histogram(experiment, measure)),
    ),
  );
}

export function startExperimentResults() {
  guardDoubleClicks(byId("results"), "button");
  render(() => {
    byId("results").replaceChildren(...state.experiments.map(card));
    byId("results-help").textContent = t(state.experiments.length ? "experiment.help" : "experiment.none");
  });
}
