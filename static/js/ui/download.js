/** Files for the user to keep. */
import { make } from "./dom.js";

/** @param {string} name @param {Blob | string} content A blob, or a data URL. */
export function download(name, content) {
  const href = typeof content === "string" ? content : URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text that a spreadsheet would run as a formula gets an apostrophe, which the reader takes off again. @param {string | number} cell */
const written = (cell) =>
  typeof cell === "number" || cell === "" ? cell : `"${cell.replace(/^(?=\s*'*[-=+@])/, "'").replaceAll('"', '""')}"`;

/** The byte-order mark tells Excel that it is UTF-8. @param {string} name @param {(string | number)[][]} rows */
export function downloadCsv(name, rows) {
  const lines = rows.map((row) => `${row.map(written).join(",")}\r\n`);
  download(name, new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}
