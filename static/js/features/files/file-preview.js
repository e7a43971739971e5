/** What was understood of a file. The points are replaced only when the user agrees. */
/** @import {Options, Survey} from "./preview-choices.js" */
import { userState } from "../../app/borrowing.js";
import { withChosenCourse } from "../../app/courses.js";
import { changedSettings } from "../../app/declarations.js";
import { newScene } from "../../app/scene.js";
import { Refusal } from "../../app/service.js";
import { MOST_CLASSES } from "../../math/scene-format.js";
import { LatestRequest } from "../../ui/async.js";
import { boot } from "../../ui/boot.js";
import { rich, t } from "../../ui/catalogue.js";
import { byId, control, fill, make } from "../../ui/dom.js";
import { catchSecondClick } from "../../ui/double-click.js";
import { messageOf, notify } from "../../ui/notice.js";
import { parseWhole } from "../../ui/number-input.js";
import { describeSetting } from "../settings/settings.js";
import { namedClasses, readTable, useTable } from "./data-files.js";
import { drawChoices, drawFormat, isDoubtful, openFormat } from "./preview-choices.js";
import { openTest } from "./test-file.js";

const TOO_LARGE = ["too_many_samples", "too_many_cells", "file_too_large", "file_too_wide"];
export const PASTED = "text/plain;charset=utf-8";
const NO_CLASSES = { positive: undefined, negative: undefined, all_classes: "true" };

const dialog = /** @type {HTMLDialogElement} */ (byId("preview"));
const [useButton, fixes, rowsField] = [control("preview-use"), byId("preview-ways"), control("preview-rows")];
const otherClass = control("preview-class");
const latest = new LatestRequest();

function typedRows() {
  if (rowsField.value.trim() === "") return undefined;
  const rows = parseWhole(rowsField.value);
  if (rows < 1) throw new Error(t("preview.bad_rows"));
  return rows;
}

/** The most rows that the page takes. Columns that are not in use count too, since they are read. @param {Survey} survey */
const mostRows = ({ width = 1, label }) =>
  Math.floor(Math.min(boot.limits.samples, boot.limits.cells / (label === undefined ? width : width - 1)));

/** How many rows of a file that is too large should fit. @param {Survey} survey @param {number} tried */
function rowsThatFit(survey, tried) {
  const rows = survey.width ? mostRows(survey) : 1000;
  return rows < tried ? rows : Math.floor(tried / 2);
}

/** @param {any} table The server's reply. */
function describe({ y, columns, classes, notices, survey }) {
  const plus = y.filter((/** @type {number} */ label) => label > 0).length;
  const minus = y.length - plus;
  fill(byId("preview-notices"), ...notices.map((/** @type {string} */ notice) => make("li", {}, notice)));
  const values = {
    n: y.length,
    features: columns.length,
    plus,
    minus,
    count: classes.length,
    classes: namedClasses(classes),
  };
  const outcome = rich(classes.length > 2 ? "preview.outcome_classes" : "preview.outcome", values);
  const advice = y.length < mostRows(survey) ? t("preview.one_class") : t("preview.sorted");
  fill(byId("preview-outcome"), outcome, plus * minus === 0 && advice);
}

/** What becomes of the course and the settings when the file's points are used. */
function describeSettings() {
  const { course, settings } = userState().scene;
  const lost = changedSettings(settings, withChosenCourse(newScene({})).settings).map((name) =>
    describeSetting(name, settings),
  );
  const sentences = [
    course && t("course.stays", { course: t(`course.name.${course}`) }),
    lost.length > 0 && t("course.resets", { settings: lost.join(" · ") }),
  ];
  fill(byId("preview-settings"), sentences.filter(Boolean).join(" "));
}

/** @param {string} words @param {() => void} action */
function offerFix(words, action) {
  const onclick = () => {
    action();
    useButton.focus();
  };
  fixes.append(make("button", { type: "button", onclick }, words));
}

/** @param {File} file */
const openTestAndSaySo = (file) =>
  openTest(file).then(
    (notices) => notices && notify([[t("preview.test_taken", { file: file.name }), ...notices].join(" ")], 8),
    (error) => notify([t("preview.test_refused", { file: file.name, reason: messageOf(error) })]),
  );

