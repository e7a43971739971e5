/** The Proof tab, whose code and sentences load when it is first opened. */
import { loadCode } from "../../app/on-demand.js";
import { openTab } from "../../app/selectors.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, fill } from "../../ui/dom.js";
import { watch } from "../../ui/reactive.js";

let isStarted = false;

async function load() {
  try {
    const { startProof } = await loadCode("proof", () => import("./tab.js"));
    if (!isStarted) startProof();
    isStarted = true;
  } catch {
    fill(byId("proof-absence"), t("error.server_down"), " ", button(t("offer.retry"), load));
  }
}

export function startProofTab() {
  watch(openTab, (tab) => tab === "proof" && !isStarted && load());
}
