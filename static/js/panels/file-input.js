/** Files coming in, by the button, a drop or a paste. */
import { checkSize } from "../model/data-files.js";
import { openScene } from "../model/datasets.js";
import { readScene, vetted } from "../model/saved-scene.js";
import { t } from "../ui/catalogue.js";
import { byId, control } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { preview } from "./file-preview.js";

/** @param {File | undefined} file */
function take(file) {
  if (!file) return;
  attempt(async () => {
    checkSize(file);
    const isScene = file.name.endsWith(".json") || (await file.slice(0, 100).text()).trimStart().startsWith("{");
    return isScene ? openScene(vetted(readScene(await file.text()))) : preview(file);
  });
}

export function startFileInput() {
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