/** @param {File} file @param {File} [test] To be opened as its test file. Both are `inMemory`. */
export function preview(file, test) {
  /** @type {Options} */
  let options = file.type === PASTED ? { encoding: "utf-8" } : {};
  /** @type {Map<number | undefined, string[]>} For each label. A reading of the first rows may not meet them all. */
  const classesMet = new Map();
  /** @type {Promise<any>} The table for the latest choices, if they give one. */
  let reading;

  let hasOpenedFormat = false;

  /** @param {Survey} survey @param {(string | undefined)[]} pair @param {boolean} [isMisread] */
  function draw(survey, pair, isMisread) {
    const classes = [...new Set([...(classesMet.get(survey.label) ?? []), ...(survey.classes ?? [])])];
    classesMet.set(survey.label, classes);
    drawChoices({ ...survey, classes }, options, pair, choose);
    byId("preview-further").hidden = !survey.is_cut || classes.length === 0;
    otherClass.onchange = () => {
      const name = otherClass.value.trim();
      if (!name) return;
      otherClass.value = "";
      choose({ positive: name, negative: options.negative ?? options.positive });
    };
    drawFormat(survey, options, (name, value) => {
      classesMet.clear();
      const columns = name === "delimiter" && { label: undefined, columns: undefined };
      choose({ [name]: value, ...NO_CLASSES, ...columns });
    });
    if (hasOpenedFormat || !(isMisread || isDoubtful(survey))) return;
    hasOpenedFormat = true;
    openFormat(true);
  }

  /** @param {unknown} error */
  function explain(error) {
    /** @type {{survey?: Survey, error?: {code?: string, choices?: {option: string, value: unknown, reading: string}[]}}} */
    const { survey, error: { code = "", choices = [] } = {} } = (error instanceof Refusal && error.reply) || {};
    const isLarge = TOO_LARGE.includes(code);
    const hasGaps = Boolean(survey?.incomplete) && !isLarge && options.incomplete === undefined;
    const isMisread = !survey?.columns || code === "no_features" || code === "bad_cell";
    if (survey)
      draw(survey, [options.negative, options.positive], isMisread && !isLarge && !hasGaps && !choices.length);
    const isPair = options.positive && options.negative;
    const advice = isLarge && !isPair && (survey?.classes ?? []).length > 2 && t("preview.or_pair");
    fill(byId("preview-notices"));
    fill(byId("preview-outcome"), messageOf(error), advice);
    byId("preview-outcome").className = choices.length ? "" : "blame";
    const rows = isLarge ? rowsThatFit(survey ?? {}, options.rows ?? Infinity) : 0;
    if (rows > 0) {
      offerFix(t("preview.keep_first", { n: rows }), () => {
        rowsField.value = String(rows);
        choose({});
      });
    } else if (hasGaps) offerFix(t("preview.drop"), () => choose({ incomplete: "drop" }));
    const classCount = survey?.classes?.length ?? 0;
    if (code === "many_classes" && classCount < MOST_CLASSES)
      offerFix(t("preview.keep_all", { n: classCount }), () => choose({ all_classes: "always" }));
    for (const { option, value, reading } of choices) offerFix(reading, () => choose({ [option]: value }));
    if (document.activeElement === useButton) (fixes.querySelector("button") ?? byId("preview-title")).focus();
    useButton.disabled = true;
  }

  /** @param {AbortSignal} signal */
  async function read(signal) {
    options.rows = typedRows();
    return readTable(file, { all_classes: "true", ...options }, signal);
  }

  /** @param {any} table The server's reply. */
  function showTable(table) {
    draw(table.survey, table.classes.length > 2 ? [] : table.classes);
    describe(table);
    return table;
  }

  /** @param {Options} changes */
  function choose(changes) {
    options = { ...options, ...changes };
    fill(byId("preview-outcome"), t("preview.reading"));
    byId("preview-outcome").className = "";
    fill(fixes);
    useButton.disabled = false; // a click waits for the reply
    reading = latest.run(read, showTable, explain);
  }

  useButton.onclick = async (event) => {
    rowsField.blur(); // on a touch screen, a tap on a button leaves the field's change unreported
    const table = await reading;
    if (!table || !dialog.open) return;
    dialog.close();
    catchSecondClick(event);
    useTable(file.name, table);
    if (test) openTestAndSaySo(test);
  };
  rowsField.value = "";
  rowsField.oninput = () => {
    useButton.disabled = false;
  };
  rowsField.onchange = () => dialog.open && choose({});
  fill(byId("preview-title"), file.name);
  fill(byId("preview-notices"));
  fill(byId("preview-test-note"), test && t("preview.test", { training: file.name, test: test.name }));
  byId("preview-test").hidden = !test;
  byId("preview-swap").onclick = (event) => test && event.detail < 2 && preview(test, file);
  describeSettings();
  openFormat(false);
  draw({}, []);
  choose({});
  if (dialog.open) return;
  dialog.onclose = () => dialog.open || latest.cancel();
  dialog.showModal();
  byId("preview-title").focus();
}
