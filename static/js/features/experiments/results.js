/** The Experiments page's results: a card for each, with a histogram of each measure. */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Experiment, Measure, Summary} from "./experiments.js" */
import { changedSettings } from "../../app/declarations.js";
import { learnerTakes } from "../../app/setting-conflicts.js";
import { binned, binsFor, ticksFor } from "../../math/histogram.js";
import { about, aboutBound } from "../../math/numerals.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { catchSecondClick, guardDoubleClicks } from "../../ui/double-click.js";
import { download } from "../../ui/export.js";
import { attempt } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";
import { runsCsv } from "../files/sharing.js";
import { describeSetting } from "../settings/settings.js";
import { removeExperiment, replay, results } from "./experiments.js";

/** Error rates as counts of points, so that every bar covers the same number of possible values. @param {Experiment} experiment @param {Measure} measure */
const counts = ({ runs, sizes }, measure) => runs[measure].map((value) => Math.round(value * sizes[measure]));

/** @param {Summary} summary */
const summaryText = ({ mean, sem, median }) =>
  t("experiment.figures", { mean: about(mean), sem: about(Number(sem.toPrecision(2))), median: about(median) });

/** @template {HTMLElement} T @param {T} element @param {number} share Its length, as a share of its axis. */
function withLength(element, share) {
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @param {Experiment} experiment @param {number[]} values @param {number[]} runs Those in this bar. @param {number} tallest */
function bar(experiment, values, runs, tallest) {
  if (runs.length === 0) return make("span");
  const ordered = runs.toSorted((a, b) => values[a] - values[b]);
  const [from, to] = [ordered[0], ordered[runs.length - 1]].map((k) => about(values[k]));
  const title = t("experiment.bar", { n: runs.length, range: from === to ? from : `${from}–${to}` });
  /** @param {MouseEvent} event */
  function onclick(event) {
    catchSecondClick(event);
    attempt(() => replay(experiment, ordered[runs.length >> 1]));
  }
  const button = make("button", { type: "button", title, ariaLabel: title, onclick });
  return withLength(button, Math.max(0.02, runs.length / tallest));
}

/** Experiments on the same data share their bins, so they compare at a glance. @param {Experiment} experiment @param {Measure} measure */
export function histogram(experiment, measure) {
  const size = experiment.sizes[measure];
  const lists = results.experiments
    .filter((other) => other.subject === experiment.subject && other.sizes[measure] === size)
    .map((peer) => counts(peer, measure));
  const bins = binsFor(lists);
  const members = binned(counts(experiment, measure), bins);
  const tallest = Math.max(...members.map(({ length }) => length));
  const span = bins.width * bins.count;
  const lastBin = bins.low + span - bins.width;
  const isOpen = lists.some((list) => list.some((count) => count >= bins.low + span));
  const highest = Math.min(bins.low + span - 1, measure === "updates" ? Infinity : size);
  const heights = ticksFor(0, tallest, 1).map((n) => withLength(make("span", {}, about(n)), n / tallest));
  const values = ticksFor(bins.low / size, highest / size, 1 / size).map((value) =>
    withLength(make("span", {}, about(value)), (value * size - bins.low + 0.5) / span),
  );
  const summary = experiment.statistics?.[measure];
  return make(
    "figure",
    {},
    make("h3", {}, t(`experiment.${measure === "test_error" && experiment.fresh ? "disagreement" : measure}`)),
    summary && make("p", {}, summaryText(summary)),
    make(
      "div",
      { className: "histogram help" },
      make("span", { className: "count-title" }, t("experiment.axis_runs")),
      make("div", { className: "count-ticks" }, ...heights),
      make(
        "div",
        { className: "bars" },
        ...members.map((runs) => bar(experiment, experiment.runs[measure], runs, tallest)),
      ),
      make("div", { className: "value-ticks" }, ...values),
      make(
        "div",
        { className: "value-title" },
        t(measure === "updates" ? "experiment.axis_updates" : "experiment.axis_share"),
        isOpen && make("div", {}, t("experiment.last_bar", { from: about(lastBin / size) })),
      ),
    ),
  );
}

/** @type {Measure[]} */
const MEASURES = ["updates", "train_error", "test_error"];

/** The settings that are not the defaults, after the two that are always named. @param {Settings} settings */
function conventions(settings) {
  const words = changedSettings(settings)
    .filter((name) => name !== "algorithm" && name !== "order")
    .map((name) => (name === "x0" && settings.x0 === 0 ? t("experiment.no_bias") : describeSetting(name, settings)));
  const algorithm = learnerTakes("algorithm", settings) ? [t(`setting.algorithm.${settings.algorithm}`)] : [];
  return [...algorithm, t(`setting.order.${settings.order}`), ...words].join(" · ");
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
    runs.stops.includes("diverged") && t("experiment.diverged", stoppedBy("diverged")),
    t("experiment.at_limit", stoppedBy("limit")),
    bound !== null && t("experiment.bound", { bound: aboutBound(bound) }),
  ];
  const actions = [
    button(t("experiment.export"), () => attempt(async () => download("runs.csv", await runsCsv(experiment)))),
    button(t("experiment.remove"), () => removeExperiment(experiment), { disabled: results.experimenting !== null }),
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
    byId("results").replaceChildren(...results.experiments.map(card));
    byId("results-help").textContent = t(results.experiments.length ? "experiment.help" : "experiment.none");
  });
}
