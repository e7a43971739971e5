/**
 * Keeps the last scene for the next time the page is opened. Whatever replaces the user's own points says so,
 * and they can be had back. Points are the user's own if they were edited, or came from a data file.
 */
/** @import {Recent} from "../../app/recent-scenes.js" */
/** @import {Scene} from "../../app/types.js" */

import { userState } from "../../app/borrowing.js";
import { openScene } from "../../app/datasets.js";
import { momentOnScreen } from "../../app/moment.js";
import { haveSamePoints, NOT_OWN, recentOwnScenes, recentScenes, storeRecent } from "../../app/recent-scenes.js";
import { readScene, savedScene } from "../../app/saved-scene.js";
import { state } from "../../app/store.js";
import { same } from "../../math/memo.js";
import { isEmbedded } from "../../ui/address.js";
import { t } from "../../ui/catalogue.js";
import { dismissIfItSays, notify } from "../../ui/notice.js";
import { listen, observable } from "../../ui/reactive.js";

const STORE_AFTER = 1000; // ms after an edit, since a tab that crashes gives no warning
const NOTICE_SECONDS = 12;

const [stored, setStored] = observable({ /** Counts the changes to the recent scenes, by any tab. */ revision: 0 });

export const recentRevision = () => stored.revision;

/** @type {WeakSet<Scene>} Scenes whose points were the user's own already when they were loaded. */
const ownWhenLoaded = new WeakSet();

/** @param {typeof state} state */
function hasOwnPoints({ scene, loaded }) {
  const isEdited = scene.x !== loaded.x || scene.y !== loaded.y;
  return scene.y.length > 0 && !scene.name && (isEdited || scene.source !== null || ownWhenLoaded.has(loaded));
}

/** Count the points that were just loaded as the user's own. */
export const markPointsAsOwn = () => ownWhenLoaded.add(state.loaded);

/** @type {WeakMap<Scene, string>} A loaded scene and all its edits are stored under one id. */
const ids = new WeakMap();

/** Says whether the scene could be stored. @param {typeof state} from */
function store(from) {
  const id = ids.get(from.loaded) ?? Math.random().toString(36).slice(2);
  ids.set(from.loaded, id);
  const isStored = storeRecent(hasOwnPoints(from) ? id : NOT_OWN, savedScene(from));
  setStored({ revision: stored.revision + 1 });
  return isStored;
}

/** The stored points of the user's own, other than those on screen. */
export const earlierPoints = () => recentOwnScenes().filter(({ scene }) => !haveSamePoints(scene, userState().scene));

/** @param {Recent} recent */
export async function reopen({ key, scene }) {
  await openScene(Promise.resolve(readScene(JSON.stringify(scene))));
  if (!key.endsWith(NOT_OWN)) markPointsAsOwn();
}

export async function reopenLastScene() {
  const [last] = recentScenes();
  if (last) await reopen(last);
}

/** @type {string | null} The notice about replaced points. It speaks of Undo, so it goes at the next change of scene. */
let replacedNotice = null;

/** Another scene has been loaded, or Undo or Redo has gone to one. @param {typeof state} before */
function storeReplacedPoints(before) {
  if (!hasOwnPoints(before)) return;
  if (haveSamePoints(before.scene, state.scene)) return markPointsAsOwn();
  const isStored = store(before);
  if (state.past.at(-1)?.scene !== before.scene) return; // it was Undo, which Redo takes back
  replacedNotice = t(isStored ? "storage.replaced" : "storage.replaced_unstored");
  notify([replacedNotice], NOTICE_SECONDS);
}

/** @param {typeof state} from */
const momentFields = (from) => Object.values(momentOnScreen(from));

export function startOwnPoints() {
  let seen = userState();
  // A tab in which the user did nothing stores nothing, so closing it does not change what the page opens on next time.
  let isUnstored = false;
  let timer = 0;

  function storeChanges() {
    if (!isUnstored) return;
    isUnstored = !store(seen);
  }

  listen(() => {
    const before = seen;
    seen = userState();
    if (!same(momentFields(before), momentFields(seen)) && (state.isStarted || state.lastEdit)) isUnstored = true;
    if (seen.scene === before.scene) return;
    if (replacedNotice) dismissIfItSays(replacedNotice);
    if (seen.loaded !== before.loaded) storeReplacedPoints(before);
    clearTimeout(timer);
    timer = setTimeout(storeChanges, STORE_AFTER);
  });
  if (isEmbedded) return;
  addEventListener("storage", () => setStored({ revision: stored.revision + 1 }));
  addEventListener("visibilitychange", storeChanges);
  addEventListener("beforeunload", (event) => {
    storeChanges();
    if (isUnstored && hasOwnPoints(seen)) event.preventDefault(); // which asks before leaving
  });
}
