/** The proof's four steps, each as a derivation and what follows from it. */
/** @import {Values} from "../../ui/catalogue.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {ProofFacts} from "./facts.js" */
import { about, aboutBound, compared } from "../../math/numerals.js";
import { roundedSum, sumOf } from "../../math/proof-figures.js";
import { circleAt, lengthParts, shadowParts, wallAt } from "../../math/proof-steps.js";
import { dot, isZero, norm } from "../../math/vectors.js";
import { notation, rich } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/** @typedef {{left?: Child, right: Child, reason: Child, numbers?: Child}} Line `right` begins with its = or ≥. */

/** A card of algebra: each line has its reason beside it, and its numbers beneath. @param {Line[]} lines */
export const derivation = (lines) =>
  make(
    "div",
    { className: "derivation card" },
    ...lines.map(({ left, right, reason, numbers }) =>
      make(
        "div",
        { className: "line", tabIndex: 0 },
        make("span", { className: "left math" }, left),
        make("span", { className: "right math" }, right),
        make("span", { className: "reason" }, reason),
        numbers && make("span", { className: "in-numbers math" }, numbers),
      ),
    ),
  );

/** The terms that the formulas and sentences share, with η and the start only where the run has them. @param {ProofFacts} facts @returns {Values} */
function termsOf({ count, eta, hasStart }) {
  const eta2 = eta && "η²";
  const [wall, squared] = [`${hasStart ? "a + " : ""}t${eta}ρ`, `${hasStart ? "‖*s*‖² + " : ""}t${eta2}R²`];
  const terms = {
    new: "[new|*w*_{n}]",
    old: "[old|*w*_{before}]",
    step: `[step|${eta}y*x*]`,
    wf: "[target|*w*_f]",
    least: `[margin-bar margins|${eta}ρ]`,
    longest: `[radius|${eta2}R²]`,
    shadow: "[new-shadow|*w*_fᵀ*w*_t]",
    length: "[new|‖*w*_t‖]",
    square: "[new|‖*w*‖²]",
    start: "‖*s*‖²",
    wall: `[wall floor|${wall}]`,
    over: `[floor|${hasStart ? `(${wall})` : wall}]`,
    circle: `[circle|${hasStart ? `√(${squared})` : `${eta}R√t`}]`,
    squared: `[circle|${squared}]`,
  };
  const numbers = { n: String(count || 1), before: String((count || 1) - 1) };
  const set = Object.entries(terms).map(([name, text]) => [
    name,
    make("span", { className: "math" }, notation(text, numbers)),
  ]);
  return { ...numbers, eta, eta2, ...Object.fromEntries(set) };
}

/** @typedef {[left: string, right: string, reason: string, numbers?: string | false]} Row */

/** @param {ProofFacts} facts @param {Row[]} rows @param {string} sentence @param {Values} more */
function stepWithConclusion(facts, rows, sentence, more = {}) {
  const values = { ...termsOf(facts), ...more };
  const lines = rows.map(([left, right, reason, numbers]) => ({
    left: notation(left, values),
    right: notation(right, values),
    reason: rich(`derive.why.${reason}`, values),
    numbers: numbers && notation(numbers),
  }));
  return [derivation(lines), make("p", {}, rich(`derive.so.${sentence}`, values))];
}

/** Step 1. @param {ProofFacts} facts */
export function shadowStep(facts) {
  const { count, target, old, step, leastGain, hasStart } = facts;
  const sum = count > 0 && roundedSum(shadowParts(target, old, step, leastGain), leastGain);
  const before = "[old-shadow|*w*_fᵀ*w*_{before}]";
  /** @type {Row[]} */
  const rows = [
    ["[new-shadow|*w*_fᵀ*w*_{n}]", "= {wf}ᵀ({old} + {step})", "update", sum && `= [new-shadow|${sum.total}]`],
    ["", `= ${before} + [gain|{eta}y\u00a0*w*_fᵀ*x*]`, "multiply", sum && `= ${sum.parts[0]} + [gain|${sum.parts[1]}]`],
    ["", `≥ ${before} + {least}`, "margin", sum && `≥ ${sum.parts[0]} + [margin-bar margins|${sum.write(leastGain)}]`],
  ];
  return stepWithConclusion(facts, rows, hasStart ? "shadow_start" : "shadow");
}

