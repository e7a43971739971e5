/** The algorithm, the bias, and the form that the server built from its declaration of the settings. */
import { takesPatience } from "../model/declarations.js";
import { changeSettings } from "../model/edits.js";
import { state, view } from "../model/store.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { all, byId, control, onPress, press } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { parseNumber, parseNumbers } from "../ui/number-input.js";

/** @param {HTMLInputElement} field */
const nameOf = (field) => /** @type {keyof typeof boot.defaults} */ (field.dataset.setting);

/** @param {HTMLInputElement} field */
function read(field) {
  if (field.dataset.type === "boolean") return field.checked;
  if (field.dataset.type === "string") return field.value;
  if (field.value.trim() === "") return boot.defaults[nameOf(field)];
  return field.dataset.type === "array" ? parseNumbers(field.value) : parseNumber(field.value);
}

function draw() {
  const { settings } = state.scene;
  press("algorithm", settings.algorithm);
  control("bias").checked = settings.x0 !== 0;
  byId("bias-note").textContent = t(settings.x0 === 0 ? "tools.bias_off" : "tools.bias_on");
  for (const field of all("[data-setting]")) {
    const value = settings[nameOf(field)];
    if (typeof value === "boolean") field.checked = value;
    else field.value = Array.isArray(value) ? value.join(", ") : String(value ?? "");
    field.disabled = nameOf(field) === "patience" && !takesPatience(settings);
  }
}

export function startSettings() {
  onPress("algorithm", (algorithm) => algorithm !== state.scene.settings.algorithm && changeSettings({ algorithm }));
  control("bias").onchange = () => changeSettings({ x0: Number(control("bias").checked) });
  for (const field of all("[data-setting]")) {
    field.onchange = () => attempt(() => changeSettings({ [nameOf(field)]: read(field) }));
  }
  view(() => [state.scene.settings], draw);
}
