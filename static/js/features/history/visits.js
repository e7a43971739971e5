/** History's table of every visit: each time the algorithm looks at a row. While it is open, the player stops at each one. */
/** @import {Run} from "../../app/types.js" */
/** @import {Column, Visits} from "../../learners/contract.js" */
import { currentLearner } from "../../app/learner.js";
import { furthestStepSeen, goTo, hasSeenEnd, isTooFastToFollow, last, settledStep } from "../../app/playback.js";
import { renderRun } from "../../app/rendering.js";
import { runRequest } from "../../app/scene.js";
import { currentMode, currentRun } from "../../app/selectors.js";
import { ask } from "../../app/service.js";
import { state } from "../../app/store.js";
import { goToVisit, setWalk, visitOnScreen, visitReached, visitWithoutUpdate } from "../../app/walk.js";
import { addMarks } from "../../plot/main-plot.js";
import { samplePositions } from "../../plot/positions.js";
import { markers } from "../../plot/traces.js";
import { LatestRequest } from "../../ui/async.js";
import { boot } from "../../ui/boot.js";
import { rich, t } from "../../ui/catalogue.js";
import { Chart } from "../../ui/chart.js";
import { button, byId, fill, make } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { attempt, messageOf, notify } from "../../ui/notice.js";
import { Pager } from "../../ui/pager.js";
import { listen, observable, render, watch } from "../../ui/reactive.js";
import { visitsText } from "../files/sharing.js";
import { columnHeadings, drawRows, isHistoryOpenAt, pointsNamed } from "./tables.js";

const FORMATS = { csv: "CSV", markdown: "Markdown", latex: "LaTeX" };
const SECONDS_SHOWN = 5;

/** Without a clipboard the text is shown, ready to be copied. @param {Promise<string>} text @param {string} format */
async function copy(text, format) {
  const start = state.scene.carried ? [make("p", {}, t("visits.carried"))] : [];
  const outcome = make("p");
  /** @param {string} value */
  function showField(value) {
    const field = make("textarea", { value, readOnly: true, rows: 5, ariaLabel: t("visits.text") });
    notify([outcome, ...start, field]);
    return field;
  }
  const sentence = t((await copyText(text, showField)) ? "visits.copied" : "visits.copy_it", { format });
  if (outcome.isConnected) outcome.textContent = sentence;
  else notify([sentence, ...start], SECONDS_SHOWN * (1 + start.length));
}

function copying() {
  const biasLast = make("input", { type: "checkbox" });
  const option = make("label", {}, biasLast, " ", t("visits.bias_last"));
  const buttons = Object.entries(FORMATS).map(([name, format]) =>
    button(format, () => attempt(() => copy(visitsText(state.scene, name, biasLast.checked), format)), {
      ariaLabel: t("visits.copy_as", { format }),
    }),
  );
  render(() => option.toggleAttribute("hidden", state.scene.settings.x0 === 0));
  return make("p", { className: "copying help" }, t("visits.copy"), ...buttons, option);
}

const MOST_LISTED = 30;

/** How many corrections each pass made, for the passes seen so far. */
function passesChart() {
  const host = make("div", { className: "chart", role: "img", ariaLabel: t("visits.per_pass") });
  const list = make("p", { className: "help" });
  const section = make("section", { id: "passes" }, make("h3", {}, t("visits.per_pass")), list, host);
  const chart = new Chart(host, (pass) => {
    const run = currentRun();
    if (run?.schedule) jumpTo(Math.max(0, Math.min(pass * run.scene.y.length, run.schedule.visits)) - 1);
  });

  function draw() {
    const run = currentRun();
    section.hidden = !run?.schedule?.visits || currentLearner().errorChart !== undefined; // it then updates at every visit
    if (!run?.schedule?.visits || !run.per_epoch) return;
    const isWhole = seenCount() === run.schedule.visits; // a limit may cut the last pass short
    const seen = isWhole ? run.per_epoch : run.per_epoch.slice(0, Math.floor(seenCount() / run.scene.y.length));
    const values = [NaN, ...seen]; // passes count from 1
    const line = { kind: "actual", values };
    chart.draw([line, { ...line, shape: "dots" }], run.per_epoch.length);
    list.textContent = seen.slice(0, MOST_LISTED).join(", ") + (seen.length > MOST_LISTED ? ", …" : "");
    if (isWhole && run.schedule.visits % run.scene.y.length) list.append(" ", t("visits.cut_short"));
  }
  renderRun(() => isOpen() && draw());
  return section;
}

const MOST_VISITS = 50_000;

const [local, changeLocal] = observable({
  /** @type {Visits | null} The latest reply, which may be for an earlier run. */ visits: null,
  /** @type {string | null} */ failure: null,
  isWalking: false,
  reached: -1, // the furthest visit that the walk has shown
});
const latest = new LatestRequest();

const isOpen = () => isHistoryOpenAt("visits");

const currentVisits = () => (local.visits?.run === currentRun() ? local.visits : null);

/** Why this run has no table, and what to do. @param {Run} run */
function whyNoTable({ scene, schedule, answer, updates }) {
  if (scene.y.length === 0) return t("visits.no_points");
  if (!schedule) return t(scene.settings.first_picks ? "visits.chosen" : "visits.no_passes");
  const most = Math.min(MOST_VISITS, Math.floor(boot.limits.weights / answer.flat().length) - updates - 1);
  return schedule.visits > most ? t("visits.too_many", { n: schedule.visits, most }) : null;
}

