/** Taking over the settings of a match, as one step for Undo. */
/** @import {Scene, Source} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { recorded } from "../../app/edits.js";
import { setMode } from "../../app/mode.js";
import { REWOUND } from "../../app/playback.js";
import { change, state } from "../../app/store.js";
import { byId } from "../../ui/dom.js";
import { currentTest, setTest } from "../files/test-file.js";

/** @typedef {{settings: Partial<Settings>, swapped: boolean, afresh: boolean, differences: string[], result: string}} Match */

/** @type {Record<string, string>} */
const OPPOSITE = { negative: "positive", positive: "negative" };

/** A test file is read as the training file was, so its classes change places too. @param {Source} source */
function swappedSource(source) {
  const was = /** @type {any} */ (source.layout);
  const layout = was && {
    ...was,
    negative: was.positive,
    positive: was.negative,
    others: OPPOSITE[was.others] ?? was.others,
  };
  return { ...source, classes: [source.classes[1], source.classes[0]], layout };
}

/** @param {Scene} scene @returns {Scene} */
const swapped = (scene) => ({
  ...scene,
  y: scene.y.map((label) => -label),
  name: null,
  maker: scene.maker?.map((weight) => -weight) ?? null,
  source: scene.source && swappedSource(scene.source),
});

/** @param {Scene} scene The one that was searched. @param {Match} match @returns {Scene} */
export const sceneOf = (scene, match) => ({
  ...(match.swapped ? swapped(scene) : scene),
  settings: { ...scene.settings, ...match.settings },
  carried: null,
});

/** @param {Scene} scene */
export function playFromTheStart(scene) {
  const [test, swaps] = [currentTest(), scene.y[0] !== state.scene.y[0]];
  if (test) setTest(swaps ? { ...test, isSwapped: !test.isSwapped } : test, scene);
  setMode("watch");
  change({ ...recorded(), ...REWOUND, scene, playing: true });
  byId("plot").scrollIntoView({ block: "nearest" }); // on a phone it is far from the settings
}
