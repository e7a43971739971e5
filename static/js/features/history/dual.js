/** The dual form in History: w as a sum of the points, each taken as often as it was added. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
import { answerKind } from "../../app/answers.js";
import { weightNames } from "../../app/learner.js";
import { last, settledStep } from "../../app/playback.js";
import { renderRun } from "../../app/rendering.js";
import { features, runRequest, startOf } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { countsAfter } from "../../app/visits.js";
import { exact, tuple } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { addMarks } from "../../plot/main-plot.js";
import { samplePositions } from "../../plot/positions.js";
import { LatestRequest } from "../../ui/async.js";
import { rich, t, vector } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { messageOf } from "../../ui/notice.js";
import { parseNumbers, parseWhole } from "../../ui/number-input.js";
import { derived, render, requestFrame } from "../../ui/reactive.js";
import { isHistoryOpenAt } from "./tables.js";

const MOST_TERMS = 8;

/** @param {Scene} scene @param {number[]} counts @param {Node | string} start @param {(row: number) => Node | string} point */
function sum(scene, counts, start, point) {
  const { rate } = scene.settings;
  const rows = counts.flatMap((count, n) => (count ? [n] : []));
  const hasStart = !isZero(startOf(scene));
  const terms = rows.slice(0, MOST_TERMS).flatMap((n, i) => {
    const isFirst = i === 0 && (rate !== 1 || !hasStart);
    const sign = scene.y[n] > 0 ? (isFirst ? "" : " + ") : isFirst ? "−" : " − ";
    return [sign, make("span", { className: "term" }, `${counts[n]}·`, point(n))];
  });
  if (rows.length > MOST_TERMS) terms.push(" + …");
  const scaled = rate === 1 ? terms : [`${hasStart ? " + " : ""}${exact(rate)}·[`, ...terms, "]"];
  return [" = ", ...(hasStart ? [start] : []), ...scaled];
}

/** In names, in numbers, and worked out. @param {Node} name @param {Scene} scene @param {number[]} counts @param {string} result */
function weightedSum(name, scene, counts, result) {
  const { x0, learn_bias } = scene.settings;
  /** @param {number} n */
  const inNumbers = (n) => tuple(learn_bias ? features(scene, n) : features(scene, n).with(0, 0), x0);
  const working = [
    ...sum(scene, counts, vector("w", 0), (n) => vector("x", n + 1)),
    ...sum(scene, counts, tuple(startOf(scene), x0), inNumbers),
  ];
  const worked = make("span", { className: "new" }, result);
  return make("p", { className: "math" }, name, ...(isZero(counts) ? [] : working), " = ", worked);
}

const isOpen = () => isHistoryOpenAt("dual");

const MOST = { listed: 40, labelled: 40, gram: 12 };

/** @param {string} digits */
const signed = (digits) => digits.replace("-", "−");

/** The counts of the update on screen, and their sum. @returns {Child[]} */
function sumOfRun() {
  const run = currentRun();
  if (!run) return [make("p", {}, state.failure ?? t("visits.waiting"))];
  const [{ scene }, step] = [run, Math.min(settledStep(), run.updates)];
  if (scene.y.length === 0) return [make("p", {}, t("visits.no_points"))];
  const counts = countsAfter(run, step);
  const listed = counts.slice(0, MOST.listed).join(", ") + (counts.length > MOST.listed ? ", …" : "");
  return [
    make("p", {}, rich("dual.counts", { n: step, counts: listed })),
    weightedSum(vector("w", step), scene, counts, tuple(run.states[step].w, scene.settings.x0)),
    make(
      "p",
      { className: "help" },
      rich("dual.order", { names: weightNames(scene) }),
      " ",
      scene.settings.x0 !== 0 &&
        rich(`dual.${scene.settings.learn_bias ? "bias" : "fixed"}`, { x0: exact(scene.settings.x0) }),
    ),
    answerKind(scene.settings) && make("p", { className: "help" }, t("dual.working")),
  ];
}

