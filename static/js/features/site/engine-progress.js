/** On a static site: loads Python behind the first picture, says how far it is, and then keeps the site for offline use. */
import { retryLink } from "../../app/address-bar.js";
import { engine, site, startEngine } from "../../app/engine.js";
import { loadStyles } from "../../app/on-demand.js";
import { state } from "../../app/store.js";
import { retry } from "../../app/sync.js";
import { loadPlotly } from "../../plot/stage.js";
import { t } from "../../ui/catalogue.js";
import { button, make } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

const words = make("span", { role: "status" });
const bar = make("progress", { max: site.worker.bytes, ariaLabel: t("site.loading") });
const again = button(t("offer.retry"), () => {
  startEngine();
  retry();
  retryLink();
});
const strip = make("aside", { id: "engine", hidden: true, ariaLabel: t("site.name") }, words, bar, again);

function draw() {
  const { phase, loaded, failure } = engine;
  const isDownloading = loaded < site.worker.bytes;
  const sentence = t(phase === "failed" ? failure : isDownloading ? "site.loading" : "site.starting");
  if (words.textContent !== sentence) words.textContent = sentence;
  // Nothing tells how far Python has got with starting, so the bar then shows no share.
  if (isDownloading) bar.value = loaded;
  else bar.removeAttribute("value");
  strip.dataset.phase = phase;
  strip.hidden = phase === "unasked" || phase === "ready";
  [bar.hidden, again.hidden] = [phase === "failed", phase !== "failed"];
}

/** Plain http has no service workers, and a private window may refuse one. The site then needs the network. */
const keepForOffline = () => navigator.serviceWorker?.register("service-worker.js").catch(() => null);

export function startEngineProgress() {
  loadStyles("site")
    .catch(() => null) // it can be read without them
    .then(() => document.body.append(strip));
  render(draw);
  render(() => {
    if (engine.phase === "unasked" && state.isStarted) loadPlotly().then(startEngine, startEngine);
    if (engine.phase === "ready") keepForOffline();
  });
}
