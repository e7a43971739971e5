/** The features that a source file uses. Each is [name, line, its entry in MDN's data, prefixed]. */
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { data } from "./support.js";

const { api, css, html, javascript } = data;
const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** Some of CSS's functions are filed under the type that they make. */
const functions = Object.assign({}, ...Object.values(css.types), css.types);

export function inStyles(text) {
  const found = [];
  const tree = parse(text, { positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    const add = (name, ...rest) => found.push([name, node.loc.start.line, ...rest]);
    const { type, name, property } = node;
    if (type === "Function") add(`${name}()`, functions[name]);
    if (type === "Atrule") add(`@${name}`, css["at-rules"][name]);
    if (type === "Dimension") add(node.unit, css.types.length[node.unit]);
    if (type.startsWith("Pseudo")) add(`:${name}`, css.selectors[name]);
    if (type === "Identifier" && this.declaration) add(name, css.properties[this.declaration.property]?.[name]);
    const { block } = this;
    const isPrefixed = (prefix) => block?.children.some((other) => other.property === prefix + property);
    if (type === "Declaration") add(property, css.properties[property], isPrefixed);
    const isNested = ["Rule", "Atrule"].includes(type) ? this.rule : type === "Raw" && node.value.includes("{");
    if (isNested) add("nesting", css.selectors.nesting);
  });
  return found;
}

export function inMarkup(text) {
  return [...text.matchAll(/<([a-z]\w*)([^>]*)/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const [element, line] = [html.elements[tag], lineAt(text, index)];
    const attributes = rest.replace(/"[^"]*"|\{[{%].*?[}%]\}/g, "").match(/[\w-]+/g) ?? [];
    return [
      [`<${tag}>`, line, element],
      ...attributes.map((a) => [a, line, element?.[a] ?? html.global_attributes[a]]),
    ];
  });
}

/** TypeScript's checker tells a canvas's reset() from a form's. */
export function inScript(file, checker) {
  const names = [];
  (function visit(node) {
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    node.forEachChild(visit);
  })(file);
  return checker.getSymbolAtLocation(names).flatMap((symbol, i) => {
    if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
    const { text: name, parent, end } = names[i];
    let feature = api[name] ?? javascript.builtins[name] ?? api.Window[name];
    if (parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === names[i]) {
      // MDN files a mixin's members under the interfaces that include it.
      const receiver = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
      const owners = [symbol.getParent()?.name, receiver.getSymbol()?.name, parent.expression.text];
      if (/Element$/.test(owners[1])) owners.push("HTMLElement", "Element");
      const entries = owners.map((owner) => api[owner] ?? javascript.builtins[owner]);
      feature = entries.map((entry) => entry?.[name] ?? entry?.[`${name}_static`]).find(Boolean);
    }
    return [[name, lineAt(file.text, end), feature]];
  });
}
