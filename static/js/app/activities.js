/** Pages whose code loads on first use, and which borrow the store. A fragment that begins with one's name opens it. */
import { listen } from "../ui/reactive.js";
import { giveBack, showBorrowed } from "./borrowing.js";
import { moment } from "./edits.js";
import { change, state } from "./store.js";

/**
 * @typedef {object} Activity What its module exports.
 * @property {() => Promise<unknown>} prepare Fetches its sentences and styles, before anything on screen changes.
 * @property {(link: URLSearchParams | null) => unknown} open Without a link, it opens where the user left it.
 * @property {() => void} leave
 * @property {() => string | Promise<string>} link The fragment for what is on screen.
 */

/** @type {Map<string, () => Promise<Activity>>} */
const loaders = new Map();
/** @type {{page: string, activity: Activity} | null} */
let current = null;
let latest = 0;

/** @param {string} page @param {() => Promise<Activity>} load */
export const addActivity = (page, load) => loaders.set(page, load);

export const currentActivity = () => current?.activity;

/** @param {string} hash */
export const activityIn = (hash) => [...loaders.keys()].find((page) => hash.split(/[#=&]/)[1] === page);

/** Make this fragment the address, so that the browser's Back returns to the last one. @param {string} fragment */
export function visit(fragment) {
  if (location.hash.slice(1) === fragment) return;
  history.pushState(history.state, "", Object.assign(new URL(location.href), { hash: fragment }));
}

/** Of several asked for while one loads, the last is shown. @param {string} page @param {URLSearchParams | null} link */
export async function showPage(page, link = null) {
  const mine = ++latest;
  const activity = await loaders.get(page)?.();
  await activity?.prepare();
  if (mine !== latest) return;
  if (!activity) return change({ page, playing: false });
  if (current?.page !== page) {
    current?.activity.leave();
    current = null;
    showBorrowed(moment());
    current = { page, activity };
    change({ page });
  }
  await activity.open(link);
}

// However the page came to change, the activity ends and the user's work comes back.
listen(() => {
  const { page } = state;
  if (!current || current.page === page) return;
  const { activity } = current;
  const isStillInAddress = activityIn(location.hash) === current.page;
  current = null;
  activity.leave();
  giveBack();
  change({ page });
  if (isStillInAddress) visit("");
});
