/** The built-in scenes, the user's earlier points, and the form for random data. */
/** @import {Recent} from "../../app/recent-scenes.js" */
/** @import {Moment} from "../../app/types.js" */
import { withChosenCourse } from "../../app/courses.js";
import { fetchBuiltInScene, fetchRandomScene, openScene } from "../../app/datasets.js";
import { Refusal } from "../../app/service.js";
import { state } from "../../app/store.js";
import { rich, t } from "../../ui/catalogue.js";
import { all, byId, control, fill, make } from "../../ui/dom.js";
import { attempt, explainField, messageOf } from "../../ui/notice.js";
import { parseNumber, parseWhole } from "../../ui/number-input.js";
import { render, watch } from "../../ui/reactive.js";
import { earlierPoints, recentRevision, reopen } from "./own-points.js";

/** Points that are picked here follow the chosen course. @param {Promise<Moment>} request */
const openPicked = (request) =>
  openScene(request.then((moment) => ({ ...moment, scene: withChosenCourse(moment.scene) })));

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
    await openPicked(fetchRandomScene(recipe));
    explainField(byId("random-remark"), null);
  } catch (error) {
    const refused = error instanceof Refusal && byId(`random-${error.reply?.error.field}`);
    explainField(byId("random-remark"), reading || refused || byId("random-buttons"), messageOf(error));
  }
}

/** Such as "iris.csv · 100 points · Mar 3, 2:05 PM". @param {Recent} recent */
function optionFor({ key, time, scene }) {
  const when = new Date(time).toLocaleString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const parts = [scene.source?.file, t("storage.points", { n: scene.y.length }), when];
  return make("option", { value: key }, parts.filter(Boolean).join(" · "));
}

export function startDataPicker() {
  const choice = control("scene");
  const group = make("optgroup", { label: t("storage.earlier") });
  /** @type {Recent[]} */
  let earlier = [];
  function listEarlier() {
    earlier = earlierPoints();
    fill(group, ...earlier.map(optionFor));
    if (earlier.length === 0) group.remove();
    else if (!group.isConnected) choice.append(group);
    choice.value = state.scene.name ?? "";
  }
  watch(recentRevision, listEarlier);
  watch(() => state.loaded, listEarlier);
  choice.onchange = async () => {
    const recent = earlier.find(({ key }) => key === choice.value);
    await attempt(() => (recent ? reopen(recent) : openPicked(fetchBuiltInScene(choice.value))));
    choice.value = state.scene.name ?? "";
  };
  render(() => {
    const { name } = state.scene;
    choice.value = name ?? "";
    fill(byId("scene-note"), name && rich(`scene.${name}.note`));
  });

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
