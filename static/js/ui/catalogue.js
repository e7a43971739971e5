/** Sentences from the catalogue. {n} is a placeholder, {n|one|many} a plural, and *w* a vector. */
/** @import {Child} from "./dom.js" */
import { boot } from "./boot.js";
import { make } from "./dom.js";

/** @typedef {Record<string, string | number | Node>} Values */

const PIECES = /(\{[^}]+\}|\*\w\*(?:_\w)?|[○✕])/;

/** A sentence with its vectors in bold and its ○ and ✕ in colour. @param {string} key @param {Values} values */
export function rich(key, values = {}) {
  const sentence = boot.words[key];
  if (sentence === undefined) throw new Error(`No sentence for ${key}`);
  const nodes = document.createDocumentFragment();
  for (const piece of sentence.split(PIECES)) {
    if (piece.startsWith("{")) {
      const [name, one, many] = piece.slice(1, -1).split("|");
      const value = values[name];
      if (value === undefined) throw new Error(`No value for ${name} in ${key}`);
      if (many !== undefined) nodes.append(value === 1 ? one : many);
      else nodes.append(typeof value === "number" ? value.toLocaleString("en") : value);
    } else if (piece.startsWith("*")) nodes.append(vector(piece[1], piece.slice(4)));
    else if (piece === "○" || piece === "✕") nodes.append(mark(piece === "○" ? 1 : -1));
    else nodes.append(piece);
  }
  return nodes;
}

/** @param {string} key @param {Values} values */
export const t = (key, values = {}) => rich(key, values).textContent ?? "";

/** Those that are there, with spaces between. @param {Child[]} sentences */
export const prose = (sentences) => sentences.flatMap((sentence) => (sentence ? [sentence, " "] : []));

/** @param {string} letter @param {string | number} index */
export const vector = (letter, index = "") =>
  make("span", { className: "math" }, make("b", {}, letter), index !== "" && make("sub", {}, String(index)));

/** @param {number} label */
export const mark = (label) => make("span", { className: label > 0 ? "plus" : "minus" }, label > 0 ? "○" : "✕");
