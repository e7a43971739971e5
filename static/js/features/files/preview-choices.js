/** The preview's table and lists. They hold the user's latest choices, so each new one builds on them and not on a reply. */
import { t } from "../../ui/catalogue.js";
import { all, byId, control, fill, make } from "../../ui/dom.js";

/** @typedef {{encoding?: string, delimiter?: string, header?: string | boolean, decimal?: string}} Format */

/** For each option: its values, and their keys in the catalogue. Code pages hold all that Excel writes. */
const CHOICES = {
  encoding: Object.fromEntries(
    "utf-8 gb18030 cp950 cp932 cp949 cp1252 cp1250 cp1251 utf-16"
      .split(" ")
      .map((name) => [name, name.replace("-", "")]),
  ),
  delimiter: {
    ",": "comma",
    ";": "semicolon",
    "\t": "tab",
    " ": "space",
    "|": "bar",
    ":": "colon",
    "，": "wide_comma",
  },
  header: { true: "names", false: "sample" },
  decimal: { ".": "point", ",": "decimal_comma" },
};
const DOUBTFUL = ["gb18030", "cp1252"]; // text in many another encoding passes for these

const MOST_PAIRED = 10; // classes, of which every pair is listed

const disclosure = /** @type {HTMLDetailsElement} */ (byId("preview-format"));

/** @param {boolean} isOpen */
export function openFormat(isOpen) {
  disclosure.open = isOpen;
}

/** Might the names be garbled? @param {{format?: Format, classes?: string[]}} survey */
export const isDoubtful = ({ format, classes = [] }) =>
  DOUBTFUL.includes(format?.encoding ?? "") || classes.join("").includes("\ufffd");

/**
 * @param {{format?: Format, columns?: unknown}} survey @param {Format} chosen
 * @param {(name: keyof Format, value: string | undefined) => void} choose
 */
export function drawFormat({ format = {}, columns }, chosen, choose) {
  for (const name of /** @type {(keyof Format)[]} */ (Object.keys(CHOICES))) {
    /** @type {Record<string, string>} */
    const keys = CHOICES[name];
    /** @param {string} value */
    const words = (value) => (keys[value] ? t(`format.${keys[value]}`) : value.toUpperCase());
    const guess = chosen[name] === undefined && name in format && words(String(format[name]));
    const select = control(`preview-${name}`);
    fill(
      select,
      make("option", { value: "" }, guess ? t("format.guessed", { guess }) : t("format.guess")),
      ...Object.keys(keys).map((value) => make("option", { value }, words(value))),
    );
    select.value = String(chosen[name] ?? "");
    // Any text can be split otherwise. The rest apply only to a format that reports them.
    const applies = (name === "delimiter" ? "encoding" : name) in format;
    select.disabled = Boolean(columns) && !applies && chosen[name] === undefined;
    select.onchange = () => choose(name, select.value || undefined);
  }
}

/**
 * @typedef {object} Survey What the server made of the file, as far as it got.
 * @property {{at: number, name: string, kind: string, cells: string[]}[]} [columns]
 * @property {number} [width]
 * @property {number} [label]
 * @property {number[]} [features]
 * @property {string[]} [classes]
 * @property {number} [incomplete] How many rows could be left out for a missing value.
 * @property {Format} [format]
 * @property {boolean} [is_cut] Only the file's first rows were read.
 *
 * @typedef {{label?: number, columns?: number[], positive?: string, negative?: string, rows?: number, incomplete?: string, all_classes?: string} & Format} Options
 * @typedef {(changes: Options) => void} Choose
 */

/** @param {string} id @param {string[][]} options Each is [value, text]. @param {string | undefined} chosen */
function fillSelect(id, options, chosen) {
  const select = control(`preview-${id}`);
  fill(select, ...options.map(([value, text]) => make("option", { value }, text)));
  select.value = options.find(([value]) => value === chosen)?.[0] ?? "";
  select.disabled = options.length < 2;
  return select;
}

/** @param {{at: number, name: string}} column */
const titleOf = ({ at, name }) => name || t("preview.column", { n: at + 1 });

