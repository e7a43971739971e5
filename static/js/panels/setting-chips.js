/** A chip for each setting that differs from its default. Pressing it brings the default back. */
/** @import {Settings} from "../ui/boot.js" */
import { exact, tuple } from "../math/numerals.js";
import { changedSettings } from "../model/declarations.js";
import { changeSettings } from "../model/edits.js";
import { state } from "../model/store.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { button, byId, fill } from "../ui/dom.js";

/** @param {keyof Settings} name @param {Settings} settings */
function described(name, settings) {
  const value = /** @type {Settings[keyof Settings] | boolean} */ (settings[name]);
  if (name === "x0" && value === 0) return t("chip.no_bias");
  const label = t(`setting.${name}.label`);
  if (Array.isArray(value)) return t("chip.setting", { label, value: tuple(value, settings.x0) });
  if (typeof value === "number") return t("chip.setting", { label, value: exact(value) });
  if (typeof value === "boolean") return t("chip.setting", { label, value: t(value ? "chip.on" : "chip.off") });
  return t("chip.setting", { label, value: boot.words[`setting.${name}.${value}`] ?? String(value) });
}

export function drawChips() {
  const { settings } = state.scene;
  const chips = changedSettings(settings).map((name) => {
    const words = described(name, settings);
    const title = t("chip.remove", { setting: words });
    return button(words, () => changeSettings({ [name]: boot.defaults[name] }), { title, ariaLabel: title });
  });
  fill(byId("chips"), ...chips);
}
