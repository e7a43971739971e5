/** The one plain script of a handout. It unpacks the data, styles and modules, and starts them. */
(async () => {
  /** @param {string} tag @param {Record<string, string>} properties */
  const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

  const bytes = Uint8Array.from(atob(document.getElementById("parcel")?.textContent ?? ""), (c) => c.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { boot, styles, modules, entry } = await new Response(unzipped).json();
  const imports = Object.fromEntries(
    Object.entries(modules).map(([name, source]) => [name, `data:text/javascript,${encodeURIComponent(source)}`]),
  );
  add("style", { textContent: styles });
  add("script", { type: "application/json", id: "boot", textContent: JSON.stringify(boot) });
  add("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
  await import(entry);
})();
