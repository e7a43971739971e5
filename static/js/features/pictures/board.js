/** A run as pictures: the weights, the update under way, and the samples. The Playground, the lesson and handouts share it. */
import { instant } from "../../app/instant.js";
import { currentLearner } from "../../app/learner.js";
import { isTooFastToFollow, modelOnScreen } from "../../app/playback.js";
import { isRunImminent, renderRun } from "../../app/rendering.js";
import { dimension } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { about } from "../../math/numerals.js";
import { changedRows, largestWeight, weightRows } from "../../math/pictures.js";
import { mark, notation, rich, t } from "../../ui/catalogue.js";
import { positionOf } from "../../ui/classes.js";
import { byId, fill, make } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { derived, render } from "../../ui/reactive.js";
import { className, figuresIn, paintSample, paintWeights, pictureWidth } from "./painting.js";

const MOST_SUMS = 2; // the class that gains the sample, and the first that loses it

const [strip, legend] = [make("div", { className: "strip" }), make("p", { className: "legend help" })];
export const weightsPart = make("div", { className: "weights-part" }, strip, legend);

const sums = Array.from({ length: MOST_SUMS }, () => make("div", { className: "sum" }));
const updateNote = make("p", { className: "help" });
export const updatePart = make("div", { className: "update-part" }, updateNote, ...sums);

const gallery = make("div", { className: "thumbnails" });
const pager = new Pager(make("div", { className: "pages" }));
const samplesNote = make("p", { className: "help" }, t("pictures.samples"));
export const samplesPart = make("div", {}, make("div", { className: "spread" }, samplesNote, pager.host), gallery);

/** @param {{w: number[]}} model */
export const rowsOfModel = ({ w }) => weightRows(w, dimension(state.scene));

/** @param {number[][]} rows @param {number} largest */
function drawLegend(rows, largest) {
  const [minus, plus] = [0, 1].map((position) => className(state.scene, position));
  const scale = make("span", { className: "scale" }, about(-largest), make("i"), about(largest));
  fill(legend, rich(rows.length > 1 ? "pictures.legend_each" : "pictures.legend", { minus, plus }), scale);
}

/** @param {NonNullable<ReturnType<typeof instant>["update"]>} update @param {number} largest */
function drawUpdate({ old, fresh, pick, rows: added, swing }, largest) {
  const { scene } = state;
  const [before, after] = [rowsOfModel(old), rowsOfModel(fresh)];
  const changes = changedRows(before, after, scene.x[pick]);
  const isBatch = added.length > 1;
  const values = { n: added.length, row: pick + 1, name: className(scene, positionOf(scene.y[pick])) };
  const others = changes.length - MOST_SUMS;
  fill(
    updateNote,
    t(isBatch ? "pictures.batch" : "pictures.update", values),
    others > 0 && ` ${t("pictures.others", { n: others })}`,
  );
  sums.forEach((sum, i) => {
    sum.hidden = i >= changes.length;
    if (sum.hidden) return;
    const { k, pixels, times } = changes[i];
    const [first, second, third] = figuresIn(sum, 3);
    const owner = () => before.length > 1 && make("sub", {}, className(scene, k));
    const factor = about(Math.abs(times));
    paintWeights(first.canvas, before[k].slice(1), largest);
    if (isBatch) paintWeights(second.canvas, pixels, largest);
    else paintSample(second.canvas, scene.x[pick]);
    paintWeights(third.canvas, after[k].slice(1), largest);
    second.figure.dataset.sign = isBatch || times > 0 ? "+" : "−";
    third.figure.dataset.sign = "=";
    third.canvas.style.opacity = String(swing);
    fill(first.caption, rich("pictures.old"), owner());
    fill(second.caption, isBatch ? t("pictures.change") : notation(factor === "1" ? "*x*" : `${factor} *x*`));
    fill(third.caption, rich("pictures.new"), owner());
  });
}

/** The weights and the update share one scale, which holds still through the update. */
function drawWeights() {
  const { drawn, update } = instant();
  const rows = rowsOfModel(drawn);
  const largest = largestWeight(update ? [update.old, update.fresh].flatMap(rowsOfModel) : rows);
  strip.style.setProperty("--count", String(rows.length));
  figuresIn(strip, rows.length).forEach(({ canvas, caption }, k) => {
    paintWeights(canvas, rows[k].slice(1), largest);
    const name = state.scene.source?.classes?.[k];
    fill(caption, ...(rows.length > 1 ? [mark(k), name && ` ${name}`] : [notation("*w*")]));
  });
  drawLegend(rows, largest);
  if (update) return drawUpdate(update, largest);
  for (const sum of sums) sum.hidden = true;
  fill(updateNote, t(isTooFastToFollow() ? "pictures.too_fast" : "pictures.no_update"));
}

const shownRows = () => pager.indexes(state.scene.y.length);

function drawSamples() {
  const [{ scene }, rows] = [state, shownRows()];
  figuresIn(gallery, rows.length).forEach(({ canvas, caption }, i) => {
    paintSample(canvas, scene.x[rows[i]]);
    fill(caption, className(scene, positionOf(scene.y[rows[i]])));
  });
}

const pickedRow = derived(() => instant().update?.pick);

function drawRings() {
  const [{ scene }, rows, model, picked] = [state, shownRows(), modelOnScreen(), pickedRow()];
  figuresIn(gallery, rows.length).forEach(({ figure }, i) => {
    const isWrong = currentLearner().isWrong(scene, model, rows[i]);
    const name = className(scene, positionOf(scene.y[rows[i]]));
    const label = t(isWrong ? "pictures.wrong_sample" : "pictures.sample", { row: rows[i] + 1, name });
    figure.classList.toggle("ringed", isWrong);
    figure.classList.toggle("picked", rows[i] === picked || rows[i] === state.pointed);
    if (figure.title !== label) figure.title = label;
  });
}

/** Are the samples pictures, and the weights too? */
export const hasPictures = derived(() => pictureWidth() > 0 && currentLearner().offers.includes("pictures"));

/** `render`, while there are pictures. After an edit the old ones stay until an imminent run arrives. @param {() => unknown} draw */
export const renderPictures = (draw) => render(() => hasPictures() && !isRunImminent() && draw());

export function startBoard() {
  renderPictures(drawWeights);
  renderPictures(drawSamples);
  renderRun(() => hasPictures() && drawRings()); // or they would flash in a fast run
}

/** In a handout the board takes the plot's place, and a checkbox brings the plot back. */
export function replacePlot() {
  const frame = make(
    "div",
    { id: "pictures" },
    make("div", { className: "board" }, weightsPart, updatePart, samplesPart),
  );
  const box = make("input", { type: "checkbox", checked: true, onchange: showChosen });
  function showChosen() {
    frame.hidden = !document.body.classList.toggle("has-pixels", box.checked);
  }
  byId("plot").after(frame);
  byId("speed").after(make("label", {}, box, " ", t("pictures.offer")));
  showChosen();
  startBoard();
}
