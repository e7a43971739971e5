/** Presentation mode: `?present`, `?present=proof` or `?present=mistakes`. */
import { linkHere } from "../../app/address-bar.js";
import { first, last, next, previous } from "../../app/playback.js";
import { change, state } from "../../app/store.js";
import { editAddress, isEmbedded } from "../../ui/address.js";
import { byId, control, onPress } from "../../ui/dom.js";

/** @typedef {{next: () => void, previous: () => void, first: () => void, last: () => void, leave?: () => void}} Remote */

/** @type {Remote} */
const THROUGH_THE_RUN = { next, previous, first, last, leave: isEmbedded ? undefined : () => choose(null) };
let remote = THROUGH_THE_RUN;

/** @param {string | null} presenting The one panel, "" for none, or null to end. @param {Remote} controls */
export function presentWith(presenting, controls) {
  remote = controls;
  byId("leave").hidden = !remote.leave;
  if (presenting === null) delete document.documentElement.dataset.presenting;
  else document.documentElement.dataset.presenting = presenting;
  change({ presenting });
}

/** @param {string | null} panel */
function present(panel) {
  presentWith(panel === null || ["proof", "mistakes"].includes(panel) ? panel : "", THROUGH_THE_RUN);
  if (panel !== null) change({ page: "playground" });
}

export const presentAsAddressed = () => present(new URLSearchParams(location.search).get("present"));

/** @param {string | null} panel */
function choose(panel) {
  present(panel);
  editAddress(({ searchParams }) =>
    panel === null ? searchParams.delete("present") : searchParams.set("present", panel),
  );
  // The address bar then holds the link for a course page. A scene too large for one is presented all the same.
  if (panel !== null) linkHere().catch(() => {});
}

/** @type {Record<string, keyof Remote>} What presenters' remote controls send. */
const KEYS = {
  PageUp: "previous",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  Home: "first",
  End: "last",
  Escape: "leave",
};

/** The remote's keys never reach the control that was clicked last. @param {KeyboardEvent} event */
function obeyRemote(event) {
  const action = remote[KEYS[event.key]];
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (!action || isModified || state.presenting === null || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

export function startPresentation() {
  presentAsAddressed();
  addEventListener("popstate", () => remote === THROUGH_THE_RUN && presentAsAddressed());
  addEventListener("keydown", obeyRemote, { capture: true });
  onPress("present", choose);
  byId("leave").onclick = () => remote.leave?.();
  control("by-beats").onchange = () => change({ byBeats: control("by-beats").checked });
}
