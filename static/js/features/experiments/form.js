/** The Experiments page's form. */
/** @import {Settings} from "../../ui/boot.js" */
import { isRandom } from "../../app/declarations.js";
import { changeSettings } from "../../app/edits.js";
import { hasMeaning } from "../../app/needs.js";
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, control, fill, onPress } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { messageOf } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";
import { inMemory } from "../files/data-files.js";
import { currentTest, openTest, setTest, startTestFile } from "../files/test-file.js";
import { offerChoices } from "../settings/setting-choices.js";
import { runExperiment } from "./experiments.js";
import { enter, freshChoices, readPlan, type, typed } from "./plan.js";

const fields = all("[data-plan]");
/** In the page only while they apply, in place of the scene's settings. */
const freshSettings = byId("experiment-settings");
const freshRemark = byId("experiment-remark");

/** @param {HTMLInputElement} field */
const nameOf = (field) => field.dataset.plan ?? "";

function drawForm() {
  const [{ fresh }, choices] = [typed(), freshChoices()];
  for (const field of fields) {
    const value = typed()[nameOf(field)];
    if (typeof value === "boolean") field.checked = value;
    else if (field.value !== value) field.value = value;
  }
  control(fresh ? "experiment-fresh" : "experiment-current").checked = true;
  document.body.classList.toggle("on-fresh-targets", fresh === true);
  if (!fresh) freshSettings.remove();
  else if (!freshSettings.isConnected) byId("experiment-same").before(freshSettings);
  for (const field of all("[data-plan]", freshSettings)) {
    const name = /** @type {keyof Settings} */ (nameOf(field));
    field.parentElement?.toggleAttribute("hidden", !hasMeaning(name, choices));
    offerChoices(field, name, choices);
  }
  byId("experiment-recipe").hidden = !fresh;
  byId("experiment-testing").hidden = fresh === true;
  byId("experiment-same").hidden = fresh === true || isRandom(state.scene.settings);
  byId("experiment-unbiased").hidden = !fresh || choices.x0 !== 0;
  byId("experiment-count-now").textContent = t("experiment.current", { n: state.scene.y.length });
}

function drawTest() {
  const test = currentTest();
  const words = test ? [t("experiment.test_read", { file: test.name, n: test.count }), ...test.notices] : [];
  fill(byId("experiment-test-note"), words.join(" "));
  byId("experiment-untest").hidden = !test;
}

function drawProgress() {
  const [latest] = state.experiments;
  const isRunning = state.experimenting !== null;
  control("experiment-run").disabled = isRunning;
  byId("experiment-running").hidden = !isRunning;
  const share = latest ? latest.runs.updates.length / latest.wanted : 0;
  byId("experiment-progress").setAttribute("value", String(share % 1));
}

/** Do `work`, and if it fails say why under the buttons. @param {() => unknown} work */
async function attemptHere(work) {
  const line = byId("experiment-error");
  fill(line);
  try {
    await work();
  } catch (error) {
    fill(line, messageOf(error));
    line.scrollIntoView({ block: "nearest" });
  }
}

export function startExperimentForm() {
  startTestFile();
  const [form, picker] = [byId("experiment"), control("experiment-test-file")];
  const kinds = all("[data-plan]", freshSettings).map((field) => [nameOf(field), field.dataset.type ?? ""]);
  onPress("order", (order) => changeSettings({ order }));
  byId("experiment-bias").onclick = () => type({ x0: "1" });
  for (const field of fields)
    field.oninput = () => {
      const remarks = enter({ [nameOf(field)]: field.type === "checkbox" ? field.checked : field.value });
      fill(freshRemark, remarks.join(" "));
    };
  for (const radio of all("[type=radio]", form))
    radio.onchange = () => type({ fresh: control("experiment-fresh").checked });
  guardDoubleClicks(form, "button");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!state.experimenting) attemptHere(() => runExperiment(readPlan(kinds)));
  };
  byId("experiment-cancel").onclick = () => state.experimenting?.abort();
  byId("experiment-test").onclick = () => picker.click();
  byId("experiment-untest").onclick = () => attemptHere(() => setTest(null));
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) attemptHere(async () => openTest(await inMemory(file)));
    picker.value = "";
  };
  render(drawForm);
  const clearError = () => fill(byId("experiment-error"));
  watch(() => state.scene, clearError);
  watch(() => typed().fresh, clearError);
  render(drawTest);
  render(drawProgress);
}
