/** Draw a picture, see each class's score, and add it to the samples. */
import { addPoint } from "../../app/point-edits.js";
import { dimension } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { about } from "../../math/numerals.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { button, fill, make } from "../../ui/dom.js";
import { notify } from "../../ui/notice.js";
import { watch } from "../../ui/reactive.js";
import { renderPictures } from "./board.js";
import { Pad } from "./pad.js";
import { className } from "./painting.js";

const NOTICE_SECONDS = 5;

const pad = new Pad();
const [verdict, scoreRows] = [make("p", { role: "status" }), make("tbody")];
const classChoice = make("select", { ariaLabel: t("pictures.its_class") });
const addButton = button(t("pictures.add"), add);

export const drawingPart = make(
  "div",
  { className: "drawing-part" },
  pad.element,
  make("div", {}, verdict, make("table", {}, scoreRows)),
  make("div", { className: "row" }, ...pad.moveButtons(), button(t("pictures.wipe"), wipe)),
  make("div", { className: "row" }, addButton, classChoice),
  make("p", { className: "help" }, t("pictures.pad_help"), " ", t("pictures.pad_keys")),
);

function wipe() {
  pad.show([]);
}

function add() {
  const { scene } = state;
  const limit = Math.min(boot.limits.samples, Math.floor(boot.limits.cells / dimension(scene)));
  if (scene.y.length >= limit) return notify([t("edit.full", { limit })]);
  if (pad.isBlank) return; // the second of two quick clicks
  const position = Number(classChoice.value);
  addPoint(pad.picture, pad.judgement.scores.length > 1 ? position : 2 * position - 1);
  wipe();
  notify([t("pictures.added", { row: scene.y.length + 1, name: className(scene, position) })], NOTICE_SECONDS);
}

function draw() {
  const [{ scene }, { scores, guess }] = [state, pad.judgement];
  const { isBlank } = pad;
  const largest = Math.max(...scores.map(Math.abs));
  const rows = scores.map((score, k) => {
    const bar = make("i", { className: score < 0 ? "minus" : "plus" });
    bar.style.width = `${(50 * Math.abs(score)) / largest || 0}%`;
    return make(
      "tr",
      { className: scores.length > 1 && k === guess && !isBlank ? "best" : "" },
      make("th", { scope: "row" }, scores.length > 1 ? className(scene, k) : t("pictures.score")),
      make("td", { className: "bar" }, bar),
      make("td", {}, about(score)),
    );
  });
  pad.draw();
  fill(scoreRows, ...rows);
  const key = isBlank ? "blank" : guess === null ? "tie" : scores.length > 1 ? "highest" : "sign";
  fill(verdict, t(`pictures.guess.${key}`, { name: className(scene, guess ?? 0) }));
  const positions = [...Array(Math.max(2, scores.length)).keys()];
  fill(classChoice, ...positions.map((value) => make("option", { value }, className(scene, value))));
  addButton.disabled = isBlank;
}

/** @param {() => boolean} isShown */
export function startDrawing(isShown) {
  renderPictures(() => isShown() && draw());
  watch(() => state.loaded.x, wipe);
}
