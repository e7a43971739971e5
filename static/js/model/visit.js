/** What the page opens on, and keeping it through a reload. Each tab has its own storage. */
import { attempt, notify } from "../ui/notice.js";
import { messageOf } from "./api.js";
import { builtIn, open } from "./datasets.js";
import { read, tried, written } from "./format.js";
import { followed, fragment } from "./links.js";
import { change, listen, same, state } from "./store.js";

const SCENE = "perceptron-lab.scene";
const DESK = "perceptron-lab.desk";
/** A page that embeds two labs would have them share one storage, so an embedded lab keeps nothing. */
const isEmbedded = window !== window.top;

const pictured = () => [state.scene, state.step, state.view, state.show, state.tab];

/** @type {unknown[] | null} What the address bar's fragment stands for. */
let linked = null;

/** Change the address without a reload. @param {(url: URL) => void} edit */
export function readdress(edit) {
  const url = new URL(location.href);
  edit(url);
  history.replaceState(null, "", url);
}

/** Put the present moment in the address bar, where it stays until something changes. */
export async function linkHere() {
  const [then, hash] = [pictured(), await fragment()];
  readdress((url) => Object.assign(url, { hash }));
  linked = then;
  return location.href;
}

async function follow() {
  linked = null;
  try {
    await open(followed(location.hash.slice(1)).then(tried));
  } finally {
    linked = pictured();
  }
}

/** Says whether all could be kept. The scene goes first, since the experiments may not fit. */
function keep() {
  const { page, speed, tool, experiments } = state;
  try {
    sessionStorage.removeItem(DESK);
    sessionStorage.setItem(SCENE, JSON.stringify(written()));
    sessionStorage.setItem(DESK, JSON.stringify({ page, speed, tool, experiments }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
function kept(key) {
  try {
    return isEmbedded ? null : sessionStorage.getItem(key);
  } catch {
    return null; // the browser is set to refuse storage
  }
}

export async function startVisit() {
  const [scene, desk, blank] = [kept(SCENE), kept(DESK), state.scene];
  if (scene) await attempt(() => open(Promise.resolve(read(scene))));
  if (desk) await attempt(() => change(JSON.parse(desk)));
  if (location.hash) await attempt(follow);
  if (state.scene === blank) await open(builtIn("first")).catch((error) => notify([messageOf(error)]));
  change({ past: state.past.filter((moment) => moment.scene !== blank), isStarted: true });

  listen(() => {
    if (!linked || same(linked, pictured()) || isEmbedded) return;
    linked = null;
    readdress((url) => Object.assign(url, { hash: "" }));
  });
  addEventListener("hashchange", () => location.hash && attempt(follow));
  if (isEmbedded) return;
  addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault()); // which asks before leaving
}
