/** The Experiments page's results. Those on the same data share their bins, so they compare at a glance. */
/** @import {Experiment, Measure, Summary} from "../model/types.js" */
/** @import {Settings} from "../ui/boot.js" */
import { binned, binsFor } from "../math/histogram.js";
import { about } from "../math/numerals.js";
import { runsCsv } from "../model/csv.js";
import { forget, replay } from "../model/experiments.js";
import { state, view } from "../model/store.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { button, byId, make } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt } from "../ui/notice.js";

/** @type {Measure[]} */
const MEASURES = ["updates", "train_error", "test_error"];

/** Errors as numbers of points, so that every bar spans as many possible values as the next. @param {Experiment} experiment @param {Measure} measure */
const counts = ({ runs, sizes }, measure) => runs[measure].map((value) => Math.round(value * sizes[measure]));

/** @param {Summary} summary */
const figures = ({ mean, sem, median }) =>
  t("experiment.figures", { mean: about(mean), sem: about(Number(sem.toPrecision(2))), median: about(median) });

/** @param {Experiment} experiment @param {Measure} measure */
function histogram(experiment, measure) {
  const size = experiment.sizes[measure];
  const peers = state.experiments.filter(
    (other) => other.subject === experiment.subject && other.sizes[measure] === size,
  );
  const lists = peers.map((peer) => counts(peer, measure));
  const bins = binsFor(lists);
  const values = experiment.runs[measure];
  const members = binned(counts(experiment, measure), bins);
  const tallest = Math.max(...members.map(({ length }) => length));
  const bars = members.map((runs) => {
    if (runs.length === 0) return make("span");
    const ordered = runs.toSorted((a, b) => values[a] - values[b]);
    const [from, to] = [ordered[0], ordered[runs.length - 1]].map((k) => about(values[k]));
    const title = t("experiment.bar", { n: runs.length, range: from === to ? from : `${from}–${to}` });
    const bar = button("", () => attempt(() => replay(experiment, ordered[runs.length >> 1])), {
      title,
      ariaLabel: title,
    });
    bar.style.setProperty("--share", `${Math.max(2, (100 * runs.length) / tallest)}%`);
    return bar;
  });
  const lastBin = bins.low + bins.width * (bins.count - 1);
  const isOpen = lists.some((list) => list.some((count) => count > lastBin));
  const summary = experiment.statistics?.[measure];
  return make(
    "figure",
    {},
    make("h3", {}, t(`experiment.${measure === "test_error" && experiment.fresh ? "disagreement" : measure}`)),
    summary && make("p", {}, figures(summary)),
    make("div", { className: "bars" }, ...bars),
    make(
      "div",
      { className: "spread help" },
      make("span", {}, about(bins.low / size)),
      make("span", {}, about(lastBin / size) + (isOpen ? "+" : "")),
    ),
  );
}

/** @param {string} name @param {unknown} value */
function inWords(name, value) {
  if (typeof value === "boolean") return t(value ? "experiment.on" : "experiment.off");
  return typeof value === "string" ? t(`setting.${name}.${value}`) : String(value);
}

/** The settings that are not the defaults, after the two that are always named. @param {Settings} settings */
function conventions({ algorithm, order, ...others }) {
  const changed = Object.entries(others).filter(
    ([name, value]) => value !== boot.defaults[/** @type {keyof Settings} */ (name)],
  );
  const words = changed.map(([name, value]) => `${t(`setting.${name}.label`)}: ${inWords(name, value)}`);
  return [t(`setting.algorithm.${algorithm}`), t(`setting.order.${order}`), ...words].join(" · ");
}

/** @param {Experiment} experiment */
function card(experiment) {
  const { scene, subject, runs, wanted, bound } = experiment;
  const n = runs.updates.length;
  const words = [
    subject,
    t(n < wanted ? "experiment.some_runs" : "experiment.all_runs", { n, wanted }),
    t("experiment.at_limit", { n: runs.stops.filter((stop) => stop === "limit").length }),
    bound !== null && t("experiment.bound", { bound: about(bound) }),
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
  view(
    () => [state.experiments, state.experimenting],
    () => {
      byId("results").replaceChildren(...state.experiments.map(card));
      byId("results-help").textContent = t(state.experiments.length ? "experiment.help" : "experiment.none");
    },
  );
}
