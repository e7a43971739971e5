/** What is drawn in a space at this instant of the run, as Plotly's 3-D traces. */
/** @import {Run} from "../../app/types.js" */
/** @import {ClassStyle} from "../../ui/classes.js" */
/** @import {Space} from "./spaces.js" */
import { instant } from "../../app/instant.js";
import { currentLearner } from "../../app/learner.js";
import { beat, showsAnswer } from "../../app/playback.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { piecesOf } from "../../learners/perceptron/arrow-marks.js";
import { boundary } from "../../learners/perceptron/boundary.js";
import { remember } from "../../math/memo.js";
import { arrowInSpace, centreOf, planeInBox, plus, scaled } from "../../math/space.js";
import { isZero, norm } from "../../math/vectors.js";
import { corners } from "../../math/view.js";
import { cssVariable, magnification } from "../../plot/theme.js";
import { sampleSize } from "../../plot/traces.js";
import { t } from "../../ui/catalogue.js";
import { byClass } from "../../ui/classes.js";
import { footprint, ORIGIN } from "./spaces.js";

/** @typedef {(number[] | null)[]} Path Null lifts the pen. */

/** Plotly makes this the id of an element, and the page has a "scene" of its own. */
export const SCENE = "scene2";
export const MOST_SAMPLES = 1000;
const MOST_STEMS = 60;
const SHEET_LINES = 12;

/** @param {string} uid @param {Path} path @param {object} style */
function trace(uid, path, style) {
  const [x, y, z] = [0, 1, 2].map((axis) => path.map((point) => point?.[axis] ?? null));
  return { uid, type: "scatter3d", scene: SCENE, x, y, z, ...style };
}

/** @param {string} uid @param {Path} path @param {string} colour @param {number} width */
const stroke = (uid, path, colour, width) =>
  trace(uid, path, { mode: "lines", line: { color: cssVariable(colour), width: width * magnification() } });

/** @param {string} uid @param {Path} path @param {string} symbol @param {string} colour @param {number} size */
const markers = (uid, path, symbol, colour, size) =>
  trace(uid, path, { mode: "markers", marker: { symbol, color: cssVariable(colour), size: size * magnification() } });

/** @param {string} uid @param {Path} path @param {string} text @param {string} colour */
function label(uid, path, text, colour, textposition = "top center", size = 15) {
  const textfont = { color: cssVariable(colour), size: size * magnification() };
  return trace(uid, path, { mode: "text", text, textposition, textfont });
}

/** They are letters, since Plotly's 3-D circle is faint and its cross is an emoji that some computers lack. @param {ClassStyle} style @param {Path} path @param {number} size */
const classMarkers = ({ name, symbol, colour }, path, size) =>
  symbol === "circle-open"
    ? label(name, path, "<b>O</b>", colour, "middle center", 1.3 * size)
    : label(name, path, "<b>×</b>", colour, "middle center", 2 * size);

/** A convex polygon, as a fan of triangles. @param {string} uid @param {number[][]} polygon @param {string} colour */
function pane(uid, polygon, colour) {
  const fan = [...polygon.keys()].slice(2);
  const triangles = { i: fan.map(() => 0), j: fan.map((k) => k - 1), k: fan };
  const look = { color: cssVariable(colour), opacity: 0.2, lighting: { ambient: 1, diffuse: 0, specular: 0 } };
  return trace(uid, polygon, { type: "mesh3d", ...triangles, ...look });
}

/** The samples and their rings, and their shadows on the floor. @param {Space} space */
function sampleMarks({ points, floor }) {
  const [{ scene }, { ringed, update }] = [state, instant()];
  const rows = [...points.keys()].filter((n) => n % Math.ceil(points.length / MOST_SAMPLES) === 0);
  const [labels, size] = [rows.map((n) => scene.y[n]), sampleSize(rows.length)];
  const shown = rows.map((n) => points[n]);
  const wrong = rows.filter((n) => currentLearner().isWrong(scene, ringed, n)).map((n) => points[n]);
  const lit = update?.rows.length === 1 ? [points[update.pick]] : [];
  /** @param {number[][]} raised */
  const shadows = (raised) => (floor === undefined ? [] : raised.map((point) => point.with(2, floor)));
  const stems = shadows(shown.length > MOST_STEMS ? [] : shown).flatMap((foot, i) => [foot, shown[i], null]);
  return [
    stroke("stems", stems, "rule", 1.5),
    ...byClass(shown, labels).flatMap(({ style, members }) => [
      markers(`${style.name}-shadows`, shadows(members), "circle", style.colour, size / 4),
      classMarkers(style, members, size),
    ]),
    markers("rings", wrong, "circle-open", "ink", 1.1 * size),
    markers("lit", lit, "circle-open", "warning", 1.6 * size),
  ];
}

