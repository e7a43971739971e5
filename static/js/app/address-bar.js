/** Keeps the fragment in the address bar and the moment on screen in step. */
import { same } from "../math/memo.js";
import { dropTrailingPunctuation, entry, isEmbedded, noteInEntry, readdress } from "../ui/address.js";
import { attempt } from "../ui/notice.js";
import { listen } from "../ui/reactive.js";
import { activityIn, currentActivity, showPage, visit } from "./activities.js";
import { ownState } from "./borrowing.js";
import { openScene } from "./datasets.js";
import { linkedScene, linkFragment } from "./links.js";
import { momentOnScreen } from "./moment.js";
import { readScene, savedScene, vetted } from "./saved-scene.js";
import { isServiceReady } from "./service.js";

const pictured = () => Object.values(momentOnScreen());

/** @type {unknown[] | null} What the address bar's fragment stands for. */
let linked = null;

const LAST_LINK = "perceptron-lab.link";

/** The first change takes a link out of the address, and Back still needs it. @param {string} link */
function noteLink(link) {
  noteInEntry({ link });
  try {
    if (!isEmbedded) sessionStorage.setItem(LAST_LINK, link);
  } catch {} // the browser is set to refuse storage
}

/** Then the scene that this tab has kept is the other link's, not this entry's. */
function isBackFromAnotherLink() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "reload") return false;
  try {
    return entry().link !== sessionStorage.getItem(LAST_LINK);
  } catch {
    return true;
  }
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
