/** Pictures in the place of the main plot: the weights, above the run, the pad or the test file. */
import { setMode, state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { derived, observable, render, watch } from "../../ui/reactive.js";
import { hasPictures, samplesPart, startBoard, updatePart, weightsPart } from "./board.js";
import { drawingPart, startDrawing } from "./drawing.js";
import { startTesting, testingPart } from "./testing.js";

/** @type {Record<string, HTMLElement[]>} */
const VIEWS = {
  learning: [weightsPart, updatePart, samplesPart],
  drawing: [weightsPart, drawingPart],
  testing: [testingPart],
};

const [local, change] = observable({ view: "learning" });
const showLearning = () => change({ view: "learning" });

const options = Object.keys(VIEWS).map((view) =>
  button(t(`pictures.view.${view}`), () => change({ view }), { className: "quiet", value: view }),
);
const board = make("div", { className: "board" });
const frame = make("section", { id: "pictures", ariaLabel: t("pictures.name") });

/** The lesson arranges the parts in its own way. */
const isShown = derived(() => hasPictures() && state.page !== "learn");

/** The test file is for the user's own samples, and not for those of a slide or a review. @param {string} view */
const isOffered = (view) => view !== "testing" || state.page === "playground";

const shownView = derived(() => isShown() && (isOffered(local.view) ? local.view : "learning"));

function draw() {
  frame.hidden = !isShown();
  document.body.classList.toggle("has-pixels", isShown());
  const view = shownView();
  if (!view) return;
  if (state.mode !== "watch") setMode("watch"); // the others are played on the plot
  for (const option of options) {
    option.ariaPressed = String(option.value === view);
    option.hidden = !isOffered(option.value);
  }
  board.replaceChildren(...VIEWS[view]);
}

export function start() {
  frame.append(make("div", { className: "row" }, ...options), board);
  byId("plot").after(frame);
  watch(() => state.loaded.x, showLearning);
  watch(() => state.page, showLearning);
  render(draw);
  startBoard();
  startDrawing(() => shownView() === "drawing");
  startTesting(() => shownView() === "testing");
}
