/** The built-in scenes and the form for random data. */
import { builtIn, openScene, randomData } from "../model/datasets.js";
import { Refusal } from "../model/service.js";
import { state, view } from "../model/store.js";
import { rich } from "../ui/catalogue.js";
import { all, byId, control, fill } from "../ui/dom.js";
import { explain } from "../ui/field-note.js";
import { attempt, messageOf } from "../ui/notice.js";
import { parseNumber, parseWhole } from "../ui/number-input.js";

/** @param {HTMLInputElement} field */
function read({ dataset, checked, value }) {
  return dataset.type === "boolean" ? checked : dataset.type === "integer" ? parseWhole(value) : parseNumber(value);
}

/** @param {boolean} isAnother With the next seed. */
async function makeRandom(isAnother) {
  /** @type {Record<string, number | boolean>} */
  const recipe = {};
  /** @type {HTMLElement | null} */
  let reading = null;
  try {
    for (const field of all("#random input")) {
      reading = field;
      recipe[field.name] = read(field);
    }
    reading = null;
    recipe.seed = Number(recipe.seed) + Number(isAnother);
    control("random-seed").value = String(recipe.seed);
    await openScene(randomData(recipe));
    explain(byId("random-remark"), null);
  } catch (error) {
    const refused = error instanceof Refusal && byId(`random-${error.reply?.error.field}`);
    explain(byId("random-remark"), reading || refused || byId("random-buttons"), messageOf(error));
  }
}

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
    makeRandom(event.submitter?.id === "random-another");
  };
}
