/**
 * Sentences from the catalogue. {n} is a placeholder and {n|one|many} a plural. *w* is a vector, which may have a
 * subscript: *w*_f, *w*_(t+1) or *w*_{n}. **This** is bold, and [new|this] stands for the plot's mark of that uid.
 */
/** @import {Child} from "./dom.js" */
import { boot } from "./boot.js";
import { styleOf } from "./classes.js";
import { make } from "./dom.js";

/** @typedef {Record<string, string | number | Node>} Values */

const PIECES = /(\[[\w -]+\|[^\]]+\]|\*\*[^*]+\*\*|\*\w\*(?:_(?:\w|\([^)]+\)|\{\w+\}))?|\{[^}]+\}|[○✕△‖ᵀ])/;

/** @param {string} piece One that PIECES matched. @param {Values} values @returns {Node | string} */
function pieceToNode(piece, values) {
  if (piece.startsWith("**")) return make("strong", {}, notation(piece.slice(2, -2), values));
  if (piece.startsWith("*"))
    return vector(piece[1], notation(piece.slice(4).replace(/[()]/g, ""), values).textContent ?? "");
  if (piece.startsWith("[")) {
    const bar = piece.indexOf("|");
    return term(piece.slice(1, bar), notation(piece.slice(bar + 1, -1), values));
  }
  if ("‖ᵀ".includes(piece)) return make("span", { className: "math" }, piece); // sans-serif fonts lack them
  if (!piece.startsWith("{")) return mark("✕○△".indexOf(piece));
  const [name, one, many] = piece.slice(1, -1).split("|");
  const value = values[name];
  if (value === undefined) throw new Error(`No value for ${name}`);
  if (many !== undefined) return value === 1 ? one : many;
  if (value instanceof Node) return value.cloneNode(true); // a sentence may use it twice
  return typeof value === "number" ? value.toLocaleString("en") : value;
}

/** Like `rich`, for text that is not in the catalogue, such as a formula. @param {string} text @param {Values} values */
export function notation(text, values = {}) {
  const nodes = document.createDocumentFragment();
  nodes.append(...text.split(PIECES).map((piece, i) => (i % 2 ? pieceToNode(piece, values) : piece)));
  return nodes;
}

/** A sentence with its vectors in bold and its ○ and ✕ in colour. @param {string} key @param {Values} values */
export function rich(key, values = {}) {
  if (boot.words[key] === undefined) throw new Error(`No sentence for ${key}`);
  return notation(boot.words[key], values);
}

/** Words that stand for marks on the plot. @param {string} uids Split by spaces. @param {...Child} children */
function term(uids, ...children) {
  const element = make("span", {}, ...children);
  element.dataset.mark = uids;
  return element;
}

/** @param {string} key @param {Values} values */
export const t = (key, values = {}) => rich(key, values).textContent ?? "";

/** Sentences with spaces between them, leaving out any that are false or null. @param {Child[]} sentences */
export const prose = (sentences) => sentences.flatMap((sentence) => (sentence ? [sentence, " "] : []));

/** @param {string} letter @param {string | number} index */
export const vector = (letter, index = "") =>
  make("span", { className: "math" }, make("b", {}, letter), index !== "" && make("sub", {}, String(index)));

/** @param {number} label */
export const mark = (label) => make("span", { className: styleOf(label).colour }, styleOf(label).glyph);
