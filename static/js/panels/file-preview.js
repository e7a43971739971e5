/** What was understood of a file. The points are replaced only when the user agrees. */
import { readTable, useTable } from "../model/data-files.js";
import { Refusal } from "../model/service.js";
import { rich, t } from "../ui/catalogue.js";
import { all, byId, control, fill, make } from "../ui/dom.js";
import { messageOf } from "../ui/notice.js";

/**
 * @typedef {object} Survey What the server made of the file, as far as it got.
 * @property {{at: number, name: string, kind: string, cells: string[]}[]} [columns]
 * @property {number} [width]
 * @property {number} [label]
 * @property {number[]} [features]
 * @property {string[]} [classes]
 *
 * @typedef {{label?: number, columns?: number[], positive?: string, negative?: string, rows?: string}} Options
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("preview"));
let pending = new AbortController();

/** @param {string} id @param {string[][]} options Each is [value, text]. @param {string} chosen @param {(value: string) => void} choose */
function offer(id, options, chosen, choose) {
  const select = control(`preview-${id}`);
  select.replaceChildren(...options.map(([value, text]) => make("option", { value }, text)));
  select.value = options.some(([value]) => value === chosen) ? chosen : "";
  select.disabled = options.length < 2;
  select.onchange = () => choose(select.value);
}

/** @param {Survey} survey @param {string[]} pair The names of −1 and +1. @param {(changes: Options) => void} retry */
function drawChoices({ columns = [], width = 0, label, features = [], classes = [] }, pair, retry) {
  const names = columns.map(({ at, name }) => name || t("preview.column", { n: at + 1 }));
  const isSparse = label === undefined && features.length > 0;
  const labels = isSparse ? [] : columns.map(({ at }, i) => [String(at), names[i]]);
  offer(
    "label",
    [...(label === undefined ? [["", t(isSparse ? "preview.first_word" : "preview.choose")]] : []), ...labels],
    String(label),
    (at) => retry({ label: Number(at), columns: undefined, positive: undefined, negative: undefined }),
  );
  const named = classes.map((name) => [name, name]);
  const [negative, positive] = pair.map((name) => (classes.includes(name) ? name : undefined));
  offer("positive", [["", t(negative ? "table.rest" : "preview.choose")], ...named], pair[1], (name) =>
    retry({ positive: name || undefined, negative: name === negative ? positive : negative }),
  );
  offer("negative", [["", t("table.rest")], ...named], pair[0], (name) =>
    retry({ negative: name || undefined, positive: name === positive ? negative : positive }),
  );

  const heads = columns.map(({ at, kind }, i) => {
    const onchange = () =>
      retry({
        columns: (features.includes(at) ? features.filter((other) => other !== at) : [...features, at]).sort(
          (a, b) => a - b,
        ),
      });
    const isUsable = kind === "number" || kind === "id";
    const box = make("input", {
      type: "checkbox",
      id: `preview-${at}`,
      checked: features.includes(at),
      disabled: !isUsable,
      onchange,
    });
    return make("th", { scope: "col" }, make("label", {}, at !== label && box, ` ${names[i]}`));
  });
  /** @param {number} at */
  const className = (at) => (at === label ? "new" : features.includes(at) ? "" : "muted");
  const rows = (columns[0]?.cells ?? []).map((_, n) =>
    make("tr", {}, ...columns.map(({ at, cells }) => make("td", { className: className(at) }, cells[n].slice(0, 40)))),
  );
  const focused = document.activeElement?.id;
  byId("preview-table").replaceChildren(make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows));
  all("input", byId("preview-table"))
    .find(({ id }) => id === focused)
    ?.focus();
  byId("preview-columns").hidden = columns.length === 0;
  fill(byId("preview-more"), width > columns.length && t("points.more", { n: width - columns.length }));
}

/** @param {File} file @param {Options} options */
export async function preview(file, options = {}) {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  /** @param {Options} changes */
  const retry = (changes) => preview(file, { ...options, ...changes });
  const [use, rows] = [control("preview-use"), control("preview-rows")];
  if (Object.keys(options).length === 0) {
    drawChoices({}, [], retry);
    fill(byId("preview-notices"));
  }
  fill(byId("preview-title"), file.name);
  fill(byId("preview-outcome"), t("preview.reading"));
  use.disabled = true;
  rows.value = options.rows ?? "";
  rows.onchange = () => retry({ rows: rows.value.trim() });
  if (!dialog.open) {
    dialog.showModal();
    byId("preview-title").focus();
  }

  const table = await readTable(file, options, signal).catch((error) => ({
    error,
    survey: error instanceof Refusal && error.reply?.survey,
  }));
  if (signal.aborted) return;
  drawChoices(table.survey || {}, table.classes ?? [options.negative, options.positive], retry);
  fill(byId("preview-notices"), ...(table.notices ?? []).map((/** @type {string} */ notice) => make("li", {}, notice)));
  byId("preview-outcome").className = table.error ? "blame" : "";
  if (table.error) return fill(byId("preview-outcome"), messageOf(table.error));
  const plus = table.y.filter((/** @type {number} */ label) => label > 0).length;
  fill(
    byId("preview-outcome"),
    rich("preview.outcome", { n: table.y.length, features: table.columns.length, plus, minus: table.y.length - plus }),
  );
  use.disabled = false;
  use.onclick = () => {
    useTable(file.name, table);
    dialog.close();
  };
}

dialog.onclose = () => dialog.open || pending.abort();
