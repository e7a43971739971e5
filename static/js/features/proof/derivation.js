/** A card of algebra: each line has its reason beside it, and its numbers beneath. */
/** @import {Child} from "../../ui/dom.js" */
import { make } from "../../ui/dom.js";

/** @typedef {{left?: Child, right: Child, reason: Child, numbers?: Child}} Line `right` begins with its = or ≥. */

/** @param {Line[]} lines */
export const derivation = (lines) =>
  make(
    "div",
    { className: "derivation card" },
    ...lines.map(({ left, right, reason, numbers }) =>
      make(
        "div",
        { className: "line", tabIndex: 0 },
        make("span", { className: "left math" }, left),
        make("span", { className: "right math" }, right),
        make("span", { className: "reason" }, reason),
        numbers && make("span", { className: "in-numbers math" }, numbers),
      ),
    ),
  );
