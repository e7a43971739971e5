/** What the page opens on: what this tab or the last visit had kept, then the link in its address, or else the first scene. */
import { messageOf, notify } from "../ui/notice.js";
import { openActivity, openAddress, startAddressBar } from "./address-bar.js";
import { builtIn, openScene } from "./datasets.js";
import { adoptPoints, reopenLastScene, startOwnPoints } from "./own-points.js";
import { restoreDesk, restoreScene, startStorage } from "./storage.js";
import { change, state } from "./store.js";

export async function startOpening() {
  const blank = state.scene;
  /** @type {string[]} One failure neither stops the rest nor hides another. */
  const failures = [];
  /** @param {unknown} error */
  const note = (error) => failures.push(messageOf(error));
  startOwnPoints();
  await restoreScene().catch(note);
  if (state.scene === blank) await reopenLastScene().catch(note);
  else adoptPoints(); // a tab does not note whose its points were
  await restoreDesk().catch(note);
  startStorage();
  await openAddress().catch(note);
  if (state.scene === blank) await openScene(builtIn("first")).catch(note);
  change({ past: state.past.filter((moment) => moment.scene !== blank) });
  await openActivity().catch(note);
  if (failures.length) notify([[...new Set(failures)].join(" ")]);
  change({ isStarted: true });
  startAddressBar();
}
