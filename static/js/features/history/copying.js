/** Copies the table of every visit, which the server writes as the command line does. */
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { button, make } from "../../ui/dom.js";
import { attempt, notify } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";
import { visitsText } from "../files/csv.js";
import { toClipboard } from "../files/sharing.js";

const FORMATS = { csv: "CSV", markdown: "Markdown", latex: "LaTeX" };
const SECONDS_SHOWN = 5;

/** Without a clipboard the text is shown, ready to be copied. @param {Promise<string>} text @param {string} format */
async function copy(text, format) {
  const copied = toClipboard(text);
  const start = state.scene.carried ? [make("p", {}, t("visits.carried"))] : [];
  const field = make("textarea", { value: await text, readOnly: true, rows: 5, ariaLabel: t("visits.text") });
  if (await copied) return notify([t("visits.copied", { format }), ...start], SECONDS_SHOWN * (1 + start.length));
  const outcome = make("p");
  notify([outcome, ...start, field]);
  field.select();
  outcome.textContent = t(document.execCommand("copy") ? "visits.copied" : "visits.copy_it", { format });
}

export function copying() {
  const biasLast = make("input", { type: "checkbox" });
  const option = make("label", {}, biasLast, " ", t("visits.bias_last"));
  const buttons = Object.entries(FORMATS).map(([name, format]) =>
    button(format, () => attempt(() => copy(visitsText(state.scene, name, biasLast.checked), format)), {
      ariaLabel: t("visits.copy_as", { format }),
    }),
  );
  render(() => option.toggleAttribute("hidden", state.scene.settings.x0 === 0));
  return make("p", { className: "copying help" }, t("visits.copy"), ...buttons, option);
}
