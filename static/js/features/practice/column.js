/** The exercise beside the plot: what is given, the question, the reply to the last answer, and the solution. */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Work} from "./types.js" */
import { same } from "../../math/memo.js";
import { tuple } from "../../math/numerals.js";
import { mark, notation, rich, t } from "../../ui/catalogue.js";
import { styleOf } from "../../ui/classes.js";
import { all, button, fill, make } from "../../ui/dom.js";
import { changeWork, choose, currentLabel, currentWork, setLabel, submit } from "./work.js";
import { facts, paragraph } from "./worksheet.js";

/** @param {Work} work */
function table({ exercise, question: { form }, isSolved }) {
  if (isSolved || form === "typed" || form === "points") return facts(exercise);
  const choices = facts(exercise, (text, row) => {
    const ariaLabel = form === "weights" ? `t = ${text}` : t("practice.choose_point", { row: row + 1 });
    return make("button", { type: "button", ariaLabel }, text);
  });
  for (const [row, line] of all("tbody tr", choices).entries()) line.onclick = () => choose(row);
  choices.classList.add("choices");
  return choices;
}

/** @param {number} label */
const classButton = (label) =>
  make("button", { type: "button", value: label, onclick: () => setLabel(label) }, mark(label));

/** The controls of a question, and what they say when it is sent. @param {Work} work @returns {[Child[], () => string | null]} */
function controls({ question: { form, label } }) {
  const check = make("button", { className: "primary" }, t("practice.check"));
  if (form === "typed") {
    const field = make("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false, maxLength: 200 });
    return [[make("label", {}, make("span", {}, notation(label)), field), check], () => field.value.trim() || null];
  }
  if (form === "points") {
    const group = { className: "classes", role: "group", ariaLabel: t("practice.adding") };
    const classes = make("div", group, t("practice.adding"), classButton(1), classButton(-1));
    return [[classes, check], () => currentWork().added.flat().join(", ")];
  }
  const rows = () => currentWork().chosen.map((row) => row + 1);
  if (form === "rows") return [[check], () => rows().join(", ")];
  const none = () => {
    changeWork({ chosen: [] });
    submit("");
  };
  return [[form === "row" && button(t("practice.none_wrong"), none)], () => null];
}

/** @param {Work} work */
function task(work) {
  const { form, prompt } = work.question;
  const [fields, answer] = controls(work);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const said = answer();
    if (said !== null) submit(said);
  }
  return make(
    "form",
    { className: "task", onsubmit },
    paragraph(prompt, "prompt"),
    form !== "typed" && make("p", {}, t(`practice.how.${form}`)),
    form !== "weights" && make("div", { className: "controls" }, ...fields),
  );
}

/** @param {Work} work */
function verdict({ reply, isSolved }) {
  if (!reply) return null;
  const outcome = reply.slip ? "not_yet" : isSolved ? "solved" : "right";
  const word = make("strong", {}, t(`practice.${outcome}`));
  return make("p", { className: reply.slip ? "is-wrong" : "is-right" }, word, " ", notation(reply.reason));
}

/** @param {Work} work */
function ownPoints({ added }) {
  const points = added.map(([x, y, label]) => `${styleOf(label).glyph} ${tuple([x, y], 1)}`);
  return make("p", {}, rich("practice.yours", { points: notation(points.join(t("practice.comma"))) }));
}

const parts = {
  place: make("p", { className: "eyebrow" }),
  title: make("h2", { tabIndex: -1 }),
  given: make("p"),
  facts: make("div"),
  steps: make("div", { className: "steps" }),
  task: make("div"),
  reply: make("div", { className: "reply", role: "status" }),
  solution: make("details", { className: "solution" }),
};
const [summary, lines] = [make("summary", { onclick: toggleSolution }), make("div", { className: "formulas" })];
parts.solution.append(summary, lines);

/** @param {Event} event */
function toggleSolution(event) {
  event.preventDefault();
  const { showsSolution, reply } = currentWork();
  changeWork({ showsSolution: !showsSolution, reply: reply?.slip ? null : reply });
}

export const heading = make("div", {}, parts.place, parts.title, parts.given);
export const column = make(
  "div",
  { className: "doing" },
  parts.facts,
  parts.steps,
  parts.task,
  parts.reply,
  parts.solution,
);

/** @type {Work | undefined} */
let drawn;

/** The controls are made anew only with the question, so that typing and the focus last. @param {Work} work @param {HTMLElement} next */
function drawQuestion(work, next) {
  const hadFocus = column.contains(document.activeElement);
  parts.facts.replaceChildren(table(work));
  parts.task.replaceChildren(
    work.isSolved ? paragraph(work.steps.length > 1 ? "" : work.question.prompt, "prompt") : task(work),
  );
  if (drawn?.place !== work.place) column.scrollTop = 0;
  else if (hadFocus) (work.isSolved ? next : (all("input, tbody button", column)[0] ?? parts.title)).focus();
}

/** @param {HTMLElement} next The button that takes the focus once the exercise is solved. */
export function drawColumn(next) {
  const work = currentWork();
  const { place, exercise, question, chosen, steps, reply, showsSolution } = work;
  fill(parts.place, t("practice.place", { seed: String(place.seed), n: String(place.n) }));
  fill(parts.title, t(`practice.kind.${exercise.kind}`));
  fill(parts.given, notation(exercise.given));
  const earlier = reply && !reply.slip ? steps.slice(0, -1) : steps;
  // Of a run, only the updates are kept in view, and not the picks that led to them.
  const kept = earlier.filter((_, i) => exercise.question.form !== "row" || i % 2 === 1);
  fill(parts.steps, ...kept.map(({ reason }) => paragraph(reason)), work.added.length > 0 && ownPoints(work));
  fill(parts.reply, verdict(work));
  fill(summary, t("practice.solution"));
  fill(lines, ...(showsSolution ? question.solution.lines : []).map((line) => paragraph(line)));
  parts.solution.open = showsSolution;

  if (!drawn || !same([drawn.place, drawn.question, drawn.isSolved], [place, question, work.isSolved]))
    drawQuestion(work, next);
  for (const [row, option] of all("tbody button", column).entries()) option.ariaPressed = String(chosen.includes(row));
  for (const option of all(".classes button", column))
    option.ariaPressed = String(Number(option.value) === currentLabel());

  if (drawn?.place === place) {
    if (showsSolution && !drawn.showsSolution) parts.solution.scrollIntoView({ block: "nearest" });
    else if (reply && reply !== drawn.reply) parts.reply.scrollIntoView({ block: "nearest" });
  }
  drawn = work;
}
