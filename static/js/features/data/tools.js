/** The editing tools, with Undo, Redo and Clear. */
import { clear, redo, undo } from "../../app/edits.js";
import { currentMode, setMode } from "../../app/mode.js";
import { steadyColumn } from "../../app/steady-column.js";
import { change, state } from "../../app/store.js";
import { byId, control, onPress, press } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

export function startTools() {
  steadyColumn();
  onPress("tool", (tool) => {
    setMode("watch"); // in the other modes, a press on the plot edits nothing
    change({ tool });
  });
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("clear").onclick = clear;
  render(() => {
    press("tool", currentMode() === "watch" ? state.tool : "");
    control("undo").disabled = state.past.length === 0;
    control("redo").disabled = state.future.length === 0;
  });
}
