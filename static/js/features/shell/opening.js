/** What the page opens on: what this tab or the last visit had kept, then the link in its address, or else the first scene. */

import { openActivity, openAddress, startAddressBar } from "../../app/address-bar.js";
import { builtIn, openScene } from "../../app/datasets.js";
import { adoptPoints, reopenLastScene, startOwnPoints } from "../../app/own-points.js";
import { change, state } from "../../app/store.js";
import { messageOf, notify } from "../../ui/notice.js";
import { restoreDesk, restoreScene, startStorage } from "./storage.js";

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
