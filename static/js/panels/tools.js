/** The left column's tools, data sets and view controls. */
import { builtIn, open, randomData } from "../model/datasets.js";
import { clear, redo, undo } from "../model/edits.js";
import { change, state, view } from "../model/store.js";
import { fitView, zoom } from "../plot/plane.js";
import { all, byId, control, fill, onPress, press } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { parseNumber } from "../ui/numbers.js";
import { rich } from "../ui/words.js";

function startEditing() {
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

function startData() {
  const choice = control("scene");
  choice.onchange = async () => {
    await attempt(() => open(builtIn(choice.value)));
    choice.value = state.scene.name ?? "";
  };
  view(
    () => [state.scene.name],
    () => {
      const { name } = state.scene;
      choice.value = name ?? "";
      fill(byId("scene-note"), name && rich(`scene.${name}.note`));
    },
  );

  const form = byId("random");
  byId("random-toggle").onclick = () => {
    form.hidden = !form.hidden;
    byId("random-toggle").ariaExpanded = String(!form.hidden);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => {
      const seed = control("random-seed");
      if (event.submitter?.id === "random-another") seed.value = String(parseNumber(seed.value) + 1);
      const recipe = all("input", form).map(({ name, value }) => [name, parseNumber(value)]);
      return open(randomData(Object.fromEntries(recipe)));
    });
  };
}

function startView() {
  const boxes = all("[data-show]");
  for (const box of boxes) {
    box.onchange = () => change({ show: { ...state.show, [box.dataset.show ?? ""]: box.checked } });
  }
  byId("zoom-in").onclick = () => zoom(1 / 1.5);
  byId("zoom-out").onclick = () => zoom(1.5);
  byId("fit").onclick = fitView;
  view(
    () => [state.show, state.scene.maker],
    () => {
      for (const box of boxes) box.checked = state.show[box.dataset.show ?? ""];
      byId("show-maker").hidden = state.scene.maker === null;
    },
  );
}

export function startTools() {
  startEditing();
  startData();
  startView();
}
