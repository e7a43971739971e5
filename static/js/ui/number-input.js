/** Numbers typed into fields. What cannot be read throws a message for the user. */
import { readNumber, readVector, readWhole, Unreadable } from "../math/typed-numbers.js";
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

/** As a field of this JSON type is read. @param {string | undefined} type @param {string} text */
export const parseAs = (type, text) =>
  type === "array" ? parseNumbers(text) : type === "integer" ? parseWhole(text) : parseNumber(text);

/** For text that is still being typed. @param {string} text */
export function numberOrNaN(text) {
  try {
    return readNumber(text);
  } catch {
    return NaN;
  }
}
