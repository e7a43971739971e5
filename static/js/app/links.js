/** Scenes in a URL's fragment: `#z=…` holds one whole, and `#scene=xor&step=3&v=3` names a built-in one. */
/** @import {Settings} from "../ui/boot.js" */
import { fromLinkCode, linkValue, toLinkCode } from "../math/link-code.js";
import { SCENE_FORMAT } from "../math/scene-format.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { builtIn } from "./datasets.js";
import { USUAL_DETAILS } from "./moment.js";
import { readScene, savedScene } from "./saved-scene.js";
import { USUALLY_SHOWN } from "./store.js";

const LONGEST = 32_000; // characters; beyond this, mail and chat programs cut links short

/** @param {string} text */
async function packed(text) {
  const code = await toLinkCode(text, LONGEST);
  if (code === null) throw new Error(t("share.too_long"));
  return code;
}

/** Deflate packs at most about 1,000 to 1, so the limit on the link limits the text too. @param {string} code */
async function unpacked(code) {
  if (code.length > LONGEST) throw new Error(t("share.oversized", { limit: LONGEST }));
  const text = await fromLinkCode(code).catch(() => null);
  if (text === null) throw new Error(t("share.damaged"));
  return text;
}

/** @param {unknown} a @param {unknown} b */
const alike = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The fragment for what is on screen. */
export async function linkFragment() {
  const saved = savedScene();
  const { name, carried, settings, view, show } = saved;
  const original = name && !carried && alike(show, USUALLY_SHOWN) && (await builtIn(name).catch(() => null));
  if (!original || !alike([view, saved.x, saved.y], [original.view, original.scene.x, original.scene.y]))
    return `z=${await packed(JSON.stringify(saved))}`;
  const changed = /** @type {(keyof Settings)[]} */ (Object.keys(settings))
    .filter((key) => !alike(settings[key], original.scene.settings[key]))
    .map((key) => [key, settings[key]]);
  const details = /** @type {(keyof typeof USUAL_DETAILS)[]} */ (Object.keys(USUAL_DETAILS))
    .filter((key) => saved[key] !== USUAL_DETAILS[key])
    .map((key) => [key, saved[key]]);
  const parts = [["scene", name], ...changed, ...details, ["v", saved.version]];
  return parts.map(([key, value]) => `${key}=${String(value).replaceAll("+", "")}`).join("&");
}

/** @param {string} hash Without its "#". */
export async function linkedScene(hash) {
  const { z, scene: name, v = "1", ...given } = Object.fromEntries(new URLSearchParams(hash));
  if (z !== undefined) return readScene(await unpacked(z));
  if (!Object.hasOwn(boot.scenes, name))
    throw new Error(t(name === undefined ? "share.damaged" : "share.bad_field", { field: "scene" }));
  const values = Object.entries(given).map(([key, text]) => [
    key,
    key === "start" || key === "first_picks" ? text.split(",").map(linkValue) : linkValue(text),
  ]);
  const { scene, view } = await builtIn(name);
  const details = Object.fromEntries(values.filter(([key]) => Object.hasOwn(USUAL_DETAILS, key)));
  const changed = Object.fromEntries(values.filter(([key]) => !Object.hasOwn(USUAL_DETAILS, key)));
  const settings = { ...scene.settings, ...changed };
  return readScene(JSON.stringify({ ...SCENE_FORMAT, version: linkValue(v), ...scene, settings, view, ...details }));
}
