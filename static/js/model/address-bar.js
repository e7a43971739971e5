/** Keeps the fragment in the address bar and the moment on screen in step. */
import { same } from "../math/memo.js";
import { isEmbedded, readdress } from "../ui/address.js";
import { attempt } from "../ui/notice.js";
import { openScene } from "./datasets.js";
import { linkedScene, linkFragment } from "./links.js";
import { vetted } from "./saved-scene.js";
import { listen, state } from "./store.js";

const pictured = () => [state.scene, state.step, state.view, state.show, state.tab];

/** @type {unknown[] | null} What the address bar's fragment stands for. */
let linked = null;

/** Put the present moment in the address bar, where it stays until something changes. */
export async function linkHere() {
  const [then, hash] = [pictured(), await linkFragment()];
  readdress((url) => Object.assign(url, { hash }));
  linked = then;
  return location.href;
}

export async function followLink() {
  linked = null;
  try {
    await openScene(linkedScene(location.hash.slice(1)).then(vetted));
  } finally {
    linked = pictured();
  }
}

export function startAddressBar() {
  listen(() => {
    if (!linked || same(linked, pictured()) || isEmbedded) return;
    linked = null;
    readdress((url) => Object.assign(url, { hash: "" }));
  });
  addEventListener("hashchange", () => location.hash && attempt(followLink));
}
