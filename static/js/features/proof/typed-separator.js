/** A separator that the student types: its margin and bound beside the widest one's, and its line on the plot. */
/** @import {Run, Verdict} from "../../app/types.js" */
/** @import {Facts} from "../../math/types.js" */
/** @import {MarkSource} from "../../plot/traces.js" */
import { isProjected, startOf } from "../../app/scene.js";
import { currentVerdict, openTab } from "../../app/selectors.js";
import { ask, Refusal } from "../../app/service.js";
import { state } from "../../app/store.js";
import { boundary } from "../../learners/perceptron/boundary.js";
import { ruleOf } from "../../learners/perceptron/settings.js";
import { about, aboutBound } from "../../math/numerals.js";
import { mostUpdates } from "../../math/proof.js";
import { addMarks } from "../../plot/main-plot.js";
import { stroke } from "../../plot/traces.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { byId, fill, make } from "../../ui/dom.js";
import { messageOf } from "../../ui/notice.js";
import { parseNumbers } from "../../ui/number-input.js";
import { observable } from "../../ui/reactive.js";
import { renderProof } from "./outline.js";

/**
 * @typedef {object} Answer
 * @property {Verdict} verdict That of the points which were asked about.
 * @property {number[] | null} w The weights, if they make a boundary, even one that does not separate.
 * @property {Facts} [facts]
 * @property {string} [fault]
 */

const HAS_BOUNDARY = ["target_wrong_side", "target_on_boundary"];

const [supplied, changeSupplied] = observable({
  isOpen: false,
  /** A new object at each entry, so that the same text can be tried again. */ entry: { text: "" },
  /** @type {Answer | null} */ answer: null,
});

/** @param {string} text @param {Verdict} verdict @returns {Promise<Answer>} */
async function judge(text, verdict) {
  const { x, y, settings } = verdict.scene;
  /** @type {number[]} */
  let target = [];
  // Without x₀ the bias is 0, and may have been left out.
  const whole = () => (target.length < startOf(verdict.scene).length ? [0, ...target] : target);
  try {
    target = parseNumbers(text);
    const facts = await ask("analysis", { x, y, x0: settings.x0, transform: settings.transform, target });
    return { verdict, w: whole(), facts };
  } catch (error) {
    const hasBoundary = error instanceof Refusal && HAS_BOUNDARY.includes(error.reply?.error.code);
    return { verdict, w: hasBoundary ? whole() : null, fault: messageOf(error) };
  }
}

const latest = new LatestRequest();

/** @param {Verdict} verdict */
function askAbout(verdict) {
  const { entry, isOpen } = supplied;
  if (!isOpen || !verdict.scene.y.length || !entry.text) return;
  latest.run(
    () => judge(entry.text, verdict),
    (answer) => changeSupplied({ answer }),
  );
}

/** The answer, unless the points have been edited since. During a drag, the last answer stays. */
function currentAnswer() {
  const { answer, isOpen } = supplied;
  return isOpen && answer && (answer.verdict === currentVerdict() || state.held !== null) ? answer : null;
}

/** @param {Facts} yours @param {Verdict} widest @param {Run} run */
function comparison(yours, widest, { scene, states }) {
  /** @type {Record<string, (facts: Facts) => string | null>} */
  const rows = {
    margin: ({ margin }) => (margin === null ? null : about(margin)),
    bound(facts) {
      const most = mostUpdates(facts, states[0].w, ruleOf(scene));
      return most === null ? null : aboutBound(most);
    },
  };
  const heading = (/** @type {string} */ name, /** @type {string} */ scope) =>
    make("th", { scope }, t(`supplied.${name}`));
  return make(
    "table",
    {},
    make("tr", {}, make("td"), heading("yours", "col"), heading("widest", "col")),
    ...Object.entries(rows).map(([name, figure]) =>
      make("tr", {}, heading(name, "row"), ...[yours, widest].map((facts) => make("td", {}, figure(facts) ?? "–"))),
    ),
  );
}

/** @param {Run} run */
function outcome(run) {
  const answer = currentAnswer();
  if (!answer) return supplied.entry.text && t("proof.waiting");
  if (!answer.facts) return make("p", { className: "blame" }, answer.fault);
  return answer.facts.margin ? comparison(answer.facts, answer.verdict, run) : t("supplied.too_thin");
}

/** @type {MarkSource} */
const marks = {
  marks(view) {
    const answer = currentAnswer();
    if (!answer?.w || openTab() !== "proof" || state.proof !== "outline" || isProjected(state.scene))
      return { traces: [], notes: [] };
    const { edge } = boundary(answer.verdict.scene, answer.w, view);
    return { traces: [stroke("supplied", edge, "ink", 2, "dash")], notes: [t("supplied.line")] };
  },
};

export function startSupplied() {
  const [name, result] = [make("span"), make("div", { role: "status" })];
  const input = make("input", { autocomplete: "off", spellcheck: false });
  function enter() {
    latest.cancel();
    changeSupplied({ entry: { text: input.value.trim() }, answer: null });
  }
  input.onchange = enter;
  input.onkeydown = ({ key }) => key !== "Enter" || enter();
  const details = make(
    "details",
    { id: "supplied", ontoggle: () => changeSupplied({ isOpen: details.open }) },
    make("summary", {}, t("supplied.title")),
    make("p", { className: "help" }, t("supplied.help")),
    make("label", {}, name, input),
    result,
  );
  byId("proof-panel").append(details);
  addMarks(marks);
  renderProof((_run, verdict) => askAbout(verdict));
  renderProof((run) => {
    details.hidden = run.scene.y.length === 0;
    input.ariaInvalid = currentAnswer()?.fault ? "true" : null;
    fill(name, t(run.scene.settings.x0 === 0 ? "supplied.without_bias" : "supplied.with_bias"));
    fill(result, outcome(run));
    if (input === document.activeElement) result.scrollIntoView({ block: "nearest" });
  });
}
