/** The algorithm, the bias, and the form that the server built from its declaration of the settings. */
/** @import {Settings} from "../../ui/boot.js" */
import { changedSettings } from "../../app/declarations.js";
import { changeSettings } from "../../app/edits.js";
import { applies } from "../../app/needs.js";
import { currentSettings } from "../../app/selectors.js";
import { renderBetweenPresses } from "../../app/steady-column.js";
import { change, state } from "../../app/store.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, control, onPress, press } from "../../ui/dom.js";
import { explain } from "../../ui/field-note.js";
import { messageOf } from "../../ui/notice.js";
import { parseAs } from "../../ui/number-input.js";
import { startCourseMenu } from "./course-menu.js";
import { drawChips } from "./setting-chips.js";
import { offerChoices } from "./setting-choices.js";

/** @type {HTMLInputElement | null} The field with text that has yet to be entered. */
let typing = null;

/** @param {HTMLInputElement} field */
const nameOf = (field) => /** @type {keyof Settings} */ (field.dataset.setting);

/** @param {HTMLInputElement} field */
function read(field) {
  const { type } = field.dataset;
  if (type === "boolean") return field.checked;
  if (type === "string") return field.value;
  if (field.value.trim() === "") return boot.defaults[nameOf(field)];
  return parseAs(type, field.value);
}

/** @param {HTMLInputElement} field */
function take(field) {
  const setting = nameOf(field);
  try {
    changeSettings({ [setting]: read(field) });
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
  const isRefused = state.remark?.isRefusal && state.remark.setting === name;
  const keepsItsText = field.type === "text" && (isRefused || (field === typing && field === document.activeElement));
  if (typeof value === "boolean") field.checked = value;
  else if (!keepsItsText) field.value = Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function draw() {
  const settings = currentSettings();
  press("algorithm", settings.algorithm);
  control("bias").checked = settings.x0 !== 0;
  byId("bias-note").textContent = t(
    settings.x0 === 0 ? "tools.bias_off" : settings.learn_bias ? "tools.bias_on" : "tools.bias_fixed",
  );
  for (const field of all("[data-setting]")) drawField(field);
}

function drawRemark() {
  const { remark } = state;
  const field = remark && (byId(`setting.${remark.setting}`) ?? byId("bias-note"));
  const note = byId("setting-remark");
  field?.after(note);
  explain(note, field, remark?.text, remark?.isRefusal);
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
      take(field);
    };
  }
  renderBetweenPresses(draw);
  renderBetweenPresses(drawRemark);
  renderBetweenPresses(drawChips);
  startCourseMenu();
}
