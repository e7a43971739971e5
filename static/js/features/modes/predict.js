/** "Predict": an update waits, its point lit, until the student has said where w will land. */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Guess} from "./guess.js" */
import { goTo, isPausedMidUpdate, pauseOrFinishUpdate, restart } from "../../app/playback.js";
import { currentMode, currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { exact } from "../../math/numerals.js";
import { addMarks } from "../../plot/main-plot.js";
import { mark, prose, rich, t, vector } from "../../ui/catalogue.js";
import { all, button, fill, make } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { messageOf } from "../../ui/notice.js";
import { parseNumber } from "../../ui/number-input.js";
import { listen, render } from "../../ui/reactive.js";
import {
  canDrag,
  currentGuess,
  enterWeight,
  followUpdate,
  gradeOf,
  guessed,
  guessMarks,
  placeGuess,
  updateOf,
} from "./guess.js";

export const presses = placeGuess;

const message = make("p", { role: "status" });
const [given, yours, truth] = [make("tbody"), make("tr"), make("tfoot")];
const table = make("table", {}, given, make("tbody", {}, yours), truth);
const complaint = make("p", { className: "blame", role: "alert" });
const submit = make("button", { className: "primary once" });
const skip = button(t("predict.skip"), () => isPausedMidUpdate() && pauseOrFinishUpdate(), { className: "quiet" });

export const card = make(
  "form",
  { className: "act" },
  message,
  make("div", { className: "sums" }, table),
  complaint,
  make("div", {}, submit, " ", skip),
);

const isOver = () => !isPausedMidUpdate() && state.step === currentRun()?.updates;

export function begin() {
  if (isOver()) goTo(0);
  pauseOrFinishUpdate();
}

/** Is there a number in every field? If not, say so at the first that has none. */
function isFilledIn() {
  for (const field of all("input", yours)) {
    try {
      parseNumber(field.value);
    } catch (error) {
      fill(complaint, field.value.trim() ? messageOf(error) : t("predict.blank"));
      field.focus();
      return false;
    }
  }
  return true;
}

/** @param {SubmitEvent} event */
function goOn(event) {
  event.preventDefault();
  if (isPausedMidUpdate() && !isFilledIn()) return;
  if (isOver()) restart();
  pauseOrFinishUpdate();
}

/** @param {Guess} guess */
function question(guess) {
  const { pick, y, rate, w, asked } = updateOf(guess);
  const { margin, learn_bias } = guess.run.scene.settings;
  return [
    rich(margin > 0 ? "predict.ask_margin" : "predict.ask", { row: pick + 1, label: mark(y) }),
    rate !== 1 && rich("predict.rate", { rate: exact(rate) }),
    rich(`predict.how.${!canDrag() ? "type" : asked[0] === 0 ? "drag_bias" : "drag"}`),
    !learn_bias && rich("predict.fixed"),
    !asked.includes(w.length - 1) && rich("predict.some", { n: asked.length }),
  ];
}

/** @param {Guess} guess */
function verdict(guess) {
  const { y, rate, x } = updateOf(guess);
  const kind = guessed(guess).some(Number.isNaN) ? "skipped" : gradeOf(guess);
  const values = { rate: exact(rate), x0: exact(x[0]) };
  return [
    make(
      "strong",
      { className: kind === "right" || kind === "close" ? "pocket" : "" },
      rich(`predict.is.${kind}`, values),
    ),
    rich(`predict.why.${y > 0 ? "add" : "subtract"}${rate === 1 ? "" : "_rate"}`, values),
    kind === "bias" && rich("predict.why.bias", values),
  ];
}

/** @param {Guess} guess */
function drawTable(guess) {
  const { w, x, fresh, pick, asked } = updateOf(guess);
  /** @param {Child} name @param {number[]} values */
  const row = (name, values, className = "") =>
    make(
      "tr",
      { className },
      make("th", { scope: "row" }, name),
      ...asked.map((i) => make("td", {}, exact(values[i]))),
    );
  const heads = asked.map((i) => make("td", { className: "help" }, i === 0 ? t("history.bias") : ""));
  fill(
    given,
    asked[0] === 0 && make("tr", {}, make("td"), ...heads),
    row(rich("predict.old", { w: vector("w", guess.step - 1) }), w),
    row(rich("predict.point", { x: vector("x", pick + 1) }), x),
  );
  fill(truth, !isPausedMidUpdate() && row(rich("predict.new", { w: vector("w", guess.step) }), fresh, "new"));
  const fields = asked.map((i) => {
    const ariaLabel = i === 0 ? t("predict.field_bias") : t("predict.field", { n: i });
    const field = make("input", { ariaLabel, autocomplete: "off", placeholder: "?", size: 1 });
    field.oninput = () => enterWeight(i, field.value);
    return make("td", {}, field);
  });
  // `fill` keeps fields that are there already, and so the focus.
  fill(yours, make("th", { scope: "row" }, t("predict.guess")), ...fields);
  all("input", yours).forEach((field, k) => {
    const text = guess.typed[asked[k]];
    if (field.value !== text) field.value = text;
    field.onbeforeinput = isPausedMidUpdate; // once the answer is shown, the guess cannot be edited
  });
}

function draw() {
  if (currentMode() !== "predict") return;
  const [run, guess] = [currentRun(), currentGuess()];
  const idle = !run ? null : run.updates === 0 ? "nothing" : isOver() ? "over" : "idle";
  fill(
    message,
    ...prose(guess ? (isPausedMidUpdate() ? question : verdict)(guess) : [idle && rich(`predict.${idle}`)]),
  );
  fill(complaint);
  if (guess) drawTable(guess);
  table.hidden = !guess;
  skip.hidden = !isPausedMidUpdate();
  submit.disabled = !run?.updates;
  submit.textContent = t(isPausedMidUpdate() ? "predict.check" : isOver() ? "predict.again" : "predict.next");
}

export function start() {
  listen(followUpdate);
  card.onsubmit = goOn;
  guardDoubleClicks(card);
  addMarks(guessMarks);
  render(draw);
}
