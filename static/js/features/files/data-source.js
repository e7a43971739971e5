/** What the Data section says about points from a file, and what it offers to do with their columns. */
import { columnNames, dimension, isProjected } from "../../app/scene.js";
import { state } from "../../app/store.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { all, byId, fill, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";
import { canStandardize, keepColumns, standardize } from "./data-files.js";

function drawSource() {
  const { scene } = state;
  const { source } = scene;
  const features = dimension(scene);
  const words = [
    source?.file && rich("data.source", { file: source.file, minus: source.classes[0], plus: source.classes[1] }),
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
