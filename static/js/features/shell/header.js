/** The header: the choice of page, Help and the language. */
import { showPage } from "../../app/activities.js";
import { reloadIn } from "../../app/address-bar.js";
import { state } from "../../app/store.js";
import { byId, control, onPress, press } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";

export function startHeader() {
  onPress("page", (page) => attempt(() => showPage(page)));
  render(() => {
    document.body.dataset.showing = state.page;
    press("page", state.page === "practice" ? "learn" : state.page);
    byId("all-settings").toggleAttribute("open", state.page === "experiments");
  });
  byId("help-open").onclick = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  control("language").onchange = () => reloadIn(control("language").value);
}