/** The flat plot as a raised sheet, the curve in which the plane cuts it, and that curve's shadow on the floor. @param {Space} space @param {number[]} w */
function sheetMarks({ box, height, floor = 0 }, w) {
  if (!height) return [];
  const view = footprint(box);
  const ticks = Array.from({ length: SHEET_LINES + 1 }, (_, k) => view.half * ((2 * k) / SHEET_LINES - 1));
  /** @param {number} x @param {number} y */
  const raised = (x, y) => [x, y, height(x, y)];
  const grid = ticks.flatMap((a) => [
    ...ticks.map((b) => raised(view.x + a, view.y + b)),
    null,
    ...ticks.map((b) => raised(view.x + b, view.y + a)),
    null,
  ]);
  const { edge } = boundary(state.scene, w, view);
  const cut = edge.map((point) => point && raised(...point));
  const shadow = edge.map((point) => point && [...point, floor]);
  const ground = corners(view).map((corner) => [...corner, floor]);
  return [
    pane("floor", ground, "axis"),
    stroke("sheet", grid, "axis", 1.5),
    stroke("cut", cut, "accent", 6),
    stroke("shadow", shadow, "accent", 3),
  ];
}

/** Where arrows start, and the one scale at which every w of the run fits in the box. */
const arrowFrame = remember((/** @type {Space} */ { box, vector }, /** @type {Run | null} */ run) => {
  const half = footprint(box).half;
  const atOrigin = centreOf(box).every((value) => Math.abs(value) < half / 2);
  const tail = atOrigin ? ORIGIN : centreOf(box);
  const room = 0.8 * (half - Math.max(...plus(tail, centreOf(box), -1).map(Math.abs)));
  const longest = run?.states.reduce((most, { w }) => Math.max(most, norm(vector?.(w) ?? [])), 0) || room;
  const scale = longest <= room && longest > room / 2 ? 1 : Number((room / longest).toPrecision(1));
  return { atOrigin, tail, scale, head: half / 8 };
});

/** @param {Space} space */
export const arrowFrameIn = (space) => arrowFrame(space, currentRun());

/** The old w, each piece of the update on its way to the old w's tip, and the new w. @param {Space} space */
function arrowMarks(space) {
  const [{ vector }, { drawn, update }, run] = [space, instant(), currentRun()];
  if (!vector) return [];
  const { tail, scale, head } = arrowFrameIn(space);
  /** @param {number[]} w */
  const tip = (w) => plus(tail, vector(w), scale);
  const pieces = run && update && beat() > 0 ? piecesOf(run, state.step) : [];
  const sliding = pieces.flatMap(({ from, reached }) => {
    const start = plus(tail, scaled(vector(from), scale), update?.slide);
    return arrowInSpace(start, plus(start, plus(tip(reached), tip(from), -1)), head);
  });
  const hasNew = (!update || update.swing > 0) && !isZero(vector(drawn.w));
  const colour = showsAnswer() ? "pocket" : "accent";
  return [
    stroke("old", update ? arrowInSpace(tail, tip(update.old.w), head) : [], "muted", 5),
    stroke("step", sliding, "ink", 5),
    stroke("new", hasNew ? arrowInSpace(tail, tip(drawn.w), head) : [], colour, 7),
    label("new-name", hasNew ? [tip(drawn.w)] : [], "<b>w</b>", colour),
  ];
}

/** @param {Space} space @param {boolean} withArrows */
export function marksIn(space, withArrows) {
  const { w } = instant().drawn;
  const rim = planeInBox(space.plane(w), space.box);
  const origin = space.kind === "bias" ? [ORIGIN] : [];
  return [
    ...sheetMarks(space, w),
    pane("plane", rim, "accent"),
    stroke("plane-rim", [...rim, ...rim.slice(0, 1)], "accent", 2),
    markers("origin", origin, "circle", "ink", 5),
    label("origin-name", origin, t("lift.origin"), "ink", "bottom center"),
    ...sampleMarks(space),
    ...(withArrows ? arrowMarks(space) : []),
  ].filter(({ x }) => x.length > 0);
}
