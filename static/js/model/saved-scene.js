/** The moment on screen as JSON and back, for links, files and the browser's storage. */
/** @import {Moment} from "./types.js" */
import { badSceneField, SCENE_FORMAT } from "../math/scene-format.js";
import { sized } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { messageOf } from "../ui/notice.js";
import { newScene, runRequest } from "./scene.js";
import { ask } from "./service.js";
import { state } from "./store.js";

/** @typedef {Moment & {show?: Record<string, boolean>, tab?: string}} Saved */

export function savedScene(from = state) {
  const { scene, view, show, tab, run } = from;
  const step = run?.scene === scene ? Math.min(from.step, run.updates) : from.step;
  return { ...SCENE_FORMAT, ...scene, step, view, show, tab };
}

/** @param {string} text @returns {Saved} */
export function readScene(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    throw new Error(t("share.damaged"));
  }
  if (saved?.format !== SCENE_FORMAT.format || !Number.isInteger(saved.version) || saved.version < 1)
    throw new Error(t("share.foreign"));
  if (saved.version > SCENE_FORMAT.version) throw new Error(t("share.newer", { version: saved.version }));
  const field = badSceneField(saved, boot);
  if (field) throw new Error(t("share.bad_field", { field }));
  return momentIn(saved);
}

/** @param {any} saved A scene's JSON, with no bad field. @returns {Saved} */
export function momentIn(saved) {
  const { x, y, settings, carried = null, name = null, maker = null, source = null, step, view, show, tab } = saved;
  const scene = newScene({ x, y, settings, carried, name, maker, source });
  return { scene, step: step ?? 0, view: view ? sized(view) : null, show, tab };
}

/** A scene from elsewhere replaces the present one only once the server has run it. @param {Saved} saved @returns {Promise<Saved>} */
export async function vetted(saved) {
  try {
    const { updates } = await ask("run", runRequest(saved.scene));
    return { ...saved, step: Math.min(saved.step, updates) };
  } catch (error) {
    throw new Error(t("share.refused", { reason: messageOf(error) }));
  }
}