function fetchVisits() {
  const run = currentRun();
  changeLocal({ failure: null });
  if (!run || whyNoTable(run) || currentVisits()) return latest.cancel();
  latest.run(
    (signal) => ask("visits/table", runRequest(run.scene), signal),
    (reply) => changeLocal({ visits: { ...reply, run }, reached: -1 }),
    (error) => changeLocal({ failure: messageOf(error) }),
  );
}

/** How many visits may be shown: those walked through, but none whose update has yet to be seen. */
function seenCount() {
  const schedule = currentRun()?.schedule;
  if (!schedule) return 0;
  if (!local.isWalking && hasSeenEnd()) return schedule.visits;
  const reached = Math.max(currentVisits() ? local.reached : -1, schedule.moved_at[furthestStepSeen() - 1] ?? -1);
  return Math.min(reached + 1, schedule.moved_at[furthestStepSeen()] ?? schedule.visits);
}

/** @param {number} visit */
function jumpTo(visit) {
  if (local.isWalking) goToVisit(visit);
  else goTo((currentRun()?.schedule?.moved_at.findLastIndex((at) => at <= visit) ?? -1) + 1);
}

/** @param {Visits} visits @param {number} k @param {Column<number>[]} columns The learner's own. */
function row(visits, k, columns) {
  const { scene } = visits.run;
  const [pass, point] = [visits.epoch[k] + 1, visits.row[k] + 1];
  const cells = [
    [button(String(pass), () => {}, { ariaLabel: t("visits.go", { pass, point }), value: k })],
    pointsNamed(scene, [visits.row[k]]),
    ...columns.map(({ cell }) => [cell(k)]),
  ];
  const className = `${visits.updates[k] ? "" : "muted"} ${visits.epoch[k] === visits.epoch[k - 1] ? "" : "new-pass"}`;
  return make("tr", { className, onclick: () => jumpTo(k) }, ...cells.map((cell) => make("td", {}, ...cell)));
}

/** A visit that makes no update lights no point, so it gets a mark of its own. */
function marks() {
  const [visits, k] = [currentVisits(), visitWithoutUpdate()];
  if (!visits || k === null) return { traces: [], notes: [] };
  const at = samplePositions()[visits.row[k]];
  const colour = visits.updates[k] ? "ink" : "pocket";
  return {
    traces: [markers("visited", [at], "square-open", colour, 26, 3)],
    labels: [{ from: at, to: at, colour, text: currentLearner().visitTable?.outcome(visits, k) }],
    notes: [],
  };
}

function startWalking() {
  const isWatched = () => ["playground", "slides"].includes(state.page) && currentMode() === "watch";
  const walked = () => (isOpen() && isWatched() ? currentVisits() : null);
  watch(walked, (visits) => {
    const run = visits?.run ?? null;
    setWalk(run, run?.schedule?.moved_at, run?.schedule?.visits);
    changeLocal({ isWalking: run !== null });
  });
  listen(() => {
    const reached = visitReached() - Number(settledStep() < state.step);
    if (reached > local.reached) changeLocal({ reached });
  });
  addMarks({ marks });
}

/** The visit in words. On a phone it takes the place of the last update's sentence. @param {HTMLElement} line */
function drawSentence(line) {
  const [visits, k] = [currentVisits(), isTooFastToFollow() ? null : visitOnScreen()];
  const sentence = () => visits && k !== null && currentLearner().visitTable?.sentence(visits, k);
  line.ariaLive = state.playing ? "off" : "polite";
  fill(line, sentence() || rich(local.isWalking ? "visits.walk" : "visits.meaning"));
  fill(byId("visit-sentence"), visitWithoutUpdate() !== null && (sentence() || rich("visits.meaning")));
  byId("visit-sentence").hidden = visitWithoutUpdate() === null;
}

export function start() {
  const [note, line, head, body] = [make("p"), make("p", { id: "visit-line" }), make("tr"), make("tbody")];
  const table = make("table", { className: "visits" }, make("thead", {}, head), body);
  const scroller = make("div", { className: "scroll" }, table);
  const pager = new Pager(make("div", { className: "pager" }));
  const more = make("p", { className: "help spread" }, t("visits.more"), button(t("visits.whole"), last));
  const whole = make("div", { className: "history-view" }, line, scroller, pager.host, more, copying());
  byId("history-visits").append(note, whole, passesChart());

  function drawTable() {
    const [run, visits] = [currentRun(), currentVisits()];
    const why = run ? (whyNoTable(run) ?? local.failure) : (state.failure ?? t("visits.waiting"));
    fill(note, why, run && local.failure && " ", run && local.failure && button(t("offer.retry"), fetchVisits));
    whole.hidden = why !== null;
    whole.ariaBusy = String(!visits);
    if (!visits) return;
    const columns = currentLearner().visitTable?.columns(visits) ?? [];
    const titles = [[rich("visits.title.pass")], [rich("visits.title.point")], ...columns.map(({ title }) => title)];
    fill(head, ...columnHeadings(titles));
    more.hidden = seenCount() === visits.row.length;
    const rows = pager.indexes(seenCount()).map((k) => row(visits, k, columns));
    drawRows(body, rows, visitOnScreen());
  }

  watch(
    () => isOpen() && state.held === null && currentRun(),
    (wanted) => wanted !== false && fetchVisits(),
  );
  startWalking();
  renderRun(() => isOpen() && visitOnScreen() !== null && pager.reveal(visitOnScreen() ?? 0));
  renderRun(() => isOpen() && drawTable());
  render(() => drawSentence(line));
}
