/** The controls that only several classes have: a button for each class, and a field for each one's start. */
import { labelToAdd, toolFor } from "../../app/point-edits.js";
import { classCount, weightCount } from "../../app/scene.js";
import { currentMode } from "../../app/selectors.js";
import { changeSettings } from "../../app/setting-edits.js";
import { change, state } from "../../app/store.js";
import { mark, t } from "../../ui/catalogue.js";
import { styleAt } from "../../ui/classes.js";
import { all, byId, fill, make } from "../../ui/dom.js";
import { messageOf } from "../../ui/notice.js";
import { parseNumbers } from "../../ui/number-input.js";
import { derived, render } from "../../ui/reactive.js";
import { startWeights, weightRows } from "./models.js";

const MOST_BY_HAND = 6; // classes
const MOST_CONTROLS = 12;

const countOnScreen = derived(() => state.scene.settings.classes?.length ?? 0);

/** The buttons take the place of ○ and ✕. The last one begins a new class. */
function startClassButtons() {
  const pair = all(".editing :is(.plus, .minus)");
  const buttons = Array.from({ length: MOST_CONTROLS }, (_, k) =>
    make("button", { type: "button", onclick: () => change({ tool: toolFor(k) }) }),
  );
  const row = make("div", { id: "class-tools", className: "row" }, ...buttons);
  const help = make("p", { id: "class-gestures", className: "help" }, t("multiclass.tools.gestures"));
  byId("editing-title").after(row);
  all(".editing .help")[0].before(help);
  render(() => {
    const count = countOnScreen();
    const isAdding = currentMode() === "watch" && state.tool !== "flip" && state.tool !== "erase";
    for (const button of pair) button.hidden = count > 0;
    row.hidden = count === 0;
    buttons.forEach((button, k) => {
      const isNew = k === count && count < MOST_BY_HAND;
      const name = t(`multiclass.tools.${isNew ? "another" : "add"}`, { label: styleAt(k).glyph });
      fill(button, isNew && "+ ", mark(k));
      Object.assign(button, { hidden: k >= count && !isNew, title: name, ariaLabel: name });
      button.ariaPressed = String(isAdding && labelToAdd() === k);
    });
    if (count === 0 && isAdding && state.tool !== toolFor(0) && state.tool !== toolFor(1)) change({ tool: toolFor(1) });
  });
}

/** The bias is left out while it is off, and a blank field means zeros. @param {number} k @param {string} typed */
function setStart(k, typed) {
  const { scene } = state;
  const [size, hasBias] = [weightCount(scene), scene.settings.x0 !== 0];
  const numbers = typed.trim() === "" ? Array(size).fill(0) : parseNumbers(typed);
  const row = !hasBias && numbers.length === size - 1 ? [0, ...numbers] : numbers;
  if (row.length !== size)
    throw new Error(t("multiclass.tools.start_length", { n: hasBias ? size : size - 1, found: numbers.length }));
  changeSettings({
    start: weightRows(scene, startWeights({ ...scene, carried: null }))
      .with(k, row)
      .flat(),
  });
}

/** They take the place of the one field for the start, unless the classes are too many. */
function startStartFields() {
  const fields = Array.from({ length: MOST_CONTROLS }, (_, k) => {
    const input = make("input", { id: `setting.start-${k}`, size: 6 });
    input.onchange = () => {
      try {
        setStart(k, input.value);
      } catch (error) {
        change({ remark: { setting: `start-${k}`, text: messageOf(error), isRefusal: true } });
      }
    };
    const label = make("label", { htmlFor: input.id }, t("multiclass.tools.start", { label: styleAt(k).glyph }));
    return { input, row: make("div", { className: "setting" }, label, input) };
  });
  const host = make("div", { id: "class-starts" }, ...fields.map(({ row }) => row));
  byId("setting.start").parentElement?.before(host);
  render(() => {
    const { scene, remark } = state;
    host.hidden = !scene.settings.classes || classCount(scene) > MOST_CONTROLS;
    const rows = host.hidden ? [] : weightRows(scene, startWeights({ ...scene, carried: null }));
    fields.forEach(({ input, row }, k) => {
      row.hidden = k >= rows.length;
      const isRefused = remark?.isRefusal && remark.setting === `start-${k}`;
      const value = rows[k]?.slice(scene.settings.x0 === 0 ? 1 : 0).join(", ") ?? "";
      if (!isRefused && (input !== document.activeElement || input.dataset.drawn !== value)) input.value = value;
      input.dataset.drawn = value;
    });
  });
}

export function start() {
  startClassButtons();
  startStartFields();
}
