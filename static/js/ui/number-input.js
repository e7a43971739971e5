/** Numbers typed into fields. What cannot be read throws a message for the user. */
/** @import {Settings} from "./boot.js" */
import { LEAST_SQUARES, readNumber, readVector, readWhole, Unreadable } from "../math/typed-numbers.js";
import { boot } from "./boot.js";
import { t } from "./catalogue.js";

/** @template T @param {(text: string) => T} read @returns {(text: string) => T} */
const explaining = (read) => (text) => {
  try {
    return read(text);
  } catch (error) {
    throw error instanceof Unreadable ? new Error(t(`error.${error.message}`, { value: error.text })) : error;
  }
};

export const [parseNumber, parseWhole] = [readNumber, readWhole].map(explaining);
export const parseNumbers = explaining(readVector);

/** A setting from what its field holds. A blank means the default. @param {string} name @param {string | undefined} type As in JSON Schema. @param {string | boolean} typed */
export function parseSetting(name, type, typed) {
  if (typeof typed === "boolean" || type === "string") return typed;
  if (typed.trim() === "") return boot.defaults[/** @type {keyof Settings} */ (name)];
  if (name === "start" && [LEAST_SQUARES, t("setting.start.least_squares")].includes(typed.trim().toLowerCase()))
    return LEAST_SQUARES;
  return type === "array" ? parseNumbers(typed) : type === "integer" ? parseWhole(typed) : parseNumber(typed);
}

/** For text that is still being typed. @param {string} text */
export function numberOrNaN(text) {
  try {
    return readNumber(text);
  } catch {
    return NaN;
  }
}
