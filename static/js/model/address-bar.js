/** Keeps the fragment in the address bar and the moment on screen in step. */
import { same } from "../math/memo.js";
import { entry, isEmbedded, noteInEntry, readdress } from "../ui/address.js";
import { attempt } from "../ui/notice.js";
import { openScene } from "./datasets.js";
import { linkedScene, linkFragment } from "./links.js";
import { readScene, savedScene, vetted } from "./saved-scene.js";
import { listen, state } from "./store.js";

const pictured = () => [state.scene, state.step, state.view, state.show, state.tab];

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
  try {
    return entry().link !== sessionStorage.getItem(LAST_LINK);
  } catch {
    return true;
  }
}

/** Put the present moment in the address bar until something changes. The link leaves the language to its reader. */
export async function linkHere() {
  const [then, hash] = [pictured(), await linkFragment()];
  readdress((url) => Object.assign(url, { hash }));
  noteLink(hash);
  linked = then;
  const link = new URL(location.href);
  link.searchParams.delete("lang");
  return link.href;
}

/** Open the link that the address has, or had before a change. */
async function followLink() {
  const link = location.hash.slice(1) || entry().link;
  if (!link) return;
  noteLink(link);
  linked = null;
  try {
    await openScene(linkedScene(link).then(vetted));
  } finally {
    linked = pictured();
  }
}

/** An embedded page has no storage, so its moment goes through the reload in its entry. @param {string} language */
export function reloadIn(language) {
  readdress(({ searchParams }) => searchParams.set("lang", language));
  if (isEmbedded) noteInEntry({ moment: JSON.stringify(savedScene()) });
  location.reload();
}

/** Open what the address stands for, as the page starts. */
export async function openAddress() {
  const { moment } = entry();
  if (moment) {
    noteInEntry({ moment: undefined });
    await openScene(Promise.resolve(readScene(moment)));
  } else if (location.hash || isBackFromAnotherLink()) await followLink();
}

export function startAddressBar() {
  listen(() => {
    if (!linked || same(linked, pictured()) || isEmbedded) return;
    linked = null;
    readdress((url) => Object.assign(url, { hash: "" }));
  });
  addEventListener("popstate", () => attempt(followLink)); // Back, Forward, or a link entered over this one
}
