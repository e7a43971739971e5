/** A chip for the course, and for each setting that differs from its default. Pressing it brings the default back. */
/** @import {Settings} from "../../ui/boot.js" */

import { follows } from "../../app/courses.js";
import { changedSettings } from "../../app/declarations.js";
import { changeSettings, followCourse } from "../../app/edits.js";
import { state } from "../../app/store.js";
import { exact, tuple } from "../../math/numerals.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, fill } from "../../ui/dom.js";

const MOST_ROWS = 4;

/** @param {number[]} picks */
function describedPicks(picks) {
  const rows = picks.slice(0, MOST_ROWS).map((n) => n + 1);
  return t("chip.picks", { n: picks.length, rows: rows.join(", ") + (picks.length > MOST_ROWS ? ", …" : "") });
}

/** @param {keyof Settings} name @param {Settings} settings */
export function described(name, settings) {
  const value = settings[name];
  if (name === "x0" && value === 0) return t("chip.no_bias");
  if (name === "learn_bias" && !value) return t("chip.fixed_bias");
  if (name === "epochs") return t("chip.epochs", { n: Number(value) });
  if (name === "first_picks") return describedPicks(settings.first_picks ?? []);
  const label = t(`setting.${name}.label`);
  if (Array.isArray(value)) return t("chip.setting", { label, value: tuple(value, settings.x0) });
  if (typeof value === "number") return t("chip.setting", { label, value: exact(value) });
  if (typeof value === "boolean") return t("chip.setting", { label, value: t(value ? "chip.on" : "chip.off") });
  return t("chip.setting", { label, value: boot.words[`setting.${name}.${value}`] ?? String(value) });
}

/** @param {string} course @param {Settings} settings */
export function describedCourse(course, settings) {
  const name = t(`course.name.${course}`);
  return follows(course, settings) ? name : t("course.changed", { course: name });
}

/** @param {string} words @param {() => void} remove */
function chip(words, remove) {
  const title = t("chip.remove", { setting: words });
  return button(words, remove, { title, ariaLabel: title });
}

export function drawChips() {
  const { course, settings } = state.scene;
  const chips = changedSettings(settings).map((name) =>
    chip(described(name, settings), () => changeSettings({ [name]: boot.defaults[name] })),
  );
  if (course) chips.unshift(chip(describedCourse(course, settings), () => followCourse(undefined)));
  fill(byId("chips"), ...chips);
}
