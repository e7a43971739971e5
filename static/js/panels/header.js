/** The header: the language, Help, the Export menu and Copy link. */
import { pointsTable, stepsTable } from "../model/exports.js";
import { written } from "../model/format.js";
import { currentRun, state } from "../model/store.js";
import { linkHere, readdress } from "../model/visit.js";
import { handout } from "../plot/handout.js";
import { byId, control, make, onPress } from "../ui/dom.js";
import { download, downloadCsv } from "../ui/download.js";
import { attempt, notify } from "../ui/notice.js";
import { t } from "../ui/words.js";

const THIS_COMPUTER = /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/;

/** @type {Record<string, () => unknown>} */
const EXPORTS = {
  scene: () => download("scene.json", new Blob([JSON.stringify(written())], { type: "application/json" })),
  png: async () => download("plot.png", await handout("png")),
  svg: async () => download("plot.svg", await handout("svg")),
  points: () => downloadCsv("points.csv", pointsTable(state.scene)),
  steps() {
    const run = currentRun();
    if (!run) throw new Error(t("status.title.failed"));
    downloadCsv("steps.csv", stepsTable(run));
  },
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

export function startHeader() {
  onPress("export", (kind) => attempt(EXPORTS[kind]));
  byId("menu").onclick = () => byId("menu").hidePopover();
  byId("copy-link").onclick = () => attempt(copyLink);
  byId("help-open").onclick = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  control("language").onchange = () => {
    readdress(({ searchParams }) => searchParams.set("lang", control("language").value));
    location.reload();
  };
}
