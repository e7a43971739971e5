/** Points from a file: what the Data section says about them, and what can be done with their columns. */
/** @import {Scene, Source} from "../../app/types.js" */
import { withChosenCourse } from "../../app/courses.js";
import { replaceScene } from "../../app/datasets.js";
import { columnNames, dimension, isProjected, newScene } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { fittedView } from "../../app/viewport.js";
import { boot } from "../../ui/boot.js";
import { mark, prose, rich, t } from "../../ui/catalogue.js";
import { all, byId, fill, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";

/** A copy in memory, so that a later change to the file on disk does not affect it. @param {File} file */
export async function inMemory(file) {
  if (file.size > boot.limits.bytes) throw new Error(t("error.too_many_bytes", { limit: boot.limits.bytes >> 20 }));
  const content = await file.arrayBuffer().catch(() => null);
  if (!content) throw new Error(t("data.unreadable", { file: file.name }));
  return new File([content], file.name, { type: file.type });
}

/** @param {File} file @param {Record<string, unknown>} options Those of `read_table`. @param {AbortSignal} [signal] */
export const readTable = (file, options, signal) => ask("import", { ...options, file }, signal);

/** @param {Scene} scene */
const replaceWith = (scene) => replaceScene(scene, fittedView(scene));

/** @param {string} file @param {any} table The server's reply. */
export function useTable(file, { x, y, columns, classes, layout }) {
  replaceWith(withChosenCourse(newScene({ x, y, source: { file, columns, classes, layout, scaling: null } })));
}

/** @param {Scene} scene @returns {Source} */
const sourceOf = (scene) =>
  scene.source ?? {
    file: "",
    columns: columnNames(scene),
    classes: scene.settings.classes ? [] : ["−1", "+1"],
    layout: null,
    scaling: null,
  };

/** @param {number[]} chosen */
function keepColumns(chosen) {
  const { x, y, settings } = state.scene;
  const { columns, layout, scaling, ...rest } = sourceOf(state.scene);
  /** @template T @param {T[]} values */
  const pick = (values) => chosen.map((i) => values[i]);
  const source = {
    ...rest,
    columns: pick(columns),
    layout: layout && { ...layout, features: pick(layout.features) },
    scaling: scaling && pick(scaling),
  };
  replaceWith(newScene({ x: x.map(pick), y, settings: { ...settings, start: null, first_picks: null }, source }));
}

export const canStandardize = () => state.scene.y.length > 1 && !state.scene.source?.scaling;

/** Mean 0 and standard deviation 1 for each feature. If the points are edited meanwhile, the reply is dropped. */
export async function standardize() {
  const { scene } = state;
  const { x, scaling } = await ask("standardize", { x: scene.x });
  if (state.scene.x !== scene.x) return;
  const { y, settings } = state.scene;
  replaceWith(
    newScene({
      x,
      y,
      settings: { ...settings, start: null, first_picks: null },
      source: { ...sourceOf(scene), scaling },
    }),
  );
}

const MOST_NAMED = 10; // classes

/** Such as "✕ setosa, ○ versicolor". @param {string[]} names By position. */
export function namedClasses(names) {
  const named = names.slice(0, MOST_NAMED).flatMap((name, k) => [k > 0 && ", ", mark(k), `\u00a0${name}`]);
  return make("span", {}, ...named, names.length > MOST_NAMED && ", …");
}

/** @param {Source} source */
const describeFile = ({ file, classes }) =>
  classes.length > 2
    ? rich("data.source_classes", { file, classes: namedClasses(classes) })
    : rich("data.source", { file, minus: classes[0], plus: classes[1] });

function drawSource() {
  const { scene } = state;
  const { source } = scene;
  const features = dimension(scene);
  const words = [
    source?.file && describeFile(source),
    source?.scaling && t("data.standardized"),
    features !== 2 && t(features === 1 ? "data.one_feature" : "data.many_features", { n: features }),
  ];
  fill(byId("source-note"), ...prose(words));
  fill(byId("editing-title"), t(features === 2 ? "tools.add" : "tools.edit"));
  for (const gestures of all(".editing .help")) gestures.hidden = features !== 2;
  byId("standardize").hidden = !source || !canStandardize();
  byId("two-columns").hidden = !isProjected(scene);
}

function offerColumns() {
  const { scene } = state;
  all("select", byId("two-columns")).forEach((select, k) => {
    fill(
      select,
      ...(isProjected(scene) ? columnNames(scene) : []).map((name, value) => make("option", { value }, name)),
    );
    select.value = String(k);
  });
}

export function startDataSource() {
  byId("standardize").onclick = () => attempt(standardize);
  byId("two-columns").onsubmit = (event) => {
    event.preventDefault();
    keepColumns([...new Set(all("select", byId("two-columns")).map(({ value }) => Number(value)))]);
  };
  render(drawSource);
  watch(() => state.scene.source ?? dimension(state.scene), offerColumns);
}
