/** The Export menu and Copy link. */
import { linkHere } from "../model/address-bar.js";
import { pointsCsv, stepsCsv } from "../model/csv.js";
import { savedScene } from "../model/saved-scene.js";
import { state } from "../model/store.js";
import { plotImage } from "../plot/image-export.js";
import { t } from "../ui/catalogue.js";
import { byId, make, onPress } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { attempt, notify } from "../ui/notice.js";

const THIS_COMPUTER = /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/;

/** @type {Record<string, () => unknown>} */
const EXPORTS = {
  scene: () => download("scene.json", new Blob([JSON.stringify(savedScene())], { type: "application/json" })),
  png: async () => download("plot.png", await plotImage("png")),
  svg: async () => download("plot.svg", await plotImage("svg")),
  points: async () => download("points.csv", await pointsCsv(state.scene)),
  steps: async () => download("steps.csv", await stepsCsv(state.scene)),
};

async function copyLink() {
  const link = await linkHere();
  const field = make("input", { value: link, readOnly: true, ariaLabel: t("share.link") });
  const outcome = make("p");
  notify([
    outcome,
    field,
    THIS_COMPUTER.test(location.hostname) && make("p", { className: "help" }, t("share.localhost")),
  ]);
  field.select();
  // Browsers give the clipboard only to https and localhost, and a class is often served on neither.
  const isCopied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  outcome.textContent = t(isCopied || document.execCommand("copy") ? "share.copied" : "share.copy_it");
}

export function startSharing() {
  onPress("export", (kind) => attempt(EXPORTS[kind]));
  byId("menu").onclick = () => byId("menu").hidePopover();
  byId("copy-link").onclick = () => attempt(copyLink);
}
