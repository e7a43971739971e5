/** What was understood of a file. The points are replaced only when the user agrees. */
/** @import {Options, Survey} from "./preview-choices.js" */
import { readTable, useTable } from "../model/data-files.js";
import { Refusal } from "../model/service.js";
import { openTest } from "../model/test-file.js";
import { boot } from "../ui/boot.js";
import { rich, t } from "../ui/catalogue.js";
import { byId, control, fill, make } from "../ui/dom.js";
import { catchSecondClick } from "../ui/double-click.js";
import { messageOf, notify } from "../ui/notice.js";
import { parseWhole } from "../ui/number-input.js";
import { drawChoices } from "./preview-choices.js";

const TOO_LARGE = ["too_many_samples", "too_many_cells", "file_too_large", "file_too_wide"];

const dialog = /** @type {HTMLDialogElement} */ (byId("preview"));
const [use, rowsField] = [control("preview-use"), control("preview-rows")];
let pending = new AbortController();

function typedRows() {
  if (rowsField.value.trim() === "") return undefined;
  const rows = parseWhole(rowsField.value);
  if (rows < 1) throw new Error(t("preview.bad_rows"));
  return rows;
}

/** How many rows of a file that is too large should fit. @param {Survey} survey @param {number} tried */
function rowsThatFit({ features }, tried) {
  const { samples, cells } = boot.limits;
  return Math.floor(features ? Math.min(samples, cells / features.length) : Math.min(1000, tried / 4));
}

/** @param {any} table The server's reply. */
function describe({ y, columns, notices }) {
  const plus = y.filter((/** @type {number} */ label) => label > 0).length;
  const minus = y.length - plus;
  fill(byId("preview-notices"), ...notices.map((/** @type {string} */ notice) => make("li", {}, notice)));
  const outcome = rich("preview.outcome", { n: y.length, features: columns.length, plus, minus });
  fill(byId("preview-outcome"), outcome, plus * minus === 0 && t("preview.one_class"));
}

/** @param {File} file */
const withTest = (file) =>
  openTest(file).then(
    () => notify([t("preview.test_taken", { file: file.name })], 8),
    (error) => notify([t("preview.test_refused", { file: file.name, reason: messageOf(error) })]),
  );

/** @param {File} file @param {File} [test] To be opened as its test file. Both are `inMemory`. */
export function preview(file, test) {
  /** @type {Options} */
  let options = {};
  /** @type {Map<number | undefined, string[]>} For each label. A reading of the first rows may not meet them all. */
  const classesMet = new Map();
  /** @type {Promise<any>} The table for the latest choices, or null if they give none. */
  let reading;

  /** @param {Survey} survey @param {(string | undefined)[]} pair */
  function draw(survey, pair) {
    const classes = [...new Set([...(classesMet.get(survey.label) ?? []), ...(survey.classes ?? [])])];
    classesMet.set(survey.label, classes);
    drawChoices({ ...survey, classes }, options, pair, choose);
  }

  /** @param {unknown} error */
  function explain(error) {
    const { survey = {}, error: { code = "" } = {} } = (error instanceof Refusal && error.reply) || {};
    if (survey.columns) draw(survey, [options.negative, options.positive]);
    const rows = TOO_LARGE.includes(code) ? rowsThatFit(survey, options.rows ?? Infinity) : 0;
    const isPair = options.positive && options.negative;
    const advice = code === "too_many_samples" && !isPair && survey.classes?.length > 2 && t("preview.or_pair");
    fill(byId("preview-notices"));
    fill(byId("preview-outcome"), messageOf(error), advice);
    byId("preview-outcome").className = "blame";
    use.disabled = true;
    const first = byId("preview-first");
    first.hidden = rows === 0;
    fill(first, t("preview.keep_first", { n: rows }));
    first.onclick = () => {
      rowsField.value = String(rows);
      choose({});
    };
  }

  /** @param {AbortSignal} signal */
  async function read(signal) {
    try {
      options.rows = typedRows();
      const table = await readTable(file, options, signal);
      if (signal.aborted) return null;
      draw(table.survey, table.classes);
      describe(table);
      return table;
    } catch (error) {
      if (!signal.aborted) explain(error);
      return null;
    }
  }

  /** @param {Options} changes */
  function choose(changes) {
    options = { ...options, ...changes };
    pending.abort();
    pending = new AbortController();
    fill(byId("preview-outcome"), t("preview.reading"));
    byId("preview-outcome").className = "";
    byId("preview-first").hidden = true;
    use.disabled = false; // a click waits for the reply
    reading = read(pending.signal);
  }

  use.onclick = async (event) => {
    rowsField.blur(); // on a touch screen, a tap on a button leaves the field's change unreported
    const { signal } = pending;
    const table = await reading;
    if (!table || signal.aborted || !dialog.open) return;
    dialog.close();
    catchSecondClick(event);
    useTable(file.name, table);
    if (test) withTest(test);
  };
  rowsField.value = "";
  rowsField.oninput = () => {
    use.disabled = false;
  };
  rowsField.onchange = () => dialog.open && choose({});
  fill(byId("preview-title"), file.name);
  fill(byId("preview-notices"));
  fill(byId("preview-test-note"), test && t("preview.test", { training: file.name, test: test.name }));
  byId("preview-test").hidden = !test;
  byId("preview-swap").onclick = (event) => test && event.detail < 2 && preview(test, file);
  draw({}, []);
  choose({});
  if (dialog.open) return;
  dialog.showModal();
  byId("preview-title").focus();
}

dialog.onclose = () => dialog.open || pending.abort();
