/** Slides as a link or a file, and back. */
/** @import {Slide} from "../../math/slides-format.js" */
import { LONGEST_LINK } from "../../app/address-bar.js";
import { fromLinkCode, toLinkCode } from "../../math/link-code.js";
import { readSlides, writeSlides } from "../../math/slides-format.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { download } from "../../ui/export.js";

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
  if (code.length > LONGEST_LINK) throw new Error(t("share.oversized", { limit: LONGEST_LINK }));
  return slidesInText(await fromLinkCode(code).catch(() => ""));
}

/** What follows `#slides=`, or null if they are too large for a link. @param {Slide[]} slides */
export const codeFor = (slides) => toLinkCode(written(slides), LONGEST_LINK);

/** The link names no language, so it opens in the reader's own. @param {Slide[]} slides */
export async function linkTo(slides) {
  const code = await codeFor(slides);
  if (code === null) throw new Error(t("slides.too_long"));
  return Object.assign(new URL(location.href), { search: "", hash: `slides=${code}` }).href;
}

/** @param {Slide[]} slides */
export const saveFile = (slides) => download("slides.json", new Blob([written(slides)], { type: "application/json" }));
