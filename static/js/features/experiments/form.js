/** The Experiments page's form: what was typed into it, and the experiment that this asks for. */
/** @import {Settings} from "../../ui/boot.js" */
/** @import {Plan} from "./experiments.js" */
import { isRandom } from "../../app/declarations.js";
import { fromOwnStart, withWholeStart } from "../../app/scene.js";
import { hasMeaning, resolveConflicts } from "../../app/setting-conflicts.js";
import { changeSettings } from "../../app/setting-edits.js";
import { state } from "../../app/store.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { all, byId, contentOf, control, fill, onPress } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { reportingFailures } from "../../ui/notice.js";
import { numberOrNaN, parseSetting, parseWhole } from "../../ui/number-input.js";
import { observable, render, watch } from "../../ui/reactive.js";
import { inMemory } from "../files/data-files.js";
import { currentTest, openTest, setTest, startTestFile } from "../files/test-file.js";
import { offerChoices } from "../settings/settings.js";
import { results, runExperiment } from "./experiments.js";

const MOST_FEATURES = 1000;

/** The form's own fields, and the settings for fresh targets, which do not depend on the scene. */
const DEFAULT_FIELDS = {
  ...Object.fromEntries(
    Object.entries(boot.defaults).map(([name, value]) => [
      name,
      typeof value === "boolean" ? value : String(value ?? ""),
    ]),
  ),
  fresh: false,
  runs: "2000",
  count: "10",
  features: "2",
};

const [form, changeForm] = observable({ typed: /** @type {Record<string, string | boolean>} */ (DEFAULT_FIELDS) });

export const typed = () => form.typed;

/** @param {Record<string, string | boolean>} fields */
export const setFields = (fields) => changeForm({ typed: { ...form.typed, ...fields } });

/** The fresh targets' settings, as far as they decide which of the others have a meaning. @returns {Settings} */
function freshChoices() {
  const [algorithm, order, update, x0] = ["algorithm", "order", "update", "x0"].map((name) => String(form.typed[name]));
  return { ...boot.defaults, algorithm, order, update, x0: numberOrNaN(x0) };
}

/** Set some fields. A choice that conflicts with them goes back to its default. @param {Record<string, string | boolean>} fields @returns {string[]} The sentences that say so. */
export function setFieldsAndResolve(fields) {
  setFields(fields);
  const { settings, remarks } = resolveConflicts(freshChoices());
  setFields({ algorithm: settings.algorithm, update: settings.update });
  return remarks;
}

/** @param {string} name @param {number} least @param {number} most */
function wholeNumberField(name, least, most) {
  try {
    const value = parseWhole(String(form.typed[name]));
    if (value >= least && value <= most) return value;
  } catch {
    // The message below names the field too.
  }
  throw new Error(t("experiment.bad_whole", { field: t(`experiment.${name}`), least, most }));
}

/** Throws a message for the user if a field is wrong. @param {string[][]} kinds Each setting's name and type. @returns {Plan} */
function readPlan(kinds) {
  const wanted = wholeNumberField("runs", 1, boot.limits.runs);
  const seed = wholeNumberField("seed", 0, 1e15);
  if (!form.typed.fresh) {
    if (state.scene.y.length === 0) throw new Error(t("experiment.no_points"));
    return { wanted, fresh: null, settings: { ...fromOwnStart(state.scene).settings, seed } };
  }
  const fresh = {
    count: wholeNumberField("count", 1, boot.limits.samples),
    features: wholeNumberField("features", 1, MOST_FEATURES),
  };
  const offered = kinds.filter(([name]) => hasMeaning(/** @type {keyof Settings} */ (name), freshChoices()));
  const chosen = Object.fromEntries(offered.map(([name, kind]) => [name, parseSetting(name, kind, form.typed[name])]));
  return { wanted, fresh, settings: withWholeStart({ ...boot.defaults, ...chosen, seed }, fresh.features) };
}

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
  for (const choice of all("[data-order]"))
    choice.hidden = !hasMeaning("order", { ...state.scene.settings, order: choice.dataset.order ?? "" });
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
  const [latest] = results.experiments;
  const isRunning = results.experimenting !== null;
  control("experiment-run").disabled = isRunning;
  byId("experiment-running").hidden = !isRunning;
  const share = latest ? latest.runs.updates.length / latest.wanted : 0;
  byId("experiment-progress").setAttribute("value", String(share % 1));
}

/** @param {string} message */
function showError(message) {
  fill(byId("experiment-error"), message);
  byId("experiment-error").scrollIntoView({ block: "nearest" });
}

const clearError = () => fill(byId("experiment-error"));
const attemptHere = reportingFailures(showError, clearError);

export function startExperimentForm() {
  startTestFile();
  const [form, picker] = [byId("experiment"), control("experiment-test-file")];
  const kinds = all("[data-plan]", freshSettings).map((field) => [nameOf(field), field.dataset.type ?? ""]);
  onPress("order", (order) => changeSettings({ order }));
  byId("experiment-bias").onclick = () => setFields({ x0: "1" });
  for (const field of fields)
    field.oninput = () => {
      const remarks = setFieldsAndResolve({ [nameOf(field)]: contentOf(field) });
      fill(freshRemark, remarks.join(" "));
    };
  for (const radio of all("[type=radio]", form))
    radio.onchange = () => setFields({ fresh: control("experiment-fresh").checked });
  guardDoubleClicks(form, "button");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!results.experimenting) attemptHere(() => runExperiment(readPlan(kinds)));
  };
  byId("experiment-cancel").onclick = () => results.experimenting?.abort();
  byId("experiment-test").onclick = () => picker.click();
  byId("experiment-untest").onclick = () => attemptHere(() => setTest(null));
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (file) attemptHere(async () => openTest(await inMemory(file)));
    picker.value = "";
  };
  render(drawForm);
  watch(() => state.scene, clearError);
  watch(() => typed().fresh, clearError);
  render(drawTest);
  render(drawProgress);
}
