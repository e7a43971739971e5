/** The presentation view: `?present`, `?present=proof` or `?present=mistakes`. */
import { linkHere } from "../model/address-bar.js";
import { first, last, next, previous } from "../model/playback.js";
import { change, state } from "../model/store.js";
import { isEmbedded, readdress } from "../ui/address.js";
import { byId, control, onPress } from "../ui/dom.js";

/** @param {string | null} panel */
function present(panel) {
  const presenting = panel === null || ["proof", "mistakes"].includes(panel) ? panel : "";
  if (presenting === null) delete document.documentElement.dataset.presenting;
  else document.documentElement.dataset.presenting = presenting;
  change({ presenting, page: presenting === null ? state.page : "playground" });
}

/** @param {string | null} panel */
function choose(panel) {
  present(panel);
  readdress(({ searchParams }) =>
    panel === null ? searchParams.delete("present") : searchParams.set("present", panel),
  );
  // The address bar then holds the link for a course page. A scene too large for one is presented all the same.
  if (panel !== null) linkHere().catch(() => {});
}

/** @type {Record<string, (() => void) | undefined>} What presenters' remote controls send. */
const REMOTE = {
  PageUp: previous,
  ArrowLeft: previous,
  ArrowUp: previous,
  PageDown: next,
  ArrowRight: next,
  ArrowDown: next,
  Home: first,
  End: last,
  Escape: isEmbedded ? undefined : () => choose(null),
};

/** The remote's keys never reach the control that was clicked last. @param {KeyboardEvent} event */
function obeyRemote(event) {
  const action = REMOTE[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (!action || isModified || state.presenting === null || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

export function startPresentation() {
  const followAddress = () => present(new URLSearchParams(location.search).get("present"));
  followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("keydown", obeyRemote, { capture: true });
  onPress("present", choose);
  byId("leave").onclick = () => choose(null);
  byId("leave").hidden = isEmbedded;
  control("by-beats").onchange = () => change({ byBeats: control("by-beats").checked });
}