/** @param {Scene} scene @param {string} text @returns {Promise<Child[]>} */
async function sumOfTypedCounts(scene, text) {
  const counts = parseNumbers(text).map(String).map(parseWhole);
  if (counts.length === 0) return [];
  if (counts.some((count) => count < 0)) throw new Error(t("dual.negative"));
  const { weights } = await ask("dual/weights", { ...runRequest(scene), counts });
  const shown = weights.slice(Number(scene.settings.x0 === 0));
  return [weightedSum(vector("w"), scene, counts, `(${shown.map(signed).join(", ")})`)];
}

/** @param {Scene} scene @returns {Promise<Child[]>} */
async function gram(scene) {
  if (scene.y.length === 0) return [t("visits.no_points")];
  if (scene.y.length > MOST.gram) return [t("dual.gram_too_large", { most: MOST.gram })];
  const matrix = /** @type {string[][]} */ ((await ask("dual/gram", runRequest(scene))).gram);
  /** @param {number} n @param {string} scope */
  const name = (n, scope) => make("th", { scope }, vector("x", n + 1));
  /** @param {string} digits */
  const cell = (digits) => make("td", { title: digits }, exact(Number(digits)));
  const head = make("tr", {}, make("td"), ...matrix.map((_, n) => name(n, "col")));
  const rows = matrix.map((values, n) => make("tr", {}, name(n, "row"), ...values.map(cell)));
  return [make("table", { className: "gram" }, make("thead", {}, head), make("tbody", {}, ...rows))];
}

/**
 * A disclosure whose last part the server works out while it is open.
 * @param {string} name Of its sentences. @param {(scene: Scene) => Promise<Child[]>} work @param {HTMLInputElement} [field]
 */
function serverDisclosure(name, work, field) {
  const result = make("div", { className: "worked-out", role: "status" });
  const [summary, help] = [make("summary", {}, t(`dual.${name}`)), rich(`dual.${name}_help`)];
  const details = make("details", { ontoggle: requestFrame }, summary, make("p", { className: "help" }, help));
  details.append(...(field ? [field] : []), result);
  const isLive = derived(() => isOpen() && details.open && state.held === null);
  const latest = new LatestRequest();
  /** @param {Child[]} content */
  function show(content) {
    result.ariaBusy = "false";
    fill(result, ...content);
  }
  render(() => {
    if (!isLive()) return;
    result.ariaBusy = "true";
    latest.run(
      () => work(state.scene),
      show,
      (error) => show([make("p", { className: "blame" }, messageOf(error))]),
    );
  });
  return details;
}

/** Beside the points that were added most. @param {boolean} isWanted */
function countMarks(isWanted) {
  const run = isWanted ? currentRun() : null;
  if (!run) return { traces: [], notes: [] };
  const [counts, at] = [countsAfter(run, settledStep()), samplePositions()];
  const rows = counts.flatMap((count, n) => (count || counts.length <= MOST.labelled ? [n] : []));
  const labels = rows
    .toSorted((a, b) => counts[b] - counts[a])
    .slice(0, MOST.labelled)
    .map((n) => ({
      from: at[n],
      to: at[n],
      text: t("dual.times", { n: counts[n] }),
      colour: counts[n] ? "ink" : "muted",
    }));
  const note = rows.length > MOST.labelled ? t("dual.labels_some", { most: MOST.labelled }) : t("dual.labels");
  return { traces: [], labels, notes: [note] };
}

export function start() {
  const sum = make("div", { id: "dual-sum", className: "history-view" });
  const onPoints = make("input", { type: "checkbox", onchange: requestFrame });
  const toEnd = button(t("dual.to_end"), last);
  const field = make("input", { ariaLabel: t("dual.field"), oninput: requestFrame, autocomplete: "off" });
  const [isOnPoints, typedCounts] = [derived(() => onPoints.checked), derived(() => field.value)];
  byId("history-dual").append(
    make("p", { className: "help" }, rich("dual.meaning")),
    make("p", { className: "spread help" }, make("label", {}, onPoints, " ", t("dual.on_points")), toEnd),
    sum,
    serverDisclosure("typed", (scene) => sumOfTypedCounts(scene, typedCounts()), field),
    serverDisclosure("gram", gram),
  );
  renderRun(() => isOpen() && fill(sum, ...sumOfRun()));
  addMarks({ marks: () => countMarks(isOnPoints()) });
}
