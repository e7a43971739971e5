/** What the plot shows, and its zoom buttons. */
import { openTab } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { fitView, showsMargin, zoom } from "../../app/viewport.js";
import { all, byId } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

export function startViewControls() {
  const boxes = all("[data-show]");
  for (const box of boxes) {
    box.onchange = () => change({ show: { ...state.show, [box.dataset.show ?? ""]: box.checked } });
  }
  byId("zoom-in").onclick = () => zoom(1 / 1.5);
  byId("zoom-out").onclick = () => zoom(1.5);
  byId("fit").onclick = fitView;
  render(() => {
    for (const box of boxes) box.checked = state.show[box.dataset.show ?? ""];
    Object.assign(all("[data-show=margin]")[0], { checked: showsMargin(), disabled: openTab() === "proof" });
    byId("show-maker").hidden = state.scene.maker === null;
  });
}
