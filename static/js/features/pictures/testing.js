/** What the finished run makes of the test file: which class was taken for which, and the pictures that it gets wrong. */
/** @import {Run, Scene} from "../../app/types.js" */
/** @import {TestFile} from "../files/test-file.js" */
import { finalAnswer } from "../../app/answers.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { remember } from "../../math/memo.js";
import { confusion } from "../../math/pictures.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { positionOf } from "../../ui/classes.js";
import { button, fill, make } from "../../ui/dom.js";
import { attempt, messageOf } from "../../ui/notice.js";
import { Pager } from "../../ui/pager.js";
import { observable, watch } from "../../ui/reactive.js";
import { inMemory } from "../files/data-files.js";
import { currentTest, openTest, readTest } from "../files/test-file.js";
import { renderPictures, rowsOfModel } from "./board.js";
import { judgePicture } from "./pad.js";
import { className, figuresIn, paintSample } from "./painting.js";

/** @typedef {{test: TestFile, x: number[][], y: number[]}} Samples */

const [local, change] = observable({ samples: /** @type {Samples | null} */ (null), failure: "" });
const latest = new LatestRequest();

const picker = make("input", { type: "file", hidden: true });
const [summary, table] = [make("p", { role: "status" }), make("table", { className: "confusion" })];
const [gallery, pager] = [make("div", { className: "thumbnails" }), new Pager(make("div", { className: "pages" }))];
const galleryNote = make("p", { className: "help" }, t("pictures.test.wrong"));
const mistakes = make("div", {}, make("div", { className: "spread" }, galleryNote, pager.host), gallery);
const chooseButton = button(t("pictures.test.open"), () => picker.click());

export const testingPart = make("div", { className: "testing-part" }, summary, table, mistakes, chooseButton, picker);

/** @param {TestFile | null} test */
function read(test) {
  latest.cancel();
  if (!test || test === local.samples?.test) return;
  change({ samples: null, failure: "" });
  latest.run(
    (signal) => readTest(test, state.scene, signal),
    ({ x, y }) => change({ samples: { test, x, y } }),
    (error) => change({ failure: messageOf(error) }),
  );
}

const resultsOf = remember((/** @type {Run} */ run, /** @type {Samples} */ { x, y }) => {
  const rows = rowsOfModel(finalAnswer(run) ?? run.states[run.updates]);
  const [classes, guesses] = [y.map(positionOf), x.map((picture) => judgePicture(run.scene, rows, picture).guess)];
  const wrong = [...y.keys()].filter((n) => guesses[n] !== classes[n]);
  return { classes, guesses, wrong, counts: confusion(classes, guesses, Math.max(2, rows.length)) };
});

/** @param {Scene} scene @param {number[][]} counts */
function drawTable(scene, counts) {
  const names = counts.map((_, k) => className(scene, k));
  const columns = counts.some((row) => row.at(-1)) ? [...names, t("pictures.test.tie")] : names;
  /** @param {number} count @param {boolean} isRight */
  const cell = (count, isRight) => make("td", { className: !count ? "muted" : isRight ? "" : "taken" }, String(count));
  const rows = names.map((name, k) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...columns.map((_, j) => cell(counts[k][j], j === k))),
  );
  fill(
    table,
    make("caption", { className: "help" }, t("pictures.test.table")),
    make("tr", {}, make("td"), ...columns.map((name) => make("th", { scope: "col" }, name))),
    ...rows,
  );
}

function draw() {
  const [run, test, { samples, failure }] = [currentRun(), currentTest(), local];
  table.hidden = mistakes.hidden = true;
  if (!test) return fill(summary, t("pictures.test.none"));
  if (!run || run.is_partial || samples?.test !== test)
    return fill(summary, failure || state.failure || t("status.title.waiting"));
  const { classes, guesses, wrong, counts } = resultsOf(run, samples);
  const values = { updates: run.updates, n: wrong.length, count: samples.y.length, file: test.name };
  fill(summary, [t("pictures.test.summary", values), ...test.notices].join(" "));
  table.hidden = false;
  mistakes.hidden = wrong.length === 0;
  drawTable(run.scene, counts);
  const shown = pager.indexes(wrong.length).map((i) => wrong[i]);
  figuresIn(gallery, shown.length).forEach(({ canvas, caption }, i) => {
    const [n, guess] = [shown[i], guesses[shown[i]]];
    paintSample(canvas, samples.x[n]);
    fill(caption, `${className(run.scene, classes[n])}→${guess === null ? "?" : className(run.scene, guess)}`);
  });
}

/** @param {() => boolean} isShown */
export function startTesting(isShown) {
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) attempt(async () => openTest(await inMemory(file)));
  };
  watch(() => (isShown() ? currentTest() : null), read);
  renderPictures(() => isShown() && draw());
}
