/** The Points tab: exact coordinates, the order of the rows, and how often each has been corrected. */

import { settledStep } from "../../app/playback.js";
import { addPoint, erasePoint, flipLabel, labelToAdd, movePoint, swapRows } from "../../app/point-edits.js";
import { renderTab } from "../../app/rendering.js";
import { columnNames, dimension } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { pointAt, state } from "../../app/store.js";
import { countsAfter } from "../../app/visits.js";
import { mark, t } from "../../ui/catalogue.js";
import { all, button, byId, fill, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { parseNumber } from "../../ui/number-input.js";
import { Pager } from "../../ui/pager.js";
import { derived, render } from "../../ui/reactive.js";

const MOST_COLUMNS = 12;

/** A row keeps its elements while its values change, so that typing and the focus are not disturbed. @param {number} n @param {string[]} names */
function makeRow(n, names) {
  const row = n + 1;
  const inputs = names.map((column, i) => {
    const input = make("input", { ariaLabel: t("points.cell", { row, column }) });
    input.onchange = () => {
      attempt(() => movePoint(n, state.scene.x[n].with(i, parseNumber(input.value))));
      input.value = String(state.scene.x[n][i]); // what was refused does not stay
    };
    return input;
  });
  /** @param {"up" | "down"} way @param {number} to */
  const shift = (way, to) => {
    swapRows(n, to);
    all(`[data-row="${to}"] .${way}`)[0]?.focus();
  };
  const label = button("", () => flipLabel(n), { className: "once" });
  const corrected = make("td", { className: "corrected" });
  const up = button("↑", () => shift("up", n - 1), {
    className: "up once",
    ariaLabel: t("points.up", { row }),
    disabled: n === 0,
  });
  const down = button("↓", () => shift("down", n + 1), {
    className: "down once",
    ariaLabel: t("points.down", { row }),
  });
  const element = make(
    "tr",
    { onpointerenter: () => pointAt(n), onpointerleave: () => pointAt(null) },
    make("th", { scope: "row" }, String(row)),
    ...[...inputs, label].map((field) => make("td", {}, field)),
    corrected,
    make(
      "td",
      { className: "actions" },
      up,
      down,
      button("⌫", () => erasePoint(n), { className: "once", ariaLabel: t("points.erase", { row }) }),
    ),
  );
  element.dataset.row = String(n);
  function update() {
    const { x, y } = state.scene;
    inputs.forEach((input, i) => {
      const value = String(x[n][i]);
      if (input.dataset.drawn !== value || input !== document.activeElement) input.value = value;
      input.dataset.drawn = value;
      input.style.minWidth = `max(3.6em, ${value.length + 1.5}ch)`; // the table scrolls, and no digit is hidden
    });
    fill(label, mark(y[n]));
    label.ariaLabel = t("points.flip", { row, label: mark(y[n]) });
    down.disabled = row === y.length;
  }
  return { n, element, corrected, update };
}

export function startPointsTab() {
  const pager = new Pager(byId("points-pager"));
  /** @type {ReturnType<typeof makeRow>[]} */
  let rows = [];
  const shownRows = derived(() => rows);
  let heading = "";

  function drawRows() {
    if (state.tab !== "points") return;
    const names = columnNames(state.scene).slice(0, MOST_COLUMNS);
    const indexes = pager.indexes(state.scene.y.length);
    const kept = heading === JSON.stringify(names) ? rows.filter(({ n }, i) => n === indexes[i]) : [];
    heading = JSON.stringify(names);
    for (const { element } of rows.slice(kept.length)) element.remove();
    rows = [...kept, ...indexes.slice(kept.length).map((n) => makeRow(n, names))];
    byId("points-rows").append(...rows.slice(kept.length).map(({ element }) => element));
    for (const row of rows) row.update();
    const titles = ["#", ...names, t("points.label"), t("points.corrected"), t("points.order")];
    fill(byId("points-head"), ...titles.map((title) => make("th", { scope: "col" }, title)));
    const hidden = dimension(state.scene) - names.length;
    fill(byId("points-more"), hidden > 0 && t("points.more", { n: hidden }));
  }

  function drawCounts() {
    const run = currentRun();
    const counts = run ? countsAfter(run, settledStep()) : [];
    for (const { n, corrected } of shownRows()) corrected.textContent = String(counts[n] ?? 0);
  }

  byId("points-add").onclick = () => {
    addPoint(Array(dimension(state.scene)).fill(0), labelToAdd());
    pager.reveal(state.scene.y.length - 1);
    drawRows();
    rows.at(-1)?.element.querySelector("input")?.select();
    rows.at(-1)?.element.querySelector("input")?.focus();
  };
  render(drawRows);
  renderTab("points", drawCounts);
  render(() => {
    for (const { n, element } of shownRows()) element.classList.toggle("pointed", n === state.pointed);
  });
}
