/** The preview's lists for how the text is read. Each shows what was guessed, until the user overrules it. */
import { t } from "../../ui/catalogue.js";
import { byId, control, fill, make } from "../../ui/dom.js";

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
