/** The form that takes someone else's answer, and the ways in which it can come about. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Match} from "./applying.js" */
import { runRequest, uncarried } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { renderBetweenPresses } from "../../app/steady-column.js";
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { button, make } from "../../ui/dom.js";
import { messageOf } from "../../ui/notice.js";
import { parseWhole } from "../../ui/number-input.js";
import { derived, observable } from "../../ui/reactive.js";
import { playFromTheStart, sceneOf } from "./applying.js";

/**
 * @typedef {{headline: string, matches: Match[], more: string | null, tried: string[], untried: string | null}} Reply
 * @typedef {object} Search
 * @property {Scene} scene
 * @property {boolean} longer
 * @property {Scene[]} scenes The scene of each match.
 * @property {Reply} [reply]
 * @property {string} [failure]
 */

const [own, changeOwn] = observable({ search: /** @type {Search | null} */ (null) });
let request = new AbortController();

const weights = make("input", { id: "match-weights", autocomplete: "off", spellcheck: false });
const updates = make("input", { id: "match-updates", autocomplete: "off", inputMode: "numeric" });
const results = make("div", { id: "match-results", role: "status" });

/** @param {HTMLInputElement} field @param {string} label */
const labelled = (field, label) =>
  make("div", { className: "setting" }, make("label", { htmlFor: field.id }, label), field);

export const form = make(
  "form",
  {},
  make("p", { className: "help" }, t("match.intro")),
  labelled(weights, t("match.weights")),
  make("p", { id: "match-help", className: "help" }, t("match.weights_help")),
  labelled(updates, t("match.updates")),
  make("button", {}, t("match.find")),
  results,
);

function forget() {
  request.abort();
  request = new AbortController();
  changeOwn({ search: null });
}

async function find(longer = false) {
  forget();
  const [{ signal }, search] = [request, { scene: state.scene, longer, scenes: [] }];
  const scene = uncarried(state.scene);
  const onScreen = { carried: state.scene.carried, carried_picks: state.scene.settings.first_picks };
  changeOwn({ search });
  try {
    const typed = {
      answer: weights.value.trim() || null,
      updates: updates.value.trim() ? parseWhole(updates.value) : null,
    };
    /** @type {Reply} */
    const reply = await ask("match/explain", { ...runRequest(scene), ...typed, ...onScreen, longer }, signal);
    const scenes = reply.matches.map((match) => sceneOf(scene, match));
    if (!signal.aborted) changeOwn({ search: { ...search, reply, scenes } });
  } catch (error) {
    if (!signal.aborted) changeOwn({ search: { ...search, failure: messageOf(error) } });
  }
}

/** A search holds for its own scene and for those of its matches, so that each can be tried in turn. */
const currentSearch = derived(() => {
  const { search } = own;
  return search && [search.scene, ...search.scenes].includes(state.scene) ? search : null;
});

/** @param {string[]} sentences */
const list = (sentences) => sentences.length > 0 && make("ul", {}, ...sentences.map((one) => make("li", {}, one)));

/** @param {Match} match @param {Scene} scene */
function card(match, scene) {
  const changes = match.swapped || match.afresh || Object.keys(match.settings).length > 0;
  const note = make("p", { className: "help applied" }, t("match.applied"));
  const apply = () => state.scene !== scene && playFromTheStart(scene);
  return make(
    "div",
    { className: "match" },
    list(match.differences),
    make("p", { className: "help" }, match.result),
    changes && button(t("match.apply"), apply),
    changes && note,
  );
}

/** @param {Search} search */
function content({ reply, failure, scenes, longer }) {
  if (!reply) return [make("p", { className: failure ? "remark blame" : "help" }, failure ?? t("match.searching"))];
  const notes = [reply.more, reply.untried, reply.tried.length > 0 && t("match.advice")];
  return [
    make("p", { className: "headline" }, reply.headline),
    ...reply.matches.map((match, k) => card(match, scenes[k])),
    list(reply.tried),
    ...notes.map((note) => note && make("p", { className: "help" }, note)),
    reply.untried && !longer && button(t("match.longer"), () => find(true)),
  ];
}

function draw() {
  const search = currentSearch();
  results.replaceChildren(make("div", {}, ...(search ? content(search) : [])));
  if (search && form.contains(document.activeElement)) form.scrollIntoView({ block: "start" });
}

/** The cards themselves stay, so that the pressed button keeps the focus. */
function markApplied() {
  const applied = currentSearch()?.scenes.indexOf(state.scene);
  for (const [k, one] of [...results.querySelectorAll(".match")].entries())
    one.classList.toggle("is-applied", k === applied);
}

weights.setAttribute("aria-describedby", "match-help");
form.oninput = forget;
form.onsubmit = (event) => {
  event.preventDefault();
  find();
};
renderBetweenPresses(draw);
renderBetweenPresses(markApplied);
