/** Notices that the site has been built again since this tab loaded it. The files that it loads late may then be gone. */
import { site } from "../../app/engine.js";
import { observable } from "../../ui/reactive.js";

const MINUTES = 10; // between checks

const [status, setStatus] = observable({ exists: false });

export const newerBuild = status;

/** Offline, or on a host that is failing, nothing is known, so nothing changes. */
export async function checkForNewerBuild() {
  const published = await fetch("build.json", { cache: "no-store" })
    .then((response) => response.json())
    .catch(() => null);
  if (published?.build) setStatus({ exists: published.build !== site.build });
}

export function watchForNewerBuild() {
  const checkIfSeen = () => document.hidden || checkForNewerBuild();
  document.addEventListener("visibilitychange", checkIfSeen);
  navigator.serviceWorker?.addEventListener("controllerchange", checkForNewerBuild);
  setInterval(checkIfSeen, MINUTES * 60_000);
}
