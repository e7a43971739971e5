/** The slider for a number of updates that is only imagined. It runs half as far again as the bound. */
import { t } from "../../ui/catalogue.js";
import { fill, make } from "../../ui/dom.js";
import { observable } from "../../ui/reactive.js";

/** @param {number} usual Its place until it is moved, as a share of the bound. */
export function imaginedSlider(usual) {
  const [own, change] = observable({ chosen: /** @type {number | null} */ (null) });
  const input = make("input", { type: "range", min: "1", ariaLabel: t("derive.imagine") });
  const reading = make("span");
  input.oninput = () => change({ chosen: input.valueAsNumber });
  return {
    element: make("div", { className: "slider" }, input, reading),
    /** Fit the slider to a bound, and give its t. @param {number} most */
    within(most) {
      const last = Math.ceil(1.5 * most) + 1;
      const imagined = Math.min(last, own.chosen ?? Math.max(1, Math.round(usual * most)));
      Object.assign(input, { max: String(last), value: String(imagined) });
      fill(reading, t("derive.imagined", { count: imagined }));
      return imagined;
    },
  };
}
