/** The header: the choice of page, Help and the language. */
import { reloadIn } from "../model/address-bar.js";
import { change, state, view } from "../model/store.js";
import { byId, control, onPress, press } from "../ui/dom.js";

export function startHeader() {
  onPress("page", (page) => change({ page, playing: false }));
  view(
    () => [state.page],
    () => {
      document.body.dataset.showing = state.page;
      press("page", state.page);
      byId("all-settings").toggleAttribute("open", state.page === "experiments");
    },
  );
  byId("help-open").onclick = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  control("language").onchange = () => reloadIn(control("language").value);
}
