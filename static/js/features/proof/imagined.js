/** The slider for a number of updates that is only imagined. It runs half as far again as the bound. */
import { requestFrame } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { fill, make } from "../../ui/dom.js";

/** @param {number} usual Its place until it is moved, as a share of the bound. */
export function imaginedSlider(usual) {
  /** @type {number | null} */
  let chosen = null;
  const input = make("input", { type: "range", min: "1", ariaLabel: t("derive.imagine") });
  const reading = make("span");
  input.oninput = () => {
    chosen = input.valueAsNumber;
    requestFrame();
  };
  return {
    element: make("div", { className: "slider" }, input, reading),
    chosen: () => chosen,
    /** Fit the slider to a bound, and give its t. @param {number} most */
    within(most) {
      const last = Math.ceil(1.5 * most) + 1;
      const imagined = Math.min(last, chosen ?? Math.max(1, Math.round(usual * most)));
      Object.assign(input, { max: String(last), value: String(imagined) });
      fill(reading, t("derive.imagined", { count: imagined }));
      return imagined;
    },
  };
}
