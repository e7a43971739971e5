/** What stands beside the plot while someone's run plays, on the page and in a handout. */
/** @import {ReviewedRun} from "./given-run.js" */
import { AT_START, goTo } from "../../app/playback.js";
import { renderLegibly } from "../../app/rendering.js";
import { currentRun } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";
import { parts, section } from "../player/step-sentences.js";
import { comparison } from "./comparison.js";
import { asWritten, rowOf } from "./given-run.js";

export { readReviewedRun } from "./given-run.js";
export { reviewMarks } from "./marks.js";

const TABLE_ROWS = 7;

const findings = make("section", { id: "findings", tabIndex: -1 });
const pair = make("div", { id: "comparison" });
const code = make("div", { id: "their-code" });
const stepWords = make("div", { id: "their-step" });
const reading = make("section", { id: "reading" });

export const report = [findings, pair, code, stepWords, reading];

/** @param {number} step */
function replay(step) {
  change({ ...AT_START, step, progress: 0 });
  byId("plot").scrollIntoView({ block: "nearest" });
}

/** @param {ReviewedRun} run */
function drawFindings(run) {
  const { verdict, sentences, fault, first, line, source, swapped } = run.review;
  findings.dataset.verdict = verdict;
  findings.replaceChildren(
    make(
      "div",
      { className: "spread" },
      make("h2", {}, t(`check.verdict.${verdict}${fault ? "_at" : ""}`, { n: first + (fault ?? 0) })),
      fault !== null && button(t("check.replay", { n: first + fault }), () => replay(fault)),
    ),
    make("p", {}, ...prose([...sentences, swapped && rich("check.read.swapped")])),
  );
  pair.replaceChildren(...comparison(run));
  fill(
    code,
    line ? make("p", { className: "help" }, t("check.line", { line: String(line) })) : null,
    source && make("pre", {}, source),
  );
}

/** @param {ReviewedRun} run @param {number} step */
function tableRow(run, step) {
  const { first, fault, written, verdict } = run.review;
  const row = rowOf(run, step);
  const cells = [
    first + step === 0 ? t("check.table.start") : String(first + step),
    asWritten(written[step]),
    row === null ? "–" : String(row + 1),
    String(run.states[step].mistakes),
    step === fault && t(`check.table.${verdict}`),
  ];
  return make(
    "tr",
    {
      className: step === fault ? `at-fault ${verdict}` : "",
      ariaCurrent: step === state.step ? "step" : null,
      onclick: () => goTo(step),
    },
    ...cells.map((cell) => make("td", {}, cell)),
  );
}

/** The few states around the one on screen. @param {ReviewedRun} run */
function table(run) {
  const count = Math.min(TABLE_ROWS, run.states.length);
  const from = Math.max(0, Math.min(state.step - Math.floor(TABLE_ROWS / 2), run.states.length - count));
  const titles = ["update", "weights", "point", "mistakes"].map((name) => make("th", {}, t(`check.table.${name}`)));
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...titles, make("td"))),
    make("tbody", {}, ...Array.from({ length: count }, (_, i) => tableRow(run, from + i))),
  );
}

/** @param {ReviewedRun} run */
function howItWasRead({ review, updates: played }) {
  const { updates, first, bias_at } = review;
  return prose([
    t("check.read.count", { n: updates }),
    t(`check.read.${bias_at === null ? "no_bias" : bias_at === 0 ? "bias_first" : "bias_last"}`),
    played < updates && t("check.read.part", { from: first + 1, to: first + played }),
  ]);
}

/** @param {ReviewedRun} run */
function drawStep(run) {
  fill(stepWords, ...parts(run).map((part) => section(part)));
  fill(
    reading,
    make("h2", {}, t("check.read.title")),
    make("p", { className: "help" }, ...howItWasRead(run)),
    table(run),
  );
}

/** @param {(run: ReviewedRun) => void} draw */
const whileReviewing = (draw) => () => currentRun()?.given && draw(/** @type {ReviewedRun} */ (currentRun()));

export function startReport() {
  render(whileReviewing(drawFindings));
  renderLegibly(whileReviewing(drawStep));
}
