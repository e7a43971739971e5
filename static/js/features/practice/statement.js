/** What an exercise gives, as both the screen and the worksheet set it out. */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Exercise} from "./types.js" */
import { marked } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";

/** @param {string} text In the catalogue's notation. */
export const paragraph = (text, className = "") => make("p", { className }, marked(text));

/** The table, beside the conventions. @param {Exercise} exercise @param {(text: string, row: number) => Child} firstCell */
export function facts({ table: [head, ...rows], conventions }, firstCell = (text) => text) {
  /** @param {string[]} cells @param {number} row */
  const line = ([first, ...rest], row) =>
    make("tr", {}, make("td", {}, firstCell(first, row)), ...rest.map((cell) => make("td", {}, marked(cell))));
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...head.map((cell) => make("th", {}, marked(cell))))),
    make("tbody", {}, ...rows.map(line)),
  );
  const rules = make("div", { className: "conventions" }, ...conventions.map((rule) => paragraph(rule)));
  return make("div", { className: "facts" }, table, rules);
}
