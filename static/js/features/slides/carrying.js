/** Slides on their way to someone else, or from them: in a link or in a file. */
/** @import {Slide} from "../../math/slides-format.js" */
import { LONGEST } from "../../app/address-bar.js";
import { fromLinkCode, toLinkCode } from "../../math/link-code.js";
import { readSlides, writeSlides } from "../../math/slides-format.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { download } from "../../ui/download.js";

/** @param {Slide[]} slides */
const written = (slides) => writeSlides(slides.map(({ id, ...slide }) => slide));

/** @param {string} text */
export function slidesInText(text) {
  const slides = readSlides(text, boot);
  if ("fault" in slides) throw new Error(t(`slides.${slides.fault}`, slides.values));
  if (slides.length === 0) throw new Error(t("slides.no_slides"));
  return slides;
}

/** @param {string} code */
export async function slidesInCode(code) {
  if (code === "") throw new Error(t("slides.not_in_link"));
  if (code.length > LONGEST) throw new Error(t("share.oversized", { limit: LONGEST }));
  return slidesInText(await fromLinkCode(code).catch(() => ""));
}

/** What follows `#slides=`, or null if they are too large for a link. @param {Slide[]} slides */
export const codeFor = (slides) => toLinkCode(written(slides), LONGEST);

/** The link leaves the language to its reader. @param {Slide[]} slides */
export async function linkTo(slides) {
  const code = await codeFor(slides);
  if (code === null) throw new Error(t("slides.too_long"));
  return Object.assign(new URL(location.href), { search: "", hash: `slides=${code}` }).href;
}

/** @param {Slide[]} slides */
export const saveFile = (slides) => download("slides.json", new Blob([written(slides)], { type: "application/json" }));
