/** Finding and making elements. Text always goes in as text, never as markup. */

/** @typedef {Node | string | null | false | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** `byId`, typed for an input, select or button. @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector @param {ParentNode} root */
export const all = (selector, root = document) =>
  /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} properties @param {...Child} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...withoutBlanks(children));
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} label @param {() => unknown} action @param {Record<string, unknown>} properties */
export const button = (label, action, properties = {}) =>
  make("button", { type: "button", onclick: () => action(), ...properties }, label);

/** Replace the children only if they differ, since replacing them loses the focus and any click in progress. @param {Element} parent @param {...Child} children */
export function fill(parent, ...children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML !== parent.innerHTML) parent.replaceChildren(...fresh.childNodes);
}

/** @param {Child[]} children */
const withoutBlanks = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** Mark which of the buttons with `data-<name>` is the chosen one. @param {string} name @param {string} chosen */
export function markPressed(name, chosen) {
  for (const option of all(`[data-${name}]`)) option.ariaPressed = String(option.dataset[name] === chosen);
}

/** When a button with `data-<name>` is clicked, call `choose` with that attribute's value. @param {string} name @param {(value: string) => void} choose */
export function onPress(name, choose) {
  for (const option of all(`[data-${name}]`))
    option.addEventListener("click", () => choose(option.dataset[name] ?? ""));
}

/** The values of the buttons with `data-<name>`. @param {string} name */
export const optionsOf = (name) => all(`[data-${name}]`).map((option) => option.dataset[name] ?? "");

/** What a field holds. @param {HTMLInputElement} field */
export const contentOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
