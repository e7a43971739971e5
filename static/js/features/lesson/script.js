/** The lesson's chapters, in order. Links count the screens from 1, so a new one changes the links after it. */
import { oneCorrection } from "./chapters/correction.js";
import { noiseAndPocket } from "./chapters/noise.js";
import { theArrow } from "./chapters/the-arrow.js";
import { aBias } from "./chapters/the-bias.js";
import { theEnd } from "./chapters/the-end.js";
import { theTask } from "./chapters/the-task.js";
import { untilNoneIsWrong } from "./chapters/until-none.js";
import { proofDistance, proofGap, proofLongest } from "./chapters/why-it-stops/premises.js";
import { proofCosine, proofLean, proofNarrow, proofShadow, proofWall } from "./chapters/why-it-stops/steps.js";

const whyItStops = [proofGap, proofDistance, proofLongest, proofShadow, proofLean, proofCosine, proofWall, proofNarrow];

/** @type {Record<string, (() => import("./types.js").Screen)[]>} */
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
