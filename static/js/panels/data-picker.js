/** The built-in scenes and the form for random data. */
import { builtIn, openScene, randomData } from "../model/datasets.js";
import { state, view } from "../model/store.js";
import { rich } from "../ui/catalogue.js";
import { all, byId, control, fill } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { parseNumber } from "../ui/number-input.js";

export function startDataPicker() {
  const choice = control("scene");
  choice.onchange = async () => {
    await attempt(() => openScene(builtIn(choice.value)));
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
      return openScene(randomData(Object.fromEntries(recipe)));
    });
  };
}
