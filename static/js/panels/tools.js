/** The editing tools, with Undo, Redo and Clear. */
import { clear, redo, undo } from "../model/edits.js";
import { currentMode, setMode } from "../model/mode.js";
import { change, state, view } from "../model/store.js";
import { byId, control, onPress, press } from "../ui/dom.js";
import { steadyColumn } from "./steady-column.js";

export function startTools() {
  steadyColumn();
  onPress("tool", (tool) => {
    setMode("watch"); // in the other modes, a press on the plot edits nothing
    change({ tool });
  });
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("clear").onclick = clear;
  view(
    () => [state.tool, currentMode(), state.past, state.future],
    () => {
      press("tool", currentMode() === "watch" ? state.tool : "");
      control("undo").disabled = state.past.length === 0;
      control("redo").disabled = state.future.length === 0;
    },
  );
}
