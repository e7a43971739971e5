/** The end: what has been learnt, and the ways on. */
/** @import {Screen} from "../types.js" */
import { showPage } from "../../../app/activities.js";
import { replaceScene } from "../../../app/datasets.js";
import { runMarks } from "../../../learners/perceptron/run-marks.js";
import { t } from "../../../ui/catalogue.js";
import { button, make } from "../../../ui/dom.js";
import { attempt } from "../../../ui/notice.js";
import { FURTHER } from "../further.js";
import { cursorMarks, paragraph, sceneOf } from "../screen-parts.js";

function openXor() {
  const { scene, view } = sceneOf("xor");
  replaceScene(scene, view);
}

const WAYS_ON = { practice: () => showPage("practice"), playground: () => showPage("playground"), xor: openXor };

/** @param {(number: number) => void} goToScreen @returns {Screen} */
function what_next(goToScreen) {
  const chapters = FURTHER.flatMap(({ name, first }) => [
    button(t(`lesson.chapter.${name}`), () => goToScreen(first)),
    paragraph(`what_next.${name}_is`),
  ]);
  const ways = Object.entries(WAYS_ON).flatMap(([name, go]) => [
    button(t(`lesson.what_next.${name}`), () => attempt(go)),
    paragraph(`what_next.${name}_is`),
  ]);
  return {
    moment: sceneOf("first", {}, Number.MAX_SAFE_INTEGER),
    overrides: { marks: [runMarks, cursorMarks], axes: [] },
    hasPlayer: true,
    controls: make("div", { className: "ways-on" }, ...chapters, ...ways),
    words: () => ({}),
  };
}

export const theEnd = [what_next];
