/** The recent scenes, kept in localStorage after their tab is closed. Each has a key of its own, so two tabs never write over each other. */
/** @import {Scene} from "./types.js" */
import { sharedStorage } from "../ui/storage.js";

/** @typedef {{key: string, time: number, scene: Pick<Scene, "x" | "y" | "source">, size: number}} Recent The scene is as saved. */

const PREFIX = "perceptron-lab.recent.";

/** The id of the last scene whose points were not the user's own. Only one such scene is kept. */
export const NOT_OWN = "other";

const MOST_SCENES = 20;
// In characters. Browsers allow about five million, which the slides share.
const ROOM = { each: 2_000_000, all: 3_000_000 };

/** @param {Pick<Scene, "x" | "y">} a @param {Pick<Scene, "x" | "y">} b */
export const haveSamePoints = (a, b) =>
  a.y.length === b.y.length && JSON.stringify([a.x, a.y]) === JSON.stringify([b.x, b.y]);

const storedKeys = () => sharedStorage.keys().filter((key) => key.startsWith(PREFIX));

export const hasRecentScenes = () => storedKeys().length > 0;

/** The entry under `key`, or none if it is damaged. @param {string} key @returns {Recent[]} */
function read(key) {
  try {
    const text = sharedStorage.get(key) ?? "";
    const { time, scene } = JSON.parse(text);
    return Number.isFinite(time) && Array.isArray(scene.y) ? [{ key, time, scene, size: text.length }] : [];
  } catch {
    return [];
  }
}

/** The newest first. */
export const recentScenes = () =>
  storedKeys()
    .flatMap(read)
    .sort((a, b) => b.time - a.time);

export const recentOwnScenes = () => recentScenes().filter(({ key }) => key !== PREFIX + NOT_OWN);

/** Keep the newest that fit. A scene that does not fit is dropped alone, so that older small ones stay. */
function makeRoom() {
  let [count, used] = [0, 0];
  for (const { key, size } of recentScenes()) {
    if (count < MOST_SCENES && used + size <= ROOM.all) [count, used] = [count + 1, used + size];
    else sharedStorage.remove(key);
  }
}

/** Store a saved scene under `id`, or where its points already are. Says whether it could. @param {string} id @param {Recent["scene"]} scene */
export function storeRecent(id, scene) {
  const text = JSON.stringify({ time: Date.now(), scene });
  if (text.length > ROOM.each) return false;
  const twin = id === NOT_OWN ? undefined : recentOwnScenes().find((recent) => haveSamePoints(recent.scene, scene));
  const isStored = sharedStorage.set(twin?.key ?? PREFIX + id, text);
  if (isStored) makeRoom();
  return isStored;
}
