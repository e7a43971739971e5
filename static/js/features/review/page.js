/** The activity that plays a pasted log. The student's own points, settings and run are set aside meanwhile. */
/** @import {Scene} from "../../app/types.js" */
/** @import {Review, ReviewedRun} from "./given-run.js" */
import { navigateTo, showPage } from "../../app/activities.js";
import { showBorrowed, userState } from "../../app/borrowing.js";
import { reducedMotion } from "../../app/playback.js";
import { dimension, newScene } from "../../app/scene.js";
import { change } from "../../app/store.js";
import { viewWithOrigin } from "../../app/viewport.js";
import { focusMarks } from "../../plot/focus-marks.js";
import { overridePlot } from "../../plot/overrides.js";
import { editAddress } from "../../ui/address.js";
import { t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { readReviewedRun } from "./given-run.js";
import { reviewMarks } from "./marks.js";
import { report, startReport } from "./report.js";

/** @typedef {{scene: Partial<Scene>, run: unknown, review: Review}} Play */

/** @type {ReviewedRun | null} The latest, which the browser's Forward brings back. */
let run = null;

const back = button(t("check.back"), () => attempt(backToTheForm), { id: "review-back" });
const column = make("section", { id: "review", ariaLabel: t("offer.match") }, back, ...report);

async function backToTheForm() {
  await showPage(userState().page);
  requestAnimationFrame(() => byId("match-weights").focus()); // once the form is on screen again
}

/** @param {Play} play @param {Scene} asked The scene whose points were sent. */
export async function showReview(play, asked) {
  const scene = newScene(play.scene);
  // The names of the features no longer fit if a column of ones was taken for the bias.
  const source = dimension(scene) === dimension(asked) ? asked.source : null;
  run = await readReviewedRun({ ...scene, source }, play.run, play.review);
  await showPage("check");
}

/** A log is in no link, so after a reload the address leads to the form, which has kept the text. */
function openTheForm() {
  editAddress((url) => Object.assign(url, { hash: "" }));
  change({ page: "playground" });
  requestAnimationFrame(() => {
    for (const id of ["all-settings", "match"]) byId(id).toggleAttribute("open", true);
  });
}

export function open() {
  if (!run) return openTheForm();
  const { scene, review } = run;
  showBorrowed({ scene, view: viewWithOrigin(scene), step: review.opens_at }, run);
  change({ playing: review.verdict === "right" && !reducedMotion.matches });
  overridePlot({ marks: [...reviewMarks(run), focusMarks], presses: [] });
  byId("plot").tabIndex = -1; // there is nothing to edit, so the arrow keys stay with the player
  byId("main").prepend(column);
  navigateTo(link());
  requestAnimationFrame(() => {
    byId("findings")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

export function leave() {
  column.remove();
  overridePlot({});
  byId("plot").tabIndex = 0;
}

export const link = () => "check";

export const start = startReport;
