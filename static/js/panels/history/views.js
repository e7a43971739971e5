/** Which of History's views is open. All but the first load when they are first chosen. */
import { loadPart } from "../../model/on-demand.js";
import { openTab } from "../../model/selectors.js";
import { slice, view } from "../../model/store.js";
import { byId, onPress, optionsOf, press } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";

/** @typedef {(host: HTMLElement, isOpen: () => boolean) => void} Start */

/** @type {Record<string, (() => Promise<{start: Start}>) | undefined>} Those yet to be loaded. */
const loaders = { visits: () => import("./visits.js"), dual: () => import("./dual.js") };

const [own, changeOwn] = slice({ shown: "updates" });
let wanted = own.shown;

/** @param {string} name */
async function show(name) {
  wanted = name;
  if (loaders[name]) {
    await loadPart("history");
    const loaded = await loaders[name]?.();
    if (loaders[name]) loaded?.start(byId(`history-${name}`), () => openTab() === "history" && own.shown === name);
    delete loaders[name];
  }
  if (wanted === name) changeOwn({ shown: name });
}

export function startHistoryViews() {
  onPress("history", (name) => attempt(() => show(name)));
  view(
    () => [own.shown],
    () => {
      press("history", own.shown);
      for (const name of optionsOf("history")) byId(`history-${name}`).hidden = name !== own.shown;
    },
  );
}
