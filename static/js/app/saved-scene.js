/** The moment on screen as JSON and back, for links, files and the browser's storage. */
import { badSceneField, SCENE_FORMAT } from "../math/scene-format.js";
import { sized } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { messageOf } from "../ui/notice.js";
import { COURSES } from "./courses.js";
import { DEFAULT_DETAILS, momentOnScreen } from "./moment.js";
import { newScene, runRequest } from "./scene.js";
import { ask } from "./service.js";
import { state } from "./store.js";

/** @typedef {import("./moment.js").FullMoment} Saved */

export function savedScene(from = state) {
  const { scene, ...rest } = momentOnScreen(from);
  return { ...SCENE_FORMAT, ...scene, ...rest };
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
  return momentFromJson(saved);
}

/** @param {any} saved A scene's JSON, with no bad field. @returns {Saved} */
export function momentFromJson(saved) {
  const { x, y, settings, carried = null, name = null, maker = null, source = null, picture_width, view, show } = saved;
  const course = Object.hasOwn(COURSES, saved.course) ? String(saved.course) : undefined;
  const scene = newScene({
    x,
    y,
    settings,
    carried,
    name,
    maker,
    source,
    ...(course && { course }),
    ...(picture_width && { picture_width }),
  });
  const details = Object.entries(DEFAULT_DETAILS).map(([field, usual]) => [field, saved[field] ?? usual]);
  return { scene, view: view ? sized(view) : null, show, ...Object.fromEntries(details) };
}

/** A scene from elsewhere replaces the present one only once the server has run it. @param {Saved} saved @returns {Promise<Saved>} */
export async function checkedByServer(saved) {
  try {
    const { updates } = await ask("run", runRequest(saved.scene));
    return { ...saved, step: Math.min(saved.step, updates) };
  } catch (error) {
    throw new Error(t("share.refused", { reason: messageOf(error) }));
  }
}
