/** The settings: the algorithm, the bias, "Follow a course", the chips, and the form that the server built from its declarations. */
/** @import {Settings} from "../../ui/boot.js" */
import { CONVENTIONS, COURSES, followsCourse } from "../../app/courses.js";
import { changedSettings, defaultsFor } from "../../app/declarations.js";
import { keyForLearner, learnerName } from "../../app/learner.js";
import { renderBetweenPresses } from "../../app/rendering.js";
import { classCount } from "../../app/scene.js";
import { currentSettings } from "../../app/selectors.js";
import { applies, hasMeaning, learnerTakes } from "../../app/setting-conflicts.js";
import { changeSettings, followCourse } from "../../app/setting-edits.js";
import { change, state } from "../../app/store.js";
import { exact, tuple } from "../../math/numerals.js";
import { LEAST_SQUARES } from "../../math/typed-numbers.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { all, button, byId, contentOf, control, fill, make, markPressed, onPress } from "../../ui/dom.js";
import { explainField, messageOf } from "../../ui/notice.js";
import { parseSetting } from "../../ui/number-input.js";

/** @param {Settings} settings @param {string} key */
const keyFor = (settings, key) => keyForLearner({ ...state.scene, settings }, key);

/** In a menu, a choice that would have no meaning is greyed out, with the reason. @param {HTMLElement} field @param {keyof Settings} name @param {Settings} settings */
export function offerChoices(field, name, settings) {
  if (!learnerTakes(name, settings)) return; // the whole menu is hidden
  for (const option of field.querySelectorAll("option")) {
    const choice = t(keyFor(settings, `setting.${name}.${option.value}`));
    option.disabled = !hasMeaning(name, { ...settings, [name]: option.value });
    option.textContent = option.disabled ? t(keyFor(settings, `needs.${name}`), { choice }) : choice;
  }
}

const MOST_ROWS = 4;

/** @param {number[]} picks */
function describePicks(picks) {
  const rows = picks.slice(0, MOST_ROWS).map((n) => n + 1);
  return t("chip.picks", { n: picks.length, rows: rows.join(", ") + (picks.length > MOST_ROWS ? ", …" : "") });
}

/** @param {keyof Settings} name @param {Settings} settings */
export function describeSetting(name, settings) {
  const value = settings[name];
  if (name === "x0" && value === 0) return t("chip.no_bias");
  if (name === "learn_bias" && !value) return t("chip.fixed_bias");
  if (name === "epochs") return t("chip.epochs", { n: Number(value) });
  if (name === "first_picks") return describePicks(settings.first_picks ?? []);
  if (name === "start" && settings.classes) return t("chip.class_starts");
  const label = t(`setting.${name}.label`);
  if (Array.isArray(value)) return t("chip.setting", { label, value: tuple(value, settings.x0) });
  if (typeof value === "number") return t("chip.setting", { label, value: exact(value) });
  if (typeof value === "boolean") return t("chip.setting", { label, value: t(value ? "chip.on" : "chip.off") });
  return t("chip.setting", { label, value: boot.words[keyFor(settings, `setting.${name}.${value}`)] ?? String(value) });
}

/** @param {string} course @param {Settings} settings */
function describeCourse(course, settings) {
  const name = t(`course.name.${course}`);
  return followsCourse(course, settings) ? name : t("course.changed", { course: name });
}

/** @param {string} words @param {() => void} remove */
function chip(words, remove) {
  const title = t("chip.remove", { setting: words });
  return button(words, remove, { title, ariaLabel: title });
}

/** A chip for the course, and for each setting that differs from its default. Pressing it brings the default back. */
function drawChips() {
  const { course, settings } = state.scene;
  const defaults = defaultsFor(settings);
  const chips = changedSettings(settings, defaults)
    .filter((name) => name !== "learner" || classCount(state.scene) === 2)
    .map((name) => chip(describeSetting(name, settings), () => changeSettings({ [name]: defaults[name] })));
  if (course) chips.unshift(chip(describeCourse(course, settings), () => followCourse(undefined)));
  fill(byId("chips"), ...chips);
}

/** It stands for a course whose conventions have been changed, so that the course itself can be chosen again. */
const changed = make("option", { value: "changed", hidden: true, disabled: true });

/** @param {string} course */
function whatItSets(course) {
  const named = CONVENTIONS.filter((name) => name === "order" || name === "zero" || name in COURSES[course]);
  const settings = named.map((name) => describeSetting(name, state.scene.settings)).join(" · ");
  return [t("course.set", { settings }), boot.words[`course.note.${course}`]].filter(Boolean).join(" ");
}

