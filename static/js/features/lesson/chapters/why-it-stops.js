/** Why PLA stops: what the proof supposes, its four steps, and what its bound depends on. */
import { proofDistance, proofGap, proofLongest } from "./why-it-stops/premises.js";
import { proofCosine, proofLean, proofNarrow, proofShadow, proofWall } from "./why-it-stops/steps.js";

export const whyItStops = [
  proofGap,
  proofDistance,
  proofLongest,
  proofShadow,
  proofLean,
  proofCosine,
  proofWall,
  proofNarrow,
];
