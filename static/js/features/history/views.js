/** Which of History's views is open. All but the first load when they are first chosen. */
import { loadPart } from "../../app/on-demand.js";
import { openTab } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { byId, onPress, optionsOf, press } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";

/** @typedef {(host: HTMLElement, isOpen: () => boolean) => void} Start */

/** @type {Record<string, (() => Promise<{start: Start}>) | undefined>} Those yet to be loaded. */
const loaders = { visits: () => import("./visits.js"), dual: () => import("./dual.js") };

/** @param {string} name */
async function load(name) {
  if (!loaders[name]) return;
  await loadPart("history");
  const loaded = await loaders[name]?.();
  if (loaders[name]) loaded?.start(byId(`history-${name}`), () => openTab() === "history" && state.history === name);
  delete loaders[name];
}

async function draw() {
  const { history } = state;
  try {
    await load(history);
  } catch (error) {
    change({ history: "updates" });
    throw error;
  }
}

function showChoice() {
  press("history", state.history);
  for (const name of optionsOf("history")) byId(`history-${name}`).hidden = name !== state.history;
}

export function startHistoryViews() {
  render(showChoice);
  onPress("history", (history) => change({ history }));
  watch(
    () => state.history,
    () => attempt(draw),
  );
}