function drawCourse() {
  const { course, settings } = state.scene;
  const isChanged = course && !followsCourse(course, settings);
  changed.textContent = isChanged ? describeCourse(course, settings) : "";
  control("course").value = isChanged ? changed.value : (course ?? "");
  byId("course-note").textContent = isChanged ? t("course.again") : course ? whatItSets(course) : t("course.help");
}

/** One choice sets a course's conventions, here and for new points, until it is removed. */
function startCourseMenu() {
  const select = control("course");
  const options = Object.keys(COURSES).map((value) => make("option", { value }, t(`course.name.${value}`)));
  select.replaceChildren(make("option", { value: "" }, t("course.none")), ...options, changed);
  select.onchange = () => followCourse(select.value || undefined);
  renderBetweenPresses(drawCourse);
}

/** More than two classes have only one learner, so then there is no menu. */
function startLearnerMenu() {
  const select = control("setting.learner");
  select.onchange = () =>
    changeSettings({ learner: select.value === learnerName(boot.defaults) ? null : select.value });
  renderBetweenPresses(() => {
    const name = learnerName(currentSettings());
    select.value = name;
    select.parentElement?.toggleAttribute("hidden", classCount(state.scene) > 2);
    fill(byId("learner-note"), t(`learner_note.${name}`));
  });
}

/** @type {HTMLInputElement | null} The field with text that has yet to be entered. */
let typing = null;

/** @param {HTMLInputElement} field */
const nameOf = (field) => /** @type {keyof Settings} */ (field.dataset.setting);

/** @param {HTMLInputElement} field */
function applyField(field) {
  const setting = nameOf(field);
  try {
    const typed = contentOf(field);
    const value =
      typed === "" ? defaultsFor(currentSettings())[setting] : parseSetting(setting, field.dataset.type, typed);
    changeSettings({ [setting]: value });
  } catch (error) {
    change({ remark: { setting, text: messageOf(error), isRefusal: true } });
  }
}

/** @param {HTMLInputElement} field */
function drawField(field) {
  const [name, settings] = [nameOf(field), currentSettings()];
  const value = settings[name];
  const row = /** @type {HTMLElement} */ (field.parentElement);
  row.hidden = !applies(name, settings, state.page) && !changedSettings(settings).includes(name);
  offerChoices(field, name, settings);
  fill(byId(`setting.${name}.help`), t(keyFor(settings, `setting.${name}.help`)));
  const isRefused = state.remark?.isRefusal && state.remark.setting === name;
  const keepsItsText = field.type === "text" && (isRefused || (field === typing && field === document.activeElement));
  if (typeof value === "boolean") field.checked = value;
  else if (keepsItsText) return;
  else if (value === LEAST_SQUARES) field.value = t("setting.start.least_squares");
  else field.value = Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function draw() {
  const settings = currentSettings();
  markPressed("algorithm", settings.algorithm);
  for (const choice of all("[data-algorithm]")) choice.hidden = !learnerTakes("algorithm", settings);
  control("bias").checked = settings.x0 !== 0;
  const bias = settings.x0 === 0 ? "off" : settings.learn_bias ? "on" : "fixed";
  const hasWeights = learnerTakes("start", settings); // the notes speak of a line and its weights
  byId("bias-note").textContent = hasWeights ? t(`tools.bias_${bias}`) : "";
  for (const field of all("[data-setting]")) drawField(field);
}

function drawRemark() {
  const { remark } = state;
  const field = remark && (byId(`setting.${remark.setting}`) ?? byId("bias-note"));
  const note = byId("setting-remark");
  field?.after(note);
  explainField(note, field, remark?.text, remark?.isRefusal);
}

export function startSettings() {
  onPress("algorithm", (algorithm) => algorithm !== state.scene.settings.algorithm && changeSettings({ algorithm }));
  control("bias").onchange = () => changeSettings({ x0: Number(control("bias").checked) });
  for (const field of all("[data-setting]")) {
    field.oninput = () => {
      typing = field;
    };
    field.onchange = () => {
      typing = null;
      applyField(field);
    };
  }
  renderBetweenPresses(draw);
  renderBetweenPresses(drawRemark);
  renderBetweenPresses(drawChips);
  startCourseMenu();
  startLearnerMenu();
}
