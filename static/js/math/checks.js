/** Checks on the shape of JSON that comes from outside the page. */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isText = (value) => typeof value === "string";

/** @type {Check} */
export const isNumber = (value) => typeof value === "number" && Math.abs(value) <= 1e101;

/** @type {Check} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {Check} */
export const isObject = (value) => value?.constructor === Object;

/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value === undefined || value === null || check(value);

/** The first field of `value` that fails its check, if any does. @param {Record<string, Check>} checks @param {any} value */
export const badField = (checks, value) => Object.keys(checks).find((field) => !checks[field](value[field]));