/** Step 2. @param {ProofFacts} facts */
export function lengthStep(facts) {
  const { count, old, step, longestStep, hasStart } = facts;
  const parts = lengthParts(old, step);
  const sum = count > 0 && roundedSum(parts, Math.min(parts[0] || parts[2], parts[2]));
  const [before, own] = ["[old|‖*w*_{before}‖²]", "[step|{eta2}‖*x*‖²]"];
  const most = Math.max(parts[2], longestStep ** 2);
  /** @type {Row[]} */
  const rows = [
    ["[new|‖*w*_{n}‖²]", "= ‖{old} + {step}‖²", "update", sum && `= [new|${sum.total}]`],
    ["", `= ${before} + [lean|2{eta}y\u00a0*w*_{before}ᵀ*x*] + ${own}`, "square", sum && `= ${sumOf(sum.parts)}`],
    ["", `≤ ${before} + ${own}`, "mistake", sum && `≤ ${sum.parts[0]} + ${sum.parts[2]}`],
    ["", `≤ ${before} + {longest}`, "radius", sum && `≤ ${sum.parts[0]} + [radius|${sum.write(most)}]`],
  ];
  return stepWithConclusion(facts, rows, hasStart ? "length_start" : "length");
}

/** Step 3. From a start, it can go on only once the wall is past the origin. @param {ProofFacts} facts */
export function cosineStep(facts) {
  const { count, target, fresh, cosines, floors, hasStart } = facts;
  const [shadow, length] = [dot(target, fresh), norm(fresh)];
  const [wall, circle] = [wallAt(facts, count), circleAt(facts, count)];
  const hasAngle = !isZero(fresh);
  /** @param {string} sign @param {number} above @param {number} below */
  const quotient = (sign, above, below) =>
    hasAngle && `${sign} ${about(above)} / ${about(below)} ≈ ${about(Number((above / below).toPrecision(3)))}`;
  /** @type {Row[]} */
  const rows = [
    ["[angle|cos θ]", "= {shadow} / {length}", "cosine", quotient("=", shadow, length)],
    ["", "≥ {over} / {length}", "first", quotient("≥", wall, length)],
    ["", hasStart ? "≥ {over} / {circle}" : "≥ {over} / ({circle})", "second", quotient("≥", wall, circle)],
    ["", "= [floor|(ρ/R)√t]", "cancel"],
  ];
  const hasFloor = !Number.isNaN(floors[count]);
  const shown = hasStart ? rows.slice(0, hasFloor ? 3 : 2) : rows;
  const hasWidened = cosines[count] < cosines[count - 1] - 1e-12;
  const sentence = hasStart ? (hasFloor ? "cosine_start" : "no_floor") : hasWidened ? "widened" : "cosine";
  return stepWithConclusion(facts, shown, hasAngle ? sentence : "no_angle", { count });
}

/** Is there anywhere for w to be after t updates? @param {ProofFacts} facts @param {number} t */
export const hasRoom = ({ most }, t) => t <= most * (1 + 1e-12);

/** The first update that cannot happen. @param {ProofFacts} facts */
const impossibleUpdate = ({ most }) => Math.floor(most * (1 + 1e-12)) + 1;

/** Step 4, for a t that is only imagined. @param {ProofFacts} facts @param {number} t */
export function boundStep(facts, t) {
  const { most, hasStart } = facts;
  const [sign, remark] = hasRoom(facts, t) ? ["≤", ""] : [">", rich("derive.impossible").textContent];
  const [wall, circle] = compared(wallAt(facts, t), circleAt(facts, t));
  const race = `[wall|${wall}] ${sign} [circle|${circle}]${remark}`;
  const [count, bound] = compared(t, most, Math.floor(most), Math.ceil(most));
  const end = `${count} ${sign} [closing|${bound}]${remark}`;
  /** @type {Row[]} */
  const rows = [
    ["{wall}", "≤ {shadow} ≤ {length}", "shorter"],
    ["{wall}", "≤ {circle}", "second", race],
    hasStart ? ["{over}²", "≤ {squared}", "both_start"] : ["t²{eta2}ρ²", "≤ t{eta2}R²", "both"],
    hasStart ? ["t", `≤ [closing|${aboutBound(most)}]`, "root", end] : ["t", "≤ [closing|R²/ρ²]", "divide", end],
  ];
  return stepWithConclusion(facts, rows, "bound", { impossible: impossibleUpdate(facts) });
}
