/** On a static site: loads Python behind the first picture, says how far it is, and then keeps the site for offline use. */
import { retryLink } from "../../app/address-bar.js";
import { engine, site, startEngine } from "../../app/engine.js";
import { loadStyles } from "../../app/on-demand.js";
import { isAwaitingRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { retry } from "../../app/sync.js";
import { loadPlotly } from "../../plot/stage.js";
import { loadOnce } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { button, make } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";
import { checkForNewerBuild, newerBuild, watchForNewerBuild } from "./newer-build.js";

const words = make("span", { role: "status" });
const bar = make("progress", { max: site.worker.bytes, ariaLabel: t("site.loading") });
const again = button(t("offer.retry"), () => {
  startEngine();
  retry();
  retryLink();
});
const reload = button(t("site.reload"), () => location.reload());
const strip = make("aside", { id: "engine", hidden: true, ariaLabel: t("site.name") }, words, bar, again, reload);

function draw() {
  const { phase, loaded, failure } = engine;
  const isDownloading = loaded < site.worker.bytes;
  const progress = phase === "failed" ? failure : isDownloading ? "site.loading" : "site.starting";
  const sentence = t(newerBuild.exists ? "site.newer" : progress);
  if (words.textContent !== sentence) words.textContent = sentence;
  // Nothing tells how far Python has got with starting, so the bar then shows no share.
  if (isDownloading) bar.value = loaded;
  else bar.removeAttribute("value");
  strip.dataset.phase = phase;
  strip.hidden = !newerBuild.exists && (phase === "unasked" || phase === "ready");
  bar.hidden = phase !== "loading";
  again.hidden = phase !== "failed" || newerBuild.exists;
  reload.hidden = !newerBuild.exists;
}

/** Until Plotly comes the canvas draws the plot, so it need not take the line or the processor from a first run. */
const loadTheRest = loadOnce(async () => {
  await loadPlotly().catch(() => null);
  // Plain http has no service workers, and a private window may refuse one. The site then needs the network.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
});

export function startEngineProgress() {
  loadStyles("site")
    .catch(() => null) // it can be read without them
    .then(() => document.body.append(strip));
  render(draw);
  render(() => engine.phase === "unasked" && state.isStarted && startEngine());
  render(() => engine.phase === "ready" && !isAwaitingRun() && loadTheRest());
  render(() => engine.phase === "failed" && loadPlotly().catch(() => null));
  render(() => engine.phase === "failed" && checkForNewerBuild());
  watchForNewerBuild();
}
