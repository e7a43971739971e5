/** The editing tools, with Undo, Redo and Clear. */
import { clear, redo, undo } from "../model/edits.js";
import { change, state, view } from "../model/store.js";
import { byId, control, onPress, press } from "../ui/dom.js";
import { steadyColumn } from "./steady-column.js";

export function startTools() {
  steadyColumn();
  onPress("tool", (tool) => change({ tool }));
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  byId("clear").onclick = clear;
  view(
    () => [state.tool, state.past, state.future],
    () => {
      press("tool", state.tool);
      control("undo").disabled = state.past.length === 0;
      control("redo").disabled = state.future.length === 0;
    },
  );
}
