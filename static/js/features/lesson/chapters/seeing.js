/** Teaching it to see: a picture is a long vector, and so w is a picture too. */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Screen, Words} from "../types.js" */
import { modelOnScreen, settledStep } from "../../../app/playback.js";
import { newScene } from "../../../app/scene.js";
import { currentRun } from "../../../app/selectors.js";
import { state } from "../../../app/store.js";
import { exact } from "../../../math/numerals.js";
import { rich, t } from "../../../ui/catalogue.js";
import { button, make } from "../../../ui/dom.js";
import { samplesPart, updatePart, weightsPart } from "../../pictures/board.js";
import { Pad } from "../../pictures/pad.js";
import { controls, fetchScenes, formulas, paragraph, sceneOf, wrongRows } from "../screen-parts.js";

const LETTERS = ["L", "T"]; // labelled −1 and +1
const END = Number.MAX_SAFE_INTEGER;
const FEWEST_FILLED = 6; // pixels, before a drawing counts as a letter

const NEAT_T = [
  ".........",
  ".........",
  "..#####..",
  "....#....",
  "....#....",
  "....#....",
  "....#....",
  ".........",
  ".........",
].flatMap((row) => [...row].map((pixel) => Number(pixel === "#")));

/** The Ts and Ls of the scene "glyphs", with no bias. @param {number} step */
function twoLetters(step) {
  const { x, y, source, picture_width } = sceneOf("glyphs").scene;
  const positions = y.map((label) => LETTERS.indexOf(source?.classes[label] ?? ""));
  const rows = [...y.keys()].filter((n) => positions[n] >= 0);
  const scene = newScene({
    x: rows.map((n) => x[n]),
    y: rows.map((n) => 2 * positions[n] - 1),
    settings: { x0: 0 },
    source: source && { ...source, classes: LETTERS },
    picture_width,
  });
  return { scene, step, view: null };
}

/** @param {...Child} parts */
const board = (...parts) => make("div", { className: "lesson-board" }, make("div", { className: "board" }, ...parts));

/** A screen with a pad, and the finished run's weights. @param {Pad} pad @param {Child} beside @param {Child} [under] */
function withPad(pad, beside, under) {
  const figure = make("figure", {}, pad.element, make("figcaption", {}, rich("lesson.seeing.drawing")));
  return {
    moment: twoLetters(END),
    overrides: {},
    picture: board(
      make("div", { className: "pair" }, figure, beside),
      under,
      make("p", { className: "help for-mouse" }, t("pictures.pad_keys")),
    ),
    draw: () => pad.draw(),
  };
}

/** @param {Pad} pad */
function reading(pad) {
  const { scores, guess } = pad.judgement;
  const says = rich(`lesson.seeing.${guess === null ? "zero" : guess === 1 ? "positive" : "negative"}`, {
    score: exact(scores[0]),
  });
  return { score: scores[0], says };
}

/** The score as the sum of the filled pixels' weights. @param {Pad} pad */
function sumOfWeights({ picture, judgement }) {
  const terms = modelOnScreen().w.filter((weight, i) => picture[i - 1] && weight !== 0);
  const sum = terms.map((weight, i) => (i ? `${weight < 0 ? "−" : "+"} ${Math.abs(weight)}` : exact(weight))).join(" ");
  return formulas([`*w*ᵀ*x* = ${terms.length > 1 ? `${sum} = ` : ""}${exact(judgement.scores[0])}`]);
}

/** @returns {Screen} */
function flip_pixels() {
  const pad = new Pad(NEAT_T);
  return {
    ...withPad(pad, null),
    controls: controls(button(t("lesson.again"), () => pad.show(NEAT_T))),
    words() {
      const { score, says } = reading(pad);
      const list = make("p", { className: "pixel-list" }, rich("lesson.seeing.list", { list: pad.picture.join(", ") }));
      const working = [list, paragraph("seeing.sum"), sumOfWeights(pad)];
      return { status: says, working, ...(score < 0 && { tone: "right" }) };
    },
  };
}

/** @returns {Words} */
function lastCorrection() {
  const [run, step, n] = [currentRun(), settledStep(), wrongRows().length];
  if (!run || step === 0) return { status: t("lesson.add_pictures.start") };
  const label = state.scene.y[run.states[step].pick];
  const working = [paragraph(`add_pictures.${label > 0 ? "added" : "subtracted"}`, { step })];
  if (n > 0) return { status: rich("lesson.add_pictures.left", { n, count: state.scene.y.length }), working };
  return { tone: "right", status: rich("lesson.add_pictures.done", { step }), working };
}

/** @returns {Screen} */
function add_pictures() {
  return {
    moment: twoLetters(0),
    overrides: {},
    picture: board(weightsPart, updatePart, samplesPart),
    hasPlayer: true,
    words: lastCorrection,
  };
}

/** @returns {Screen} */
function draw_your_own() {
  const pad = new Pad();
  return {
    ...withPad(pad, weightsPart),
    controls: controls(button(t("pictures.wipe"), () => pad.show([]))),
    words() {
      if (pad.isBlank) return { status: t("pictures.guess.blank") };
      const isLetter = pad.picture.filter(Boolean).length >= FEWEST_FILLED;
      const working = [paragraph("seeing.sum"), sumOfWeights(pad), isLetter && paragraph("draw_your_own.anything")];
      return { status: reading(pad).says, working };
    },
  };
}

/** @returns {Screen} */
function move_it() {
  const pad = new Pad(NEAT_T);
  return {
    ...withPad(pad, weightsPart, make("div", { className: "row" }, ...pad.moveButtons())),
    controls: controls(button(t("lesson.again"), () => pad.show(NEAT_T))),
    words() {
      const { score, says } = reading(pad);
      const { drawing, right, down } = pad.local;
      const isSameShape = drawing === NEAT_T && String(pad.picture.toSorted()) === String(NEAT_T.toSorted());
      const working = [sumOfWeights(pad), paragraph("move_it.places")];
      if (score >= 0 || !isSameShape) return { status: says, working };
      const n = Math.abs(right) + Math.abs(down);
      return { tone: "right", status: rich("lesson.move_it.fooled", { n, score: exact(score) }), working };
    },
  };
}

export const screens = [flip_pixels, add_pictures, draw_your_own, move_it];

export const prepare = () => fetchScenes(["glyphs"]);
