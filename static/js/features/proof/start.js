/** The Proof tab, whose code and sentences load when it is first opened. */
import { onDemand } from "../../app/on-demand.js";
import { openTab } from "../../app/selectors.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, fill } from "../../ui/dom.js";
import { watch } from "../../ui/reactive.js";

const loadProof = onDemand(["proof"], () => import("./tab.js"));

async function load() {
  try {
    await loadProof();
  } catch {
    fill(byId("proof-absence"), t("error.server_down"), " ", button(t("offer.retry"), load));
  }
}

export function startProofTab() {
  watch(openTab, (tab) => tab === "proof" && load());
}
