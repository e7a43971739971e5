/**
 * Links: keeps the address bar's fragment and the moment on screen in step.
 * `#z=…` holds a whole scene, and `#scene=xor&step=3&v=3` names a built-in one.
 */
/** @import {Settings} from "../ui/boot.js" */
import { fromLinkCode, linkValue, toLinkCode } from "../math/link-code.js";
import { same } from "../math/memo.js";
import { SCENE_FORMAT } from "../math/scene-format.js";
import { LEAST_SQUARES } from "../math/typed-numbers.js";
import { dropTrailingPunctuation, editAddress, historyEntry, isEmbedded, noteInHistory } from "../ui/address.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { attempt } from "../ui/notice.js";
import { listen } from "../ui/reactive.js";
import { tabStorage } from "../ui/storage.js";
import { activityNamedIn, currentActivity, navigateTo, showPage } from "./activities.js";
import { userState } from "./borrowing.js";
import { fetchBuiltInScene, openScene } from "./datasets.js";
import { DEFAULT_DETAILS, momentOnScreen } from "./moment.js";
import { checkedByServer, readScene, savedScene } from "./saved-scene.js";
import { isServiceReady } from "./service.js";
import { SHOWN_BY_DEFAULT } from "./store.js";

export const LONGEST_LINK = 32_000; // characters; beyond this, mail and chat programs cut links short

/** @param {string} text */
async function toCode(text) {
  const code = await toLinkCode(text, LONGEST_LINK);
  if (code === null) throw new Error(t("share.too_long"));
  return code;
}

/** Deflate packs at most about 1,000 to 1, so the limit on the link limits the text too. @param {string} code */
async function fromCode(code) {
  if (code.length > LONGEST_LINK) throw new Error(t("share.oversized", { limit: LONGEST_LINK }));
  const text = await fromLinkCode(code).catch(() => null);
  if (text === null) throw new Error(t("share.damaged"));
  return text;
}

/** @param {unknown} a @param {unknown} b */
const haveSameJson = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** What a link to a built-in scene need not say: its settings, and the defaults of the learner that it names. @param {{settings: Settings}} scene @param {string | null} learner */
const impliedSettings = ({ settings }, learner) => ({ ...settings, ...boot.learner_defaults[learner ?? ""] });

/** The fragment for what is on screen. */
export async function linkFragment() {
  const saved = savedScene();
  const { name, course, carried, settings, view, show } = saved;
  const original =
    name && !carried && haveSameJson(show, SHOWN_BY_DEFAULT) && (await fetchBuiltInScene(name).catch(() => null));
  /** @param {import("./types.js").Scene} scene */
  const samplesOf = ({ x, y, picture_width }) => [x, y, picture_width];
  if (!original || !haveSameJson([view, samplesOf(saved)], [original.view, samplesOf(original.scene)]))
    return `z=${await toCode(JSON.stringify(saved))}`;
  const changed = /** @type {(keyof Settings)[]} */ (Object.keys(settings))
    .filter((key) => !haveSameJson(settings[key], impliedSettings(original.scene, settings.learner)[key]))
    .map((key) => [key, settings[key]]);
  const details = /** @type {(keyof typeof DEFAULT_DETAILS)[]} */ (Object.keys(DEFAULT_DETAILS))
    .filter((key) => saved[key] !== DEFAULT_DETAILS[key])
    .map((key) => [key, saved[key]]);
  const parts = [
    ["scene", name],
    ...(course ? [["course", course]] : []),
    ...changed,
    ...details,
    ["v", saved.version],
  ];
  return parts.map(([key, value]) => `${key}=${String(value).replaceAll("+", "")}`).join("&");
}

