/** The Practice page: an activity that goes through a set of exercises on the main plot. */
/** @import {Exercise, Place} from "./types.js" */
import { activityNamedIn, navigateTo, showPage } from "../../app/activities.js";
import { linkHere } from "../../app/address-bar.js";
import { showBorrowed } from "../../app/borrowing.js";
import { replaceScene } from "../../app/datasets.js";
import { newScene } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { change, state } from "../../app/store.js";
import { overridePlot } from "../../plot/overrides.js";
import { editAddress } from "../../ui/address.js";
import { LatestRequest } from "../../ui/async.js";
import { mark, rich, t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { attempt, notify } from "../../ui/notice.js";
import { derived, listen, render } from "../../ui/reactive.js";
import { copyLink } from "../files/sharing.js";
import { column, drawColumn, heading } from "./column.js";
import { answerByPress, exerciseMarks, VIEW } from "./picture.js";
import {
  beginWork,
  currentPoints,
  currentWork,
  fragmentOf,
  KINDS,
  newSet,
  placeIn,
  storedPlace,
  storePlace,
} from "./work.js";
import { worksheet } from "./worksheet.js";

/** @param {number} row */
const readout = (row) => rich("cursor.on", { row: row + 1, label: mark(state.scene.y[row]) });
const OVERRIDES = { marks: [exerciseMarks], presses: [answerByPress], hideRings: true, axes: [], readout };

const kinds = make("nav", { id: "practice-kinds", ariaLabel: t("practice.kinds") });
const page = make("section", { id: "practice", className: "lesson-column", ariaLabel: t("practice.title") });
const paper = make("div", { id: "worksheet" });
const [back, next] = [button(t("practice.back"), () => step(-1)), button(t("practice.next"), () => step(1))];

/** @type {Map<string, Exercise[]>} For each exercise that has come, by its link, those that came with it. */
const fetched = new Map();
const latest = new LatestRequest();
const isShown = derived(() => page.isConnected);

/** @param {Place} place */
async function pageAround(place) {
  if (!fetched.has(fragmentOf(place))) {
    const { exercises } = await ask("practice/exercises", place);
    for (const { n } of exercises) fetched.set(fragmentOf({ ...place, n }), exercises);
  }
  return fetched.get(fragmentOf(place)) ?? [];
}

/** The points without the exercise's weights, so that nothing on the page can tell which are wrong. */
const bareScene = () =>
  newScene({ ...currentPoints(), settings: { x0: currentWork().exercise.sheet.x0, max_updates: 0 } });

/** @param {Place} place */
const go = (place, isLinked = false) =>
  latest.run(
    () => pageAround(place),
    (exercises) => showExercise(place, exercises, isLinked),
  );

/** @param {Place} place @param {Exercise[]} exercises Those that came with it. @param {boolean} isLinked */
function showExercise(place, exercises, isLinked) {
  beginWork(place, exercises[place.n - exercises[0].n]);
  showBorrowed({ scene: bareScene(), view: VIEW, step: 0 });
  overridePlot(OVERRIDES);
  paper.replaceChildren(...worksheet(place, exercises));
  if (!isShown()) {
    byId("main").prepend(kinds);
    byId("main").append(page);
    document.body.append(paper);
  }
  storePlace(place);
  // A link that leaves something out is completed where it stands, or Back would only return to it.
  if (isLinked) editAddress((url) => Object.assign(url, { hash: link() }));
  else navigateTo(link());
}

/** @param {Partial<Place>} changes */
const move = (changes) =>
  attempt(async () => {
    await go({ ...currentWork().place, ...changes });
    if (kinds.getBoundingClientRect().top < 0) kinds.scrollIntoView();
  });

/** @param {number} by */
const step = (by) => move({ n: Math.max(1, currentWork().place.n + by) });

function openInPlayground() {
  const { sheet, settings } = currentWork().exercise;
  replaceScene(newScene({ ...currentPoints(), settings: { x0: sheet.x0, rate: sheet.rate, ...settings } }), VIEW);
  change({ page: "playground" });
}

/** @param {string} name @param {() => unknown} action */
const quiet = (name, action) => button(t(`practice.${name}`), () => attempt(action), { className: "quiet once" });

function build() {
  kinds.replaceChildren(...KINDS.map((kind) => button(t(`practice.kind.${kind}`), () => move({ kind, n: 1 }))));
  page.replaceChildren(
    heading,
    column,
    make("div", { className: "onward" }, back, next, quiet("to_playground", openInPlayground)),
    make(
      "div",
      { className: "extras" },
      quiet("new_set", () => move(newSet(currentWork().place.kind))),
      quiet("copy", () => copyLink(linkHere(), notify, "practice")),
      quiet("print", print),
      quiet("to_lesson", () => showPage("learn")),
    ),
  );
}

function draw() {
  if (!isShown()) return;
  const { place, isSolved } = currentWork();
  for (const [i, kind] of KINDS.entries()) kinds.children[i].ariaCurrent = String(kind === place.kind);
  back.disabled = place.n === 1;
  next.classList.toggle("primary", isSolved);
  drawColumn(next);
}

/** The store has the points that are built, as it has any that the plot shows. */
function showPoints() {
  if (!isShown()) return;
  const [scene, { x, y }] = [bareScene(), state.scene];
  const hasSameLabels = String(scene.y) === String(y); // then they stay as they are, since new ones end a drag
  if (!hasSameLabels || String(scene.x) !== String(x)) change({ scene: hasSameLabels ? { ...scene, y } : scene });
}

export function start() {
  build();
  guardDoubleClicks(page);
  render(draw);
  listen(showPoints);
}

/** @param {URLSearchParams | null} address */
export async function open(address) {
  if (!isShown()) {
    showBorrowed({ scene: newScene({}), view: VIEW, step: 0 }); // bare, until the exercise has come
    overridePlot({ ...OVERRIDES, marks: [], presses: [] });
  }
  try {
    const place = address?.get("practice") ? placeIn(address) : (currentWork()?.place ?? storedPlace() ?? newSet());
    await go(place, activityNamedIn(location.hash) === "practice");
  } catch (error) {
    if (!isShown() && state.page === "practice") change({ page: "playground" });
    throw error;
  }
}

export function leave() {
  latest.cancel();
  for (const element of [kinds, page, paper]) element.remove();
  overridePlot({});
}

export const link = () => (currentWork() ? fragmentOf(currentWork().place) : "practice");
