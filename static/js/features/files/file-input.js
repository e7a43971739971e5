/** Files coming in, by the button, a drop, a paste or the box for pasting. */
import { openScene } from "../../app/datasets.js";
import { checkedByServer, readScene } from "../../app/saved-scene.js";
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { byId, control } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { watch } from "../../ui/reactive.js";
import { inMemory } from "./data-files.js";
import { PASTED, preview } from "./file-preview.js";

const TEST_NAME = /test|测试|\.t$/i;
const TRAINING_NAME = /train|训练/i;

/** @type {Map<string | undefined, (text: string) => Promise<unknown>>} */
const openers = new Map();

/** Have `open` take the JSON files of this `format`. @param {string} format @param {(text: string) => Promise<unknown>} open */
export const addFormat = (format, open) => openers.set(format, open);

/** The format is found without parsing, so that a file that is cut short gets the right message. @param {string} text */
function openJson(text) {
  const open = openers.get(text.match(/"format"\s*:\s*"([\w-]+)"/)?.[1]);
  return open ? open(text) : openScene(checkedByServer(readScene(text)));
}

/** Of two files the training file comes first: by their names, or else the larger. @param {File} a @param {File} b */
function trainingFirst(a, b) {
  /** @param {File} file */
  const rank = ({ name }) => Number(TEST_NAME.test(name)) - Number(TRAINING_NAME.test(name));
  return rank(a) - rank(b) || b.size - a.size;
}

/** Points may stand in brackets too, as in {((3, 3), +1), …} or [[3, 3, 1], …]. @param {File} file */
async function isScene(file) {
  const start = (await file.slice(0, 100).text()).trimStart();
  return /^\{\s*(["}]|$)/.test(start) || (file.name.endsWith(".json") && !/^\[\s*\[/.test(start));
}

/** @param {Iterable<File>} given A scene, slides, a training file, or a training file and its test file. */
function openFiles([...given]) {
  if (given.length === 0) return;
  attempt(async () => {
    if (given.length > 2) throw new Error(t("data.too_many_files"));
    const files = await Promise.all(given.sort(trainingFirst).map(inMemory));
    if (!(await Promise.all(files.map(isScene))).includes(true)) return preview(files[0], files[1]);
    if (files.length > 1) throw new Error(t("data.too_many_files"));
    return openJson(await files[0].text());
  });
}

/** @param {string} text */
const asFile = (text) => new File([text], t("preview.pasted"), { type: PASTED });

/** A phone can paste only into a text box. It stays open behind the preview, so that misread text can be put right. */
function startPasteBox() {
  const [form, toggle, box] = [byId("paste"), byId("paste-toggle"), control("paste-text")];
  /** @param {boolean} isOpen */
  function show(isOpen) {
    form.hidden = !isOpen;
    toggle.ariaExpanded = String(isOpen);
    if (isOpen) box.focus();
  }
  toggle.onclick = () => show(toggle.ariaExpanded === "false");
  form.onsubmit = (event) => {
    event.preventDefault();
    openFiles([asFile(box.value)]);
  };
  watch(
    () => state.loaded,
    () => show(false),
  );
}

export function startFileInput() {
  startPasteBox();
  const picker = control("file");
  picker.multiple = true;
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    openFiles(picker.files ?? []);
    picker.value = "";
  };
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => !hasFiles(event); // false lets the file be dropped
  document.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFiles(event.dataTransfer?.files ?? []);
  };
  document.onpaste = (event) => {
    const { target, clipboardData } = event;
    if (target instanceof Element && target.matches("textarea, input:not([type])")) return;
    event.preventDefault();
    // A spreadsheet offers a picture of the cells too, so the text goes first.
    const text = clipboardData?.getData("text/plain");
    const files = [...(clipboardData?.files ?? [])];
    const isCells = text && files.every((file) => file.type.startsWith("image/"));
    openFiles(isCells ? [asFile(text)] : files);
  };
}
