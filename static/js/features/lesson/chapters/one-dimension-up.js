/** One dimension up: a bias is a plane through the origin, and a curve below is a flat cut above. */
/** @import {Screen} from "../types.js" */
import { loadPart } from "../../../app/on-demand.js";
import { atEnd, modelOnScreen, settledStep } from "../../../app/playback.js";
import { currentRun } from "../../../app/selectors.js";
import { moveStart } from "../../../app/setting-edits.js";
import { state } from "../../../app/store.js";
import { exact, tuple } from "../../../math/numerals.js";
import { degreesFromEdgeOn, scaled } from "../../../math/space.js";
import { dot } from "../../../math/vectors.js";
import { mark, rich, t } from "../../../ui/catalogue.js";
import { make } from "../../../ui/dom.js";
import { currentBearing, hasWebGL, picture, showInSpace } from "../../lift/picture.js";
import { raisedByBias, raisedByProducts } from "../../lift/spaces.js";
import { controls, fetchScenes, paragraph, sceneOf, wrongRows } from "../screen-parts.js";
import { offCentre } from "./the-bias.js";

const EDGE_ON = 2.5; // degrees; a key turns the picture by less than twice this, so it cannot step over

export const prepare = () => Promise.all([loadPart("lift"), fetchScenes(["xor", "ring"])]);

/** The parts of a screen that has the 3-D picture, with a note under it. @param {string} note */
const inSpace = (note) => ({
  picture,
  overrides: { marks: [{ marks: () => ({ traces: [], notes: [t("lift.turn"), rich(`lesson.${note}`)] }) }] },
});

const ringsLeft = () => ({ status: t("lesson.raise.rings", { n: wrongRows().length }) });

/** @returns {Screen} */
function edge_on() {
  const start = [-0.9, 1, 1];
  let wasFound = false;
  showInSpace(() => ({ space: raisedByBias(state.scene), withArrows: false }), { around: -95, above: 16 });
  return {
    moment: offCentre({ start, max_updates: 0 }),
    ...inSpace("edge_on.note"),
    words() {
      const off = degreesFromEdgeOn(raisedByBias(state.scene).plane(start), currentBearing());
      wasFound ||= off <= EDGE_ON;
      const working = wasFound || !hasWebGL ? [paragraph("edge_on.so")] : [];
      if (off <= EDGE_ON) return { tone: "right", status: rich("lesson.edge_on.found"), working };
      return { status: t("lesson.edge_on.off", { n: Math.round(off) }), working };
    },
  };
}

/** @returns {Screen} */
function tip_to_tail() {
  showInSpace(() => ({ space: raisedByBias(state.scene), withArrows: true }), { around: -55, above: 16 });
  return {
    moment: offCentre({}),
    ...inSpace("tip_to_tail.note"),
    hasPlayer: true,
    words() {
      const [run, step] = [currentRun(), settledStep()];
      if (!run || step === 0) return { status: rich("lesson.tip_to_tail.start") };
      const [old, { w, pick }] = run.states.slice(step - 1, step + 1);
      const y = run.scene.y[pick];
      const values = { label: mark(y), from: exact(old.w[0]), to: exact(w[0]), w: tuple(w, 1) };
      const working = [paragraph(y > 0 ? "tip_to_tail.up" : "tip_to_tail.down", values)];
      if (!atEnd()) return { ...ringsLeft(), working };
      return {
        tone: "right",
        status: t("lesson.tip_to_tail.done"),
        working: [...working, paragraph("tip_to_tail.so")],
      };
    },
  };
}

/**
 * A screen whose slider raises the points under a plane that stays where it is.
 * @param {string} key @param {string} name The built-in scene's.
 * @param {number[]} mix How much of x₁², x₁x₂ and x₂² makes the height.
 * @param {number[]} plane The bias, the weights of x₁ and x₂, and the weight of the height.
 * @returns {Screen}
 */
function raising(key, name, mix, plane) {
  /** @param {number} share */
  const weightsAt = (share) => [
    ...plane.slice(0, 3),
    ...scaled(mix, share * plane[3]).map((w) => Number(w.toFixed(2))),
  ];
  const shareOnScreen = () => dot(modelOnScreen().w.slice(3), mix) / dot(mix, mix) / plane[3];
  const slider = make("input", { type: "range", min: 0, max: 1, step: 0.05, value: 0 });
  slider.oninput = () => moveStart(weightsAt(slider.valueAsNumber));
  const space = () => ({ ...raisedByProducts(state.scene, mix, shareOnScreen()), plane: () => plane });
  showInSpace(() => ({ space: space(), withArrows: false }), { around: -62, above: 16 });
  return {
    moment: sceneOf(name, { transform: "quadratic", start: weightsAt(0), max_updates: 0 }),
    ...inSpace("raise.note"),
    controls: controls(make("label", { className: "slider" }, t("lesson.raise.slider"), slider)),
    words() {
      slider.valueAsNumber = shareOnScreen();
      if (wrongRows().length > 0) return ringsLeft();
      const working = [paragraph(`${key}.shadow`), paragraph(`${key}.so`)];
      return { tone: "right", status: rich("lesson.raise.done"), working };
    },
  };
}

function raise_xor() {
  return raising("raise_xor", "xor", [0, 1, 0], [-0.5, 1, 1, -2.4]);
}

function raise_ring() {
  return raising("raise_ring", "ring", [1, 0, 1], [0.3, 0, 0, -1]);
}

export const screens = [edge_on, tip_to_tail, raise_xor, raise_ring];
