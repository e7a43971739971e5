/** The presentation view: `?present`, `?present=proof` or `?present=mistakes`. */
import { linkHere } from "../model/address-bar.js";
import { change, state } from "../model/store.js";
import { isEmbedded, readdress } from "../ui/address.js";
import { byId, control, onPress } from "../ui/dom.js";

/** @param {string | null} panel */
function present(panel) {
  const presenting = panel === null || ["proof", "mistakes"].includes(panel) ? panel : "";
  if (presenting === null) delete document.documentElement.dataset.presenting;
  else document.documentElement.dataset.presenting = presenting;
  change({ presenting, page: presenting === null ? state.page : "playground" });
}

/** @param {string | null} panel */
function choose(panel) {
  present(panel);
  readdress(({ searchParams }) =>
    panel === null ? searchParams.delete("present") : searchParams.set("present", panel),
  );
  // The address bar then holds the link for a course page. A scene too large for one is presented all the same.
  if (panel !== null) linkHere().catch(() => {});
}

export function startPresentation() {
  present(new URLSearchParams(location.search).get("present"));
  onPress("present", choose);
  byId("leave").onclick = () => choose(null);
  byId("leave").hidden = isEmbedded;
  control("by-beats").onchange = () => change({ byBeats: control("by-beats").checked });
}
