/** The Export menu. */
import { pointsTable, stepsTable } from "../model/exports.js";
import { currentRun, state } from "../model/store.js";
import { byId, onPress } from "../ui/dom.js";
import { downloadCsv } from "../ui/download.js";
import { attempt } from "../ui/notice.js";
import { t } from "../ui/words.js";

/** @type {Record<string, () => unknown>} */
const EXPORTS = {
  points: () => downloadCsv("points.csv", pointsTable(state.scene)),
  steps() {
    const run = currentRun();
    if (!run) throw new Error(t("status.title.failed"));
    downloadCsv("steps.csv", stepsTable(run));
  },
};

export function startMenu() {
  onPress("export", (kind) => attempt(EXPORTS[kind]));
  byId("menu").onclick = () => byId("menu").hidePopover();
}