/** @param {string[]} classes @param {(string | undefined)[]} pair The names of −1 and +1. @param {Choose} choose */
function drawClasses(classes, pair, choose) {
  const named = classes.map((name) => [name, name]);
  const [negative, positive] = pair.map((name) => classes.find((other) => other === name));
  const isOpen = !negative && !positive;
  /** @param {string} key */
  const unchosen = (key) => [
    "",
    t(isOpen && classes.length > 0 ? (classes.length > 2 ? "preview.not_chosen" : "format.guess") : key),
  ];
  const plus = fillSelect("positive", [unchosen(negative ? "table.rest" : "preview.choose"), ...named], positive);
  const minus = fillSelect("negative", [unchosen("table.rest"), ...named], negative);
  /** Taking the other list's class swaps the two. @param {string | undefined} newNegative @param {string | undefined} newPositive */
  function pick(newNegative, newPositive) {
    drawClasses(classes, [newNegative, newPositive], choose);
    choose({ negative: newNegative || undefined, positive: newPositive || undefined });
  }
  plus.onchange = () => pick(plus.value === negative ? positive : negative, plus.value);
  minus.onchange = () => pick(minus.value, minus.value === positive ? negative : positive);

  const few = classes.length > MOST_PAIRED ? [] : classes;
  const pairs = few.flatMap((a, i) => few.slice(i + 1).map((b) => [a, b]));
  const chosen = pairs.findIndex(([a, b]) => pair.includes(a) && pair.includes(b));
  const options = [
    ["all", t("preview.all_classes", { n: classes.length })],
    ...pairs.map(([a, b], i) => [String(i), t("preview.only_pair", { a, b })]),
    ...(isOpen || chosen >= 0 ? [] : [["", t("preview.as_chosen")]]),
  ];
  const kept = fillSelect("kept", options, isOpen ? "all" : String(chosen));
  kept.parentElement?.toggleAttribute("hidden", classes.length < 3);
  kept.onchange = () => pick(pairs[Number(kept.value)]?.[0], pairs[Number(kept.value)]?.[1]);
}

/** @param {Survey} survey @param {(features: number[]) => void} choose */
function drawTable({ columns = [], width = 0, label, features = [] }, choose) {
  const heads = columns.map((column) => {
    const disabled = column.kind !== "number" && column.kind !== "id";
    const box = column.at !== label && make("input", { type: "checkbox", value: column.at, disabled });
    return make("th", { scope: "col" }, make("label", {}, box, ` ${titleOf(column)}`));
  });
  /** @param {number} at */
  const className = (at) => (at === label ? "new" : features.includes(at) ? "" : "muted");
  const rows = (columns[0]?.cells ?? []).map((_, n) =>
    make("tr", {}, ...columns.map(({ at, cells }) => make("td", { className: className(at) }, cells[n].slice(0, 40)))),
  );
  fill(byId("preview-head"), ...heads);
  fill(byId("preview-body"), ...rows);
  for (const box of all("input", byId("preview-head"))) {
    const at = Number(box.value);
    box.checked = features.includes(at);
    box.onchange = () => choose(box.checked ? [...features, at] : features.filter((other) => other !== at));
  }
  byId("preview-columns").hidden = columns.length === 0;
  fill(byId("preview-more"), width > columns.length && t("points.more", { n: width - columns.length }));
}

/** @param {Survey} survey @param {Options} options The choices so far. @param {(string | undefined)[]} pair @param {Choose} choose */
export function drawChoices(survey, options, pair, choose) {
  const { columns = [], label = options.label, classes = [] } = survey;
  let features = options.columns ?? survey.features ?? [];
  let isTicked = options.columns !== undefined;
  let labelNow = label;
  /** @param {number[]} chosen */
  function show(chosen) {
    features = chosen.toSorted((a, b) => a - b);
    drawTable({ ...survey, label: labelNow, features }, (ticked) => {
      isTicked = true;
      show(ticked);
      choose({ columns: features });
    });
  }
  show(features);
  drawClasses(classes, pair, choose);

  const isSparse = label === undefined && features.length > 0;
  const none = label === undefined ? [["", t(isSparse ? "preview.first_word" : "preview.choose")]] : [];
  const labels = isSparse ? [] : columns.map((column) => [String(column.at), titleOf(column)]);
  const select = fillSelect("label", [...none, ...labels], String(label));
  select.onchange = () => {
    // The column that was the label becomes a feature, and the other ticks stay.
    const freed = columns.filter(({ at, kind }) => kind === "number" && (labelNow ?? at) === at).map(({ at }) => at);
    labelNow = select.value === "" ? undefined : Number(select.value);
    show([...new Set([...features, ...freed])].filter((at) => at !== labelNow));
    drawClasses([], [], choose);
    choose({
      label: labelNow,
      columns: isTicked ? features : undefined,
      positive: undefined,
      negative: undefined,
      all_classes: "true",
    });
  };
}
