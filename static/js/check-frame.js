/**
 * Says what a sandboxed frame denies the page. It is a plain script, since without `allow-same-origin` no module loads.
 */
if (window !== window.top) {
  const form = document.body.appendChild(document.createElement("form"));
  const missing = new Set(["allow-forms"]);
  form.onsubmit = (event) => {
    event.preventDefault();
    missing.delete("allow-forms");
  };
  form.requestSubmit();
  form.remove();
  if (window.origin === "null") missing.add("allow-same-origin");

  const warning = /** @type {HTMLElement} */ (document.getElementById("frame-warning"));
  warning.hidden = missing.size === 0;
  warning.querySelector("code")?.append([...missing].join(" "));
  warning.querySelector("button")?.addEventListener("click", () => warning.remove());
  // The address is written out, since the frame may not be allowed to open tabs either.
  Object.assign(warning.querySelector("a") ?? {}, { href: location.href });
  Object.assign(warning.querySelector("input") ?? {}, { value: location.href });
}
