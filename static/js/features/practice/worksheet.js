/** Sets out what an exercise gives, for the screen and for the printed worksheet, which has the answers on a page of their own. */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Exercise, Place} from "./types.js" */
import { mark, notation, t } from "../../ui/catalogue.js";
import { make } from "../../ui/dom.js";
import { REACH } from "./picture.js";
import { fragmentOf } from "./work.js";

/** @param {string} text In the catalogue's notation. */
export const paragraph = (text, className = "") => make("p", { className }, notation(text));

/** The table, beside the conventions. @param {Exercise} exercise @param {(text: string, row: number) => Child} firstCell */
export function facts({ table: [head, ...rows], conventions }, firstCell = (text) => text) {
  /** @param {string[]} cells @param {number} row */
  const line = ([first, ...rest], row) =>
    make("tr", {}, make("td", {}, firstCell(first, row)), ...rest.map((cell) => make("td", {}, notation(cell))));
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...head.map((cell) => make("th", {}, notation(cell))))),
    make("tbody", {}, ...rows.map(line)),
  );
  const rules = make("div", { className: "conventions" }, ...conventions.map((rule) => paragraph(rule)));
  return make("div", { className: "facts" }, table, rules);
}

/** @param {Exercise} exercise */
const heading = ({ n, kind }) => make("h3", {}, `${n}. ${t(`practice.kind.${kind}`)}`);

/** Squared paper, with the given points on it. @param {Exercise} exercise */
function squaredPaper({ sheet }) {
  const points = sheet.x.map(([x, y], n) => {
    const point = mark(sheet.y[n]);
    Object.assign(point.style, { left: `${50 + (50 * x) / REACH}%`, top: `${50 - (50 * y) / REACH}%` });
    return point;
  });
  const cells = Array.from({ length: (2 * REACH) ** 2 }, () => make("i"));
  return make("div", { className: "squared" }, ...cells, ...points);
}

/** @param {Exercise} exercise */
const asked = (exercise) =>
  make(
    "article",
    {},
    heading(exercise),
    paragraph(exercise.given),
    facts(exercise),
    paragraph(exercise.task, "prompt"),
    exercise.points_to_add > 0 && squaredPaper(exercise),
  );

/** @param {Exercise} exercise */
const answered = (exercise) =>
  make("article", {}, heading(exercise), ...exercise.question.solution.lines.map((line) => paragraph(line)));

/** @param {Place} place @param {Exercise[]} exercises */
export function worksheet(place, exercises) {
  const seed = String(place.seed);
  const link = new URL(`${location.pathname}#${fragmentOf({ ...place, n: exercises[0].n })}`, location.href).href;
  return [
    make(
      "div",
      { className: "spread" },
      make("h2", {}, t("practice.sheet.title", { seed })),
      make("p", { className: "name" }, t("practice.sheet.name")),
    ),
    make("p", { className: "muted" }, t("practice.sheet.online", { link })),
    make("div", { className: "questions" }, ...exercises.map(asked)),
    make(
      "section",
      { className: "answers" },
      make("h2", {}, t("practice.sheet.answers", { seed })),
      ...exercises.map(answered),
    ),
  ];
}
