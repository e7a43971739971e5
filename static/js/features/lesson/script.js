/**
 * The lesson's chapters, in order. A screen is a function that builds it.
 *
 * Links such as #learn=5 count the screens from 1, so inserting one changes where later links lead.
 * Do not rename a screen's function: its name is the key of its sentences (`lesson.<name>`), and is what
 * the browser stores to remember where a student left off.
 */
import { oneCorrection } from "./chapters/correction.js";
import { noiseAndPocket } from "./chapters/noise.js";
import { theArrow } from "./chapters/the-arrow.js";
import { aBias } from "./chapters/the-bias.js";
import { theEnd } from "./chapters/the-end.js";
import { theTask } from "./chapters/the-task.js";
import { untilNoneIsWrong } from "./chapters/until-none.js";
import { proofDistance, proofGap, proofLongest } from "./chapters/why-it-stops/premises.js";
import { proofCosine, proofLean, proofNarrow, proofShadow, proofWall } from "./chapters/why-it-stops/steps.js";

const whyItStops = [
  proofGap, // the margin ρ, and the separator w_f that has it
  proofDistance, // y·w_fᵀx is a point's distance from that separator
  proofLongest, // the radius R
  proofShadow, // each update lengthens the projection of w on w_f by at least ρ
  proofLean, // each update adds at most R² to ‖w‖²
  proofCosine, // so the cosine between w and w_f has a rising lower bound
  proofWall, // a cosine cannot exceed 1, so there are at most R²/ρ² updates
  proofNarrow, // a smaller margin allows a longer run
];

/** @type {Record<string, ((go: (number: number) => void) => import("./types.js").Screen)[]>} */
export const CHAPTERS = {
  task: theTask,
  arrow: theArrow,
  correction: oneCorrection,
  repeat: untilNoneIsWrong,
  proof: whyItStops,
  bias: aBias,
  noise: noiseAndPocket,
  end: theEnd,
};

export const SCREENS = Object.entries(CHAPTERS).flatMap(([chapter, screens]) =>
  screens.map((make) => ({ chapter, make })),
);
