/** Numbers typed into fields. What is not one throws a message for the user. */
import { readNumeral, readWhole, splitNumerals } from "../math/numerals.js";
import { t } from "./catalogue.js";

/** @param {string} text */
export function parseNumber(text) {
  const value = readNumeral(text);
  if (value === "ambiguous") throw new Error(t("error.typed_comma", { value: text }));
  if (value === "invalid") throw new Error(t("error.typed_number", { value: text }));
  return value;
}

/** @param {string} text */
export function parseWhole(text) {
  const value = readWhole(text);
  if (value === "invalid") throw new Error(t("error.typed_whole", { value: text }));
  return value;
}

/** @param {string} text */
export const parseNumbers = (text) => splitNumerals(text).map(parseNumber);
