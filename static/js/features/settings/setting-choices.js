/** A setting's menu, in which a choice that would have no meaning is greyed out, with the reason. */
/** @import {Settings} from "../../ui/boot.js" */
import { hasMeaning, learnerTakes } from "../../app/needs.js";
import { t } from "../../ui/catalogue.js";

/** @param {HTMLElement} field @param {keyof Settings} name @param {Settings} settings */
export function offerChoices(field, name, settings) {
  if (!learnerTakes(name, settings)) return; // the whole menu is hidden
  for (const option of field.querySelectorAll("option")) {
    const choice = t(`setting.${name}.${option.value}`);
    option.disabled = !hasMeaning(name, { ...settings, [name]: option.value });
    option.textContent = option.disabled ? t(`needs.${name}`, { choice }) : choice;
  }
}