/** @param {string} hash Without its "#". */
async function linkedScene(hash) {
  const { z, scene: name, course, v = "1", ...given } = Object.fromEntries(new URLSearchParams(hash));
  if (z !== undefined) return readScene(await fromCode(z));
  if (!Object.hasOwn(boot.scenes, name))
    throw new Error(t(name === undefined ? "share.damaged" : "share.bad_field", { field: "scene" }));
  const values = Object.entries(given).map(([key, text]) => [
    key,
    (key === "start" && text !== LEAST_SQUARES) || key === "first_picks"
      ? text.split(",").map(linkValue)
      : linkValue(text),
  ]);
  const { scene, view } = await fetchBuiltInScene(name);
  const details = Object.fromEntries(values.filter(([key]) => Object.hasOwn(DEFAULT_DETAILS, key)));
  const changed = Object.fromEntries(values.filter(([key]) => !Object.hasOwn(DEFAULT_DETAILS, key)));
  const settings = { ...impliedSettings(scene, changed.learner), ...changed };
  return readScene(
    JSON.stringify({ ...SCENE_FORMAT, version: linkValue(v), ...scene, course, settings, view, ...details }),
  );
}

const momentFields = () => Object.values(momentOnScreen());

/** @type {unknown[] | null} What the address bar's fragment stands for. */
let linkedMoment = null;

const LAST_LINK = "perceptron-lab.link";

/** The first edit removes the link from the address bar, so it is also kept in the history entry, for Back. @param {string} link */
function noteLink(link) {
  noteInHistory({ link });
  tabStorage.set(LAST_LINK, link);
}

/** If so, the scene in this tab's storage came from the other link, and this entry's link must be opened again. */
function isBackFromAnotherLink() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type !== "reload" && historyEntry().link !== tabStorage.get(LAST_LINK);
}

/** A link to what is on screen, which also stays in the address bar until something changes. It names no language. */
export async function linkHere() {
  const activity = currentActivity();
  const [then, hash] = [momentFields(), await (activity ? activity.link() : linkFragment())];
  editAddress((url) => Object.assign(url, { hash }));
  if (!activity) {
    noteLink(hash);
    linkedMoment = then;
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
  if (activityNamedIn(failedLink)) navigateTo(failedLink.slice(1)); // an activity that fails leaves the address
  if (location.hash) attempt(followLink);
}

/** Open the link in the address bar, or the one that was there before the first edit. */
async function openLink() {
  dropTrailingPunctuation();
  const page = activityNamedIn(location.hash);
  if (page) return showPage(page, new URLSearchParams(location.hash.slice(1)));
  if (currentActivity() && !location.hash) return showPage(userState().page); // Back, to where the user's scene waits
  const link = location.hash.slice(1) || historyEntry().link;
  if (!link) return;
  noteLink(link);
  linkedMoment = null;
  try {
    // A link does not wait for Python to load: its points show at once, and their run follows.
    await openScene(
      linkedScene(link).then(async (saved) => ((await isServiceReady()) ? checkedByServer(saved) : saved)),
    );
  } finally {
    linkedMoment = momentFields();
  }
}

/** Reload in another language. An embedded page has no storage, so its scene is kept in the history entry. @param {string} language */
export function reloadIn(language) {
  editAddress(({ searchParams }) => searchParams.set("lang", language));
  if (isEmbedded) noteInHistory({ moment: JSON.stringify(savedScene(userState())) });
  location.reload();
}

/** Open what the address stands for, as the page starts. */
export async function openAddress() {
  dropTrailingPunctuation();
  const { moment } = historyEntry();
  if (moment) {
    noteInHistory({ moment: undefined });
    await openScene(Promise.resolve(readScene(moment)));
  } else if (!activityNamedIn(location.hash) && (location.hash || isBackFromAnotherLink())) await followLink();
}

/** An activity opens last, over the user's own scene. */
export const openActivity = async () => activityNamedIn(location.hash) && followLink();

export function startAddressBar() {
  listen(() => {
    if (currentActivity()) linkedMoment = null;
    if (!linkedMoment || same(linkedMoment, momentFields()) || isEmbedded) return;
    linkedMoment = null;
    editAddress((url) => Object.assign(url, { hash: "" }));
  });
  addEventListener("popstate", () => attempt(followLink)); // Back, Forward, or a link entered over this one
}
