/**
 * Links: keeps the address bar's fragment and the moment on screen in step.
 * `#z=…` holds a whole scene, and `#scene=xor&step=3&v=3` names a built-in one.
 */
/** @import {Settings} from "../ui/boot.js" */
import { fromLinkCode, linkValue, toLinkCode } from "../math/link-code.js";
import { same } from "../math/memo.js";
import { SCENE_FORMAT } from "../math/scene-format.js";
import { dropTrailingPunctuation, entry, isEmbedded, noteInEntry, readdress } from "../ui/address.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { attempt } from "../ui/notice.js";
import { listen } from "../ui/reactive.js";
import { tabStorage } from "../ui/storage.js";
import { activityIn, currentActivity, showPage, visit } from "./activities.js";
import { ownState } from "./borrowing.js";
import { builtIn, openScene } from "./datasets.js";
import { momentOnScreen, USUAL_DETAILS } from "./moment.js";
import { readScene, savedScene, vetted } from "./saved-scene.js";
import { isServiceReady } from "./service.js";
import { USUALLY_SHOWN } from "./store.js";

export const LONGEST = 32_000; // characters; beyond this, mail and chat programs cut links short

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
async function linkedScene(hash) {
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

const pictured = () => Object.values(momentOnScreen());

/** @type {unknown[] | null} What the address bar's fragment stands for. */
let linked = null;

const LAST_LINK = "perceptron-lab.link";

/** The first change takes a link out of the address, and Back still needs it. @param {string} link */
function noteLink(link) {
  noteInEntry({ link });
  tabStorage.set(LAST_LINK, link);
}

/** Then the scene that this tab has kept is the other link's, not this entry's. */
function isBackFromAnotherLink() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type !== "reload" && entry().link !== tabStorage.get(LAST_LINK);
}

/** Put the present moment in the address bar until something changes. The link leaves the language to its reader. */
export async function linkHere() {
  const activity = currentActivity();
  const [then, hash] = [pictured(), await (activity ? activity.link() : linkFragment())];
  readdress((url) => Object.assign(url, { hash }));
  if (!activity) {
    noteLink(hash);
    linked = then;
  }
  const link = new URL(location.href);
  link.searchParams.delete("lang");
  return link.href;
}

/** @type {string | null} The fragment that could not be opened. */
let failedLink = null;

async function followLink() {
  const { hash } = location;
  failedLink = null;
  try {
    await openLink();
  } catch (error) {
    failedLink = hash;
    throw error;
  }
}

/** Open the link that could not be opened before. */
export function retryLink() {
  if (!failedLink) return;
  if (activityIn(failedLink)) visit(failedLink.slice(1)); // an activity that fails leaves the address
  if (location.hash) attempt(followLink);
}

/** Open the link that the address has, or had before a change. */
async function openLink() {
  dropTrailingPunctuation();
  const page = activityIn(location.hash);
  if (page) return showPage(page, new URLSearchParams(location.hash.slice(1)));
  if (currentActivity() && !location.hash) return showPage(ownState().page); // Back, to where the user's scene waits
  const link = location.hash.slice(1) || entry().link;
  if (!link) return;
  noteLink(link);
  linked = null;
  try {
    // A link does not wait for Python to load: its points show at once, and their run follows.
    await openScene(linkedScene(link).then(async (saved) => ((await isServiceReady()) ? vetted(saved) : saved)));
  } finally {
    linked = pictured();
  }
}

/** An embedded page has no storage, so its moment goes through the reload in its entry. @param {string} language */
export function reloadIn(language) {
  readdress(({ searchParams }) => searchParams.set("lang", language));
  if (isEmbedded) noteInEntry({ moment: JSON.stringify(savedScene(ownState())) });
  location.reload();
}

/** Open what the address stands for, as the page starts. */
export async function openAddress() {
  dropTrailingPunctuation();
  const { moment } = entry();
  if (moment) {
    noteInEntry({ moment: undefined });
    await openScene(Promise.resolve(readScene(moment)));
  } else if (!activityIn(location.hash) && (location.hash || isBackFromAnotherLink())) await followLink();
}

/** An activity opens last, over the user's own scene. */
export const openActivity = async () => activityIn(location.hash) && followLink();

export function startAddressBar() {
  listen(() => {
    if (currentActivity()) linked = null;
    if (!linked || same(linked, pictured()) || isEmbedded) return;
    linked = null;
    readdress((url) => Object.assign(url, { hash: "" }));
  });
  addEventListener("popstate", () => attempt(followLink)); // Back, Forward, or a link entered over this one
}
