/** The Share menu: a link, a picture or a file. */
/** @import {Child} from "../../ui/dom.js" */
import { linkHere } from "../../app/address-bar.js";
import { isBorrowed } from "../../app/borrowing.js";
import { savedScene } from "../../app/saved-scene.js";
import { columnNames, runRequest } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { plotImage } from "../../plot/image-export.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, make, onPress } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { attempt, notify } from "../../ui/notice.js";
import { pointsCsv, stepsCsv } from "./csv.js";

const THIS_COMPUTER = /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/;

/** One file that plays this scene's run. */
async function handout() {
  const { text } = await ask("handout", { ...runRequest(state.scene), columns: columnNames(state.scene) });
  return new Blob([text], { type: "text/html" });
}

/** @type {Record<string, () => unknown>} */
const EXPORTS = {
  scene: () => download("scene.json", new Blob([JSON.stringify(savedScene())], { type: "application/json" })),
  handout: async () => download("handout.html", await handout()),
  png: async () => download("plot.png", await plotImage("png")),
  svg: async () => download("plot.svg", await plotImage("svg")),
  points: async () => download("points.csv", await pointsCsv(state.scene)),
  steps: async () => download("steps.csv", await stepsCsv(state.scene)),
};

/**
 * Says whether it was copied. WebKit writes only during the click, so the write starts before the link is ready.
 * Browsers give the clipboard only to https and localhost, and a class is often served on neither.
 * @param {Promise<string>} text
 */
export function toClipboard(text) {
  const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
  const written = navigator.clipboard?.write([new ClipboardItem({ "text/plain": blob })]);
  return Promise.all([blob, written]).then(
    () => written !== undefined,
    () => false,
  );
}

/**
 * Copy a link, and show it too.
 * @param {Promise<string>} link @param {(content: Child[]) => void} show
 * @param {string} words The table of the catalogue that has its `link`, `copied` and `copy_it`.
 */
export async function copyLink(link, show, words) {
  const copied = toClipboard(link);
  const field = make("input", { value: await link, readOnly: true, ariaLabel: t(`${words}.link`) });
  const outcome = make("p");
  show([
    outcome,
    field,
    THIS_COMPUTER.test(location.hostname) && make("p", { className: "help" }, t("share.localhost")),
  ]);
  field.select();
  outcome.textContent = t(`${words}.${(await copied) || document.execCommand("copy") ? "copied" : "copy_it"}`);
}

/** Experiments, and some screens of the lesson, show something else in its place. */
const isPlotShown = () => byId("plot").offsetParent !== null;

/** Would a saved scene show what is on screen? It holds neither an experiment nor an exercise. */
export const canKeepMoment = () => isPlotShown() && state.page !== "practice";

export function startSharing() {
  const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
  byId("share").onclick = () => {
    byId("menu-link").hidden = state.page === "experiments";
    byId("menu-pictures").hidden = !isPlotShown();
    all("[data-slides=add]")[0].hidden = !canKeepMoment();
    byId("menu-own").hidden = isBorrowed();
    menu.showModal();
  };
  // Any click shuts it, also one outside it, and before the chosen item acts on the page behind.
  menu.addEventListener("click", () => menu.close(), { capture: true });
  onPress("export", (kind) => attempt(EXPORTS[kind]));
  byId("copy-link").onclick = () => attempt(() => copyLink(linkHere(), notify, "share"));
}
