/** The Experiments page's form. */
import { readTest } from "../model/data-files.js";
import { isRandom } from "../model/declarations.js";
import { changeSettings } from "../model/edits.js";
import { runExperiment } from "../model/experiments.js";
import { state, view } from "../model/store.js";
import { t } from "../ui/catalogue.js";
import { byId, control, onPress } from "../ui/dom.js";
import { attempt } from "../ui/notice.js";
import { parseNumber } from "../ui/number-input.js";

/** @type {File | null} It is read again for each experiment, since the scene's columns may have changed. */
let testFile = null;

/** @param {string} name */
const typed = (name) => parseNumber(control(`experiment-${name}`).value);

function drawForm() {
  const isFresh = control("experiment-fresh").checked;
  byId("experiment-recipe").hidden = !isFresh;
  byId("experiment-testing").hidden = isFresh;
  byId("experiment-same").hidden = isFresh || isRandom(state.scene.settings);
  byId("experiment-unbiased").hidden = !isFresh || state.scene.settings.x0 !== 0;
  byId("experiment-count-now").textContent = t("experiment.current", { n: state.scene.y.length });
}

/** @param {File | null} file */
async function chooseTest(file) {
  const test = file && (await readTest(file, state.scene));
  testFile = file;
  byId("experiment-test-note").textContent = test
    ? [t("experiment.test_read", { file: file.name, n: test.y.length }), ...test.notices].join(" ")
    : "";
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

export function startExperimentForm() {
  onPress("order", (order) => changeSettings({ order }));
  byId("experiment-bias").onclick = () => changeSettings({ x0: 1 });
  const [form, picker] = [byId("experiment"), control("experiment-test-file")];
  form.onchange = drawForm;
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => {
      const fresh = control("experiment-fresh").checked ? { count: typed("count"), features: typed("features") } : null;
      return runExperiment(typed("runs"), fresh, testFile);
    });
  };
  byId("experiment-cancel").onclick = () => state.experimenting?.abort();
  byId("experiment-test").onclick = () => picker.click();
  byId("experiment-untest").onclick = () => chooseTest(null);
  picker.onchange = async () => {
    await attempt(() => chooseTest(picker.files?.[0] ?? testFile));
    picker.value = "";
  };
  view(() => [state.scene], drawForm);
  view(() => [state.experiments, state.experimenting], drawProgress);
}
