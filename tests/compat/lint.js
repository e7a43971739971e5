/** Fails if the page uses CSS, HTML, a web API or a built-in that one of package.json's browsers lacks. */
import { deepStrictEqual } from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { API } from "typescript/sync";
import { inMarkup, inScript, inStyles } from "./features.js";
import { lacking } from "./support.js";

/** The page works as well without these: a hint, and a last choice of font. */
const HARMLESS = ["fetchpriority", "math"];

const typescript = new API();

function faultsIn(...folders) {
  const paths = folders.flatMap((folder) => readdirSync(folder, { recursive: true }).map((to) => `${folder}/${to}`));
  const scripts = paths.filter((path) => path.endsWith(".js")).map((path) => resolve(path));
  const program = typescript.createProgram(scripts, { allowJs: true, checkJs: true, strict: true, types: [] });
  const readers = {
    css: (path) => inStyles(readFileSync(path, "utf8")),
    html: (path) => inMarkup(readFileSync(path, "utf8")),
    js: (path) => inScript(program.getSourceFile(resolve(path)), program.getProject().checker),
  };
  return paths
    .flatMap((path) => (readers[path.split(".").at(-1)]?.(path) ?? []).map((use) => [path, ...use]))
    .map(([path, name, line, feature, prefixed]) => ({ path, name, line, browsers: lacking(feature, prefixed) }))
    .filter(({ name, browsers }) => browsers.length && !HARMLESS.includes(name));
}

// First the linter shows that it still finds each kind of fault.
deepStrictEqual(
  faultsIn("tests/compat/faulty").map(({ name }) => name),
  "round() :popover-open user-select nesting popover reset hidePopover canParse groupBy requestIdleCallback".split(" "),
);
for (const { path, line, name, browsers } of faultsIn("static", "templates")) {
  console.error(`${path}:${line}: ${name} is not in ${browsers.join(" or ")}`);
  process.exitCode = 1;
}
typescript.close();
