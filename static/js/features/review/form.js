/**
 * The form of "Check my work". For a final answer it lists the settings that would give it, and applies them as one step
 * for Undo. A log of weights goes to the review, which page.js plays.
 */
/** @import {Scene, Source} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { keyForLearner } from "../../app/learner.js";
import { AT_START } from "../../app/playback.js";
import { renderBetweenPresses } from "../../app/rendering.js";
import { fromOwnStart, runRequest, startOf, withClasses } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { change, setMode, state } from "../../app/store.js";
import { undoPoint } from "../../app/undo.js";
import { looksLikeCode, looksLikeLog } from "../../math/pasted-work.js";
import { LatestRequest } from "../../ui/async.js";
import { t } from "../../ui/catalogue.js";
import { styleAt } from "../../ui/classes.js";
import { button, byId, make } from "../../ui/dom.js";
import { attempt, messageOf } from "../../ui/notice.js";
import { parseWhole } from "../../ui/number-input.js";
import { derived, observable } from "../../ui/reactive.js";
import { tabStorage } from "../../ui/storage.js";
import { currentTest, setTest } from "../files/test-file.js";
import { logFields, pocketAnswer, reviewRequest } from "./log-fields.js";
import { showReview } from "./page.js";

/** @typedef {{settings: Partial<Settings>, swapped: boolean, afresh: boolean, differences: string[], result: string}} Match */

const STORED_TEXT = "perceptron-lab.work"; // a table typed by hand should outlast a reload

/** @type {Record<string, string>} */
const OPPOSITE = { negative: "positive", positive: "negative" };

/** A test file is read as the training file was, so its classes change places too. @param {Source} source */
function swappedSource(source) {
  const was = /** @type {any} */ (source.layout);
  const layout = was && {
    ...was,
    negative: was.positive,
    positive: was.negative,
    others: OPPOSITE[was.others] ?? was.others,
  };
  return { ...source, classes: [source.classes[1], source.classes[0]], layout };
}

/** @param {Scene} scene @returns {Scene} */
const swapped = (scene) => ({
  ...scene,
  y: scene.y.map((label) => -label),
  name: null,
  maker: scene.maker?.map((weight) => -weight) ?? null,
  source: scene.source && swappedSource(scene.source),
});

/** @param {Scene} scene The one that was searched. @param {Match} match @returns {Scene} */
export const sceneOf = (scene, match) =>
  withClasses({
    ...(match.swapped ? swapped(scene) : scene),
    settings: { ...scene.settings, ...match.settings },
    carried: null,
  });

/** @param {Scene} scene */
function playFromTheStart(scene) {
  const [test, swaps] = [currentTest(), scene.y[0] !== state.scene.y[0]];
  if (test) setTest(swaps ? { ...test, isSwapped: !test.isSwapped } : test, scene);
  setMode("watch");
  change({ ...undoPoint(), ...AT_START, scene, playing: true });
  byId("plot").scrollIntoView({ block: "nearest" }); // on a phone it is far from the settings
}

/**
 * @typedef {{headline: string, matches: Match[], more: string | null, tried: string[], untried: string | null}} Reply
 * @typedef {object} Search
 * @property {Scene} scene
 * @property {boolean} longer
 * @property {Scene[]} scenes The scene of each match.
 * @property {Reply} [reply]
 * @property {string} [failure]
 */

const [local, changeLocal] = observable({ text: "", search: /** @type {Search | null} */ (null) });
const latest = new LatestRequest();

const weights = make("textarea", { id: "match-weights", rows: 5, wrap: "off", autocomplete: "off", spellcheck: false });
const updates = make("input", { id: "match-updates", autocomplete: "off", inputMode: "numeric" });
const results = make("div", { id: "match-results", role: "status" });

const answerFields = make(
  "div",
  { className: "setting" },
  make("label", { htmlFor: updates.id }, t("match.updates")),
  updates,
);
const answerHelp = make("p", { id: "match-help", className: "help" }, t("match.weights_help"));
const submit = make("button");

const intro = make("p", { className: "help" });

const weightsLabel = make("label", { htmlFor: weights.id });

const form = make("form", {}, intro, weightsLabel, weights, answerHelp, answerFields, logFields, submit, results);

/** Only the log of a run on two classes can be reviewed. */
const hasLog = () => !state.scene.settings.classes && looksLikeLog(local.text, startOf(state.scene).length);

function noteEdit() {
  latest.cancel();
  changeLocal({ text: weights.value, search: null });
  tabStorage.set(STORED_TEXT, weights.value);
}

/** @param {Search} search @param {AbortSignal} signal @returns {Promise<Search>} */
async function completed(search, signal) {
  const scene = fromOwnStart(search.scene);
  const onScreen = { carried: search.scene.carried, carried_picks: search.scene.settings.first_picks };
  const typed = {
    answer: weights.value.trim() || null,
    updates: updates.value.trim() ? parseWhole(updates.value) : null,
  };
  /** @type {Reply} */
  const reply = await ask(
    "match/explain",
    { ...runRequest(scene), ...typed, ...onScreen, longer: search.longer },
    signal,
  );
  return { ...search, reply, scenes: reply.matches.map((match) => sceneOf(scene, match)) };
}

function find(longer = false) {
  const search = { scene: state.scene, longer, scenes: [] };
  changeLocal({ search });
  latest.run(
    (signal) => completed(search, signal),
    (found) => changeLocal({ search: found }),
    (error) => changeLocal({ search: { ...search, failure: messageOf(error) } }),
  );
}

function checkLog() {
  const { scene } = state;
  const search = { scene, longer: false, scenes: [] };
  changeLocal({ search });
  latest.run(
    (signal) => ask("review", reviewRequest(scene, weights.value), signal),
    ({ play }) => {
      changeLocal({ search: null });
      if (state.scene === scene) attempt(() => showReview(play, scene));
    },
    (error) => changeLocal({ search: { ...search, failure: messageOf(error) } }),
  );
}

/** Code is never sent anywhere. */
function check() {
  if ([weights, pocketAnswer].some(({ value }) => looksLikeCode(value)))
    changeLocal({ search: { scene: state.scene, longer: false, scenes: [], failure: t("check.code") } });
  else if (hasLog()) checkLog();
  else find();
}

/** A search's results stay valid for its own scene and for those of its matches, so that each can be tried in turn. */
const currentSearch = derived(() => {
  const { search } = local;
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

function drawFields() {
  const isLog = hasLog();
  const order = state.scene.settings.classes?.map((k) => styleAt(k).glyph).join(" ") ?? "";
  intro.textContent = t(keyForLearner(state.scene, "match.intro"), { order });
  weightsLabel.textContent = t(keyForLearner(state.scene, "match.weights"));
  answerHelp.hidden = isLog;
  answerFields.hidden = isLog;
  logFields.hidden = !isLog;
  submit.textContent = t(isLog ? "check.submit" : "match.find");
}

/** The cards themselves stay, so that the pressed button keeps the focus. */
function markApplied() {
  const applied = currentSearch()?.scenes.indexOf(state.scene);
  for (const [k, one] of [...results.querySelectorAll(".match")].entries())
    one.classList.toggle("is-applied", k === applied);
}

export function start() {
  byId("match").append(form);
  weights.setAttribute("aria-describedby", "match-help");
  weights.value = tabStorage.get(STORED_TEXT) ?? "";
  noteEdit();
  form.oninput = noteEdit;
  form.onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  renderBetweenPresses(drawFields);
  renderBetweenPresses(draw);
  renderBetweenPresses(markApplied);
}
