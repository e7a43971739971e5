/** A message about one field: in its form, or over the page if that place cannot be seen. */
import { all } from "./dom.js";
import { notify } from "./notice.js";

const SECONDS = 8;

/** @param {HTMLElement} element */
function canBeSeen(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * Mark `field` and write its form's `note`, or with null take both away.
 * @param {HTMLElement} note @param {HTMLElement | null} field
 */
export function explain(note, field, text = "", isRefusal = true) {
  for (const marked of all("[aria-invalid]", note.closest("section") ?? document)) marked.ariaInvalid = null;
  note.textContent = field ? text : "";
  note.classList.toggle("blame", isRefusal);
  if (!field) return;
  if (isRefusal) field.ariaInvalid = "true";
  if (field === document.activeElement || canBeSeen(field)) note.scrollIntoView({ block: "nearest" });
  else notify([text], isRefusal ? undefined : SECONDS);
}
