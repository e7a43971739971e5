/** The Share menu: a link, a picture or a file. The server writes the CSV files, as the command line does. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Experiment} from "../experiments/experiments.js" */
import { linkHere } from "../../app/address-bar.js";
import { isBorrowed } from "../../app/borrowing.js";
import { learnerOf } from "../../app/learner.js";
import { savedScene } from "../../app/saved-scene.js";
import { columnNames, runRequest } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { isZero } from "../../math/vectors.js";
import { plotImage } from "../../plot/image-export.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, make, onPress } from "../../ui/dom.js";
import { copyText, download } from "../../ui/export.js";
import { attempt, notify } from "../../ui/notice.js";

/** @param {string} table @param {Scene} scene @param {object} body */
async function csv(table, { source }, body) {
  const { text } = await ask(`csv/${table}`, { ...body, columns: source?.columns ?? null });
  return new Blob([text], { type: "text/csv" });
}

/** Several classes are written by their names, if a file gave them all one. @param {Scene} scene */
function pointsCsv(scene) {
  const { x, y, settings, source } = scene;
  const isNamed = settings.classes && settings.classes.length === source?.classes.length;
  return csv("points", scene, { x, y, class_names: isNamed ? source?.classes : null });
}

/** @param {Scene} scene */
const stepsCsv = (scene) => csv("steps", scene, runRequest(scene));

/** Every visit, as text to paste, after the start unless that is 0. @param {Scene} scene @param {string} format @param {boolean} biasLast @returns {Promise<string>} */
export async function visitsText(scene, format, biasLast) {
  const columns = scene.source?.columns ?? null;
  const options = { columns, format, bias_last: biasLast, with_start: !isZero(learnerOf(scene).start(scene).w) };
  return (await ask("visits/text", { ...runRequest(scene), ...options })).text;
}

/** @param {Experiment} experiment */
export const runsCsv = ({ scene, runs }) =>
  csv("runs", scene, { ...runs, seed: scene.settings.seed, transform: scene.settings.transform });

const LONGEST_IN_CHAT = 2000; // characters in one message of Discord; Slack cuts at about 4,000
const THIS_COMPUTER = /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/;

/** One file that plays this scene's run. */
async function handout() {
  const class_names = state.scene.settings.classes && (state.scene.source?.classes ?? []);
  const shown = { columns: columnNames(state.scene), class_names, picture_width: state.scene.picture_width ?? 0 };
  const { text } = await ask("handout", { ...runRequest(state.scene), ...shown });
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
 * Copy a link, and show it too.
 * @param {Promise<string>} link @param {(content: Child[]) => void} show
 * @param {string} words The table of the catalogue that has its `link`, `copied` and `copy_it`.
 * @param {() => void} [saveFile] Offered in place of a link that chat programs would cut.
 */
export async function copyLink(link, show, words, saveFile) {
  const [outcome, field] = [make("p"), make("input", { readOnly: true, ariaLabel: t(`${words}.link`) })];
  const warning = THIS_COMPUTER.test(location.hostname) && make("p", { className: "help" }, t("share.localhost"));
  const shown = link.then((value) => {
    field.value = value;
    const tooLong =
      saveFile &&
      value.length > LONGEST_IN_CHAT &&
      make(
        "p",
        {},
        t("share.long_for_chat", { n: value.length, limit: LONGEST_IN_CHAT }),
        " ",
        make("button", { type: "button", onclick: saveFile }, t("share.save_instead")),
      );
    show([outcome, field, tooLong, warning]);
    field.select();
    return value;
  });
  outcome.textContent = t(`${words}.${(await copyText(shown, () => field)) ? "copied" : "copy_it"}`);
}

/** Experiments, and some screens of the lesson, show something else in its place. */
const isPlotShown = () => byId("plot").offsetParent !== null;

/** Would a saved scene show what is on screen? It holds no experiment, exercise or review. */
export const canKeepMoment = () =>
  (isPlotShown() || Boolean(byId("pictures")?.offsetParent)) && !["practice", "check"].includes(state.page);

export function startSharing() {
  const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
  byId("share").onclick = () => {
    byId("menu-link").hidden = ["experiments", "check"].includes(state.page);
    byId("menu-pictures").hidden = !isPlotShown();
    all("[data-slides=add]")[0].hidden = !canKeepMoment();
    byId("menu-own").hidden = isBorrowed();
    menu.showModal();
  };
  // Any click shuts it, also one outside it, and before the chosen item acts on the page behind.
  menu.addEventListener("click", () => menu.close(), { capture: true });
  onPress("export", (kind) => attempt(EXPORTS[kind]));
  byId("copy-link").onclick = () => attempt(() => copyLink(linkHere(), notify, "share", EXPORTS.scene));
}
