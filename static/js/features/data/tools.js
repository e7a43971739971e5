/** The plot's controls: the editing tools with Undo, Redo and Clear, what the plot shows, and its zoom. */
import { clearScene } from "../../app/datasets.js";
import { startPressGuard } from "../../app/rendering.js";
import { currentMode, openTab } from "../../app/selectors.js";
import { change, setMode, state } from "../../app/store.js";
import { redo, undo } from "../../app/undo.js";
import { fitView, showsMargin, zoom } from "../../app/viewport.js";
import { all, byId, control, markPressed, onPress } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

export function startTools() {
  startPressGuard();
  onPress("tool", (tool) => {
    setMode("watch"); // in the other modes, a press on the plot edits nothing
    change({ tool });
  });
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("clear").onclick = clearScene;
  render(() => {
    markPressed("tool", currentMode() === "watch" ? state.tool : "");
    control("undo").disabled = state.past.length === 0;
    control("redo").disabled = state.future.length === 0;
  });
}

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
