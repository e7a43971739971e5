/** An activity is the lesson, the exercises or slides: a page that loads on first use and shows its own scenes. `#<its name>` opens it. */
import { LatestRequest } from "../ui/async.js";
import { listen } from "../ui/reactive.js";
import { restoreUserState, showBorrowed } from "./borrowing.js";
import { change, state } from "./store.js";
import { currentMoment } from "./undo.js";

/**
 * @typedef {object} Activity What its module exports.
 * @property {(link: URLSearchParams | null) => Promise<unknown>} [prepare] Fetches what it needs, before anything on screen changes.
 * @property {(link: URLSearchParams | null) => unknown} open Without a link, it opens where the user left it.
 * @property {() => void} leave
 * @property {() => string | Promise<string>} link The fragment for what is on screen.
 */

/** @type {Map<string, () => Promise<Activity>>} */
const loaders = new Map();
/** @type {{page: string, activity: Activity} | null} */
let current = null;
const latest = new LatestRequest();

/** @param {string} page @param {() => Promise<Activity>} load */
export const addActivity = (page, load) => loaders.set(page, load);

export const currentActivity = () => current?.activity;

/** @param {string} hash */
export const activityNamedIn = (hash) => [...loaders.keys()].find((page) => hash.split(/[#=&]/)[1] === page);

/** Make this fragment the address, so that the browser's Back returns to the last one. @param {string} fragment */
export function navigateTo(fragment) {
  if (location.hash.slice(1) === fragment) return;
  history.pushState(history.state, "", Object.assign(new URL(location.href), { hash: fragment }));
}

/** If several pages are asked for while one is loading, the last is shown. @param {string} page @param {URLSearchParams | null} link */
export function showPage(page, link = null) {
  async function prepare() {
    const activity = await loaders.get(page)?.();
    await activity?.prepare?.(link);
    return activity;
  }
  return latest.run(prepare, (activity) => switchTo(page, activity, link));
}

/** @param {string} page @param {Activity | undefined} activity @param {URLSearchParams | null} link */
async function switchTo(page, activity, link) {
  if (!activity) return change({ page, playing: false });
  if (current?.page !== page) {
    current?.activity.leave();
    current = null;
    showBorrowed(currentMoment());
    current = { page, activity };
    change({ page });
  }
  await activity.open(link);
}

/** However the page came to change, the activity ends and the user's work comes back. */
function endIfLeft() {
  const { page } = state;
  if (!current || current.page === page) return;
  const { activity } = current;
  const isStillInAddress = activityNamedIn(location.hash) === current.page;
  current = null;
  activity.leave();
  restoreUserState();
  change({ page });
  if (isStillInAddress) navigateTo("");
}

export const startActivities = () => listen(endIfLeft);
