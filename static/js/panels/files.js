/** Files coming in, by the button, a drop or a paste, and what the Data section says about them. */
import { open } from "../model/datasets.js";
import { read, tried } from "../model/format.js";
import { columnNames, dimension, isProjected } from "../model/scene.js";
import { state, view } from "../model/store.js";
import { canStandardize, checkSize, keepColumns, standardize } from "../model/tables.js";
import { all, byId, control, fill, make } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { prose, rich, t } from "../ui/words.js";
import { preview } from "./preview.js";

/** @param {File | undefined} file */
function take(file) {
  if (!file) return;
  attempt(async () => {
    checkSize(file);
    const isScene = file.name.endsWith(".json") || (await file.slice(0, 100).text()).trimStart().startsWith("{");
    return isScene ? open(tried(read(await file.text()))) : preview(file);
  });
}

function startTaking() {
  const picker = control("file");
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files?.[0]);
    picker.value = "";
  };
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => !hasFiles(event); // false lets the file be dropped
  document.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  document.onpaste = (event) => {
    const { target, clipboardData } = event;
    if (target instanceof Element && target.matches("input:not([type])")) return;
    event.preventDefault();
    // A spreadsheet offers a picture of the cells too, so the text goes first.
    const text = clipboardData?.getData("text/plain");
    const file = clipboardData?.files[0];
    take(text && (!file || file.type.startsWith("image/")) ? new File([text], t("preview.pasted")) : file);
  };
}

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
  byId("standardize").hidden = !source || !canStandardize();
  byId("two-columns").hidden = !isProjected(scene);
  all("select", byId("two-columns")).forEach((select, k) => {
    fill(
      select,
      ...(isProjected(scene) ? columnNames(scene) : []).map((name, value) => make("option", { value }, name)),
    );
    select.value = String(k);
  });
}

export function startFiles() {
  startTaking();
  byId("standardize").onclick = standardize;
  byId("two-columns").onsubmit = (event) => {
    event.preventDefault();
    keepColumns([...new Set(all("select", byId("two-columns")).map(({ value }) => Number(value)))]);
  };
  view(() => [state.scene.source, dimension(state.scene), canStandardize()], drawSource);
}
