/** Pictures in the place of the main plot: the weights, above the run, the pad or the test file. */
import { setMode, state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { derived, observable, render } from "../../ui/reactive.js";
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

const options = Object.keys(VIEWS).map((view) =>
  button(t(`pictures.view.${view}`), () => change({ view }), { className: "quiet", value: view }),
);
const board = make("div", { className: "board" });
const frame = make("section", { id: "pictures", ariaLabel: t("pictures.name") });

/** The lesson arranges the parts in its own way. */
const isShown = derived(() => hasPictures() && state.page !== "learn");

function draw() {
  frame.hidden = !isShown();
  document.body.classList.toggle("has-pixels", isShown());
  if (!isShown()) return;
  if (state.mode !== "watch") setMode("watch"); // the others are played on the plot
  for (const option of options) option.ariaPressed = String(option.value === local.view);
  board.replaceChildren(...VIEWS[local.view]);
}

export function start() {
  frame.append(make("div", { className: "row" }, ...options), board);
  byId("plot").after(frame);
  render(draw);
  startBoard();
  startDrawing(() => isShown() && local.view === "drawing");
  startTesting(() => isShown() && local.view === "testing");
}
