/** One slide in My slides: what it shows, its caption, and what can be done to it. */
/** @import {Slide} from "../../math/slides-format.js" */
import { LONGEST_CAPTION } from "../../math/slides-format.js";
import { t } from "../../ui/catalogue.js";
import { button, make } from "../../ui/dom.js";
import { amend, move } from "./mine.js";

/** @typedef {Record<"open" | "replace" | "remove", (slide: Slide, n: number) => unknown>} Actions */

const USUAL_UPDATES = [0, 1, 2, 3, 4, 5, 10];

/** @param {Slide["moment"]} moment */
function summary({ name, source, y, step, tab }) {
  const points = name ? t(`scene.${name}.title`) : source?.file;
  const panel = tab && tab !== "step" && t(`tab.${tab}`);
  return [points, t("slides.moment", { count: y.length, step: step ?? 0 }), panel].filter(Boolean).join(" · ");
}

/** @param {Slide} slide @param {Actions} actions */
export function slideRow(slide, actions) {
  const { id } = slide;
  let n = 0;
  const [title, about] = [make("h3"), make("span", { className: "help" })];
  const caption = make("textarea", { rows: 2, maxLength: LONGEST_CAPTION, dir: "auto" });
  caption.placeholder = t("slides.caption_hint", { limit: LONGEST_CAPTION });
  caption.oninput = () => amend(id, { caption: caption.value });
  const choices = [...new Set([...USUAL_UPDATES, slide.updates])].map(
    (count) => new Option(count ? t("slides.some_updates", { count }) : t("slides.no_update"), String(count)),
  );
  const updates = make("select", { onchange: () => amend(id, { updates: Number(updates.value) }) }, ...choices);
  const [up, down] = [button("↑", () => move(id, -1)), button("↓", () => move(id, 1))];
  /** @param {keyof Actions} name */
  const action = (name) => button(t(`slides.${name}`), () => actions[name](slide, n), { className: "quiet once" });
  const replace = action("replace");
  const element = make(
    "li",
    {},
    make("div", { className: "slide-head" }, title, about, up, down),
    caption,
    make(
      "div",
      { className: "spread" },
      make("label", {}, t("slides.then"), " ", updates),
      make("div", {}, action("open"), replace, action("remove")),
    ),
  );

  /** @param {Slide} now @param {number} index @param {number} count @param {boolean} canReplace */
  function draw(now, index, count, canReplace) {
    [slide, n] = [now, index + 1];
    title.textContent = t("slides.slide", { n });
    about.textContent = summary(slide.moment);
    caption.ariaLabel = t("slides.caption", { n });
    if (caption.value !== slide.caption) caption.value = slide.caption;
    updates.value = String(slide.updates);
    replace.hidden = !canReplace;
    // Not `disabled`, which would drop the focus when a slide reaches either end.
    Object.assign(up, { ariaLabel: t("slides.up", { n }), ariaDisabled: String(n === 1) });
    Object.assign(down, { ariaLabel: t("slides.down", { n }), ariaDisabled: String(n === count) });
  }
  return { element, caption, draw };
}
