/** In the Playground the 3-D picture covers the flat plot, and the notes under it say what it shows and what it leaves out. */
/** @import {Space} from "./spaces.js" */
import { instant } from "../../app/instant.js";
import { columnNames, dimension } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { about, exact } from "../../math/numerals.js";
import { isZero } from "../../math/vectors.js";
import { addMarks } from "../../plot/main-plot.js";
import { prose, rich, t } from "../../ui/catalogue.js";
import { button, byId, make } from "../../ui/dom.js";
import { watch } from "../../ui/reactive.js";
import { isLifted, showFlatPlot } from "./choice.js";
import { arrowFrameIn, MOST_SAMPLES } from "./marks.js";
import { hasWebGL, picture, showInSpace } from "./picture.js";
import { spaceOf } from "./spaces.js";

function contents() {
  const [{ scene, show }, { w }] = [state, instant().drawn];
  if (!isLifted() || scene.y.length === 0) return null;
  return { space: spaceOf(scene, w, currentRun()?.answer ?? w), withArrows: show.arrows };
}

/** The keys of the sentences about this space. @param {Space} space */
function described({ kind, plane }) {
  const { scene } = state;
  const [{ x0 }, { w }] = [scene.settings, instant().drawn];
  const hasPlane = !isZero(plane(w).slice(1));
  const raised = {
    bias: x0 === 0 ? "no_bias" : "bias",
    features: dimension(scene) === 3 ? "three" : "many",
    curve: "curve",
  }[kind];
  const cut = { bias: x0 === 0 ? "upright" : "through_origin", features: "flat", curve: "shadow" }[kind];
  return [raised, hasPlane ? cut : "no_plane", hasPlane && kind === "features" && x0 !== 0 && "bias_left_out"];
}

/** @param {Space} space @param {boolean} withArrows */
function notesOn(space, withArrows) {
  const { scene } = state;
  const [across, along] = columnNames(scene);
  const values = { x0: exact(scene.settings.x0), n: dimension(scene), across, along };
  const frame = withArrows && space.vector && !isZero(space.vector(instant().drawn.w)) && arrowFrameIn(space);
  return [
    ...described(space).map((key) => key && rich(`lift.note.${key}`, values)),
    scene.y.length > MOST_SAMPLES && t("lift.note.fewer", { n: Math.ceil(scene.y.length / MOST_SAMPLES) }),
    frame && frame.scale !== 1 && t("plot.scale", { scale: about(frame.scale) }),
    frame && !frame.atOrigin && t("plot.moved_tail"),
  ];
}

function marks() {
  const shown = hasWebGL && contents();
  const note = shown && make("span", { className: "lift-note" }, ...prose(notesOn(shown.space, shown.withArrows)));
  return { traces: [], notes: [note] };
}

function leave() {
  showFlatPlot();
  byId("plot").inert = false;
  byId("plot").focus();
}

const bar = make("div", { id: "lift-bar" }, button(t("lift.leave"), leave), hasWebGL && t("lift.turn"));
const cover = make("div", { id: "lift-cover" });

/** @param {boolean} isShown */
function coverPlot(isShown) {
  byId("plot").inert = isShown;
  if (!isShown) return cover.remove();
  cover.replaceChildren(picture, bar);
  byId("plot").after(cover);
  showInSpace(contents);
  cover.scrollIntoView({ block: "nearest" }); // on a phone, the checkbox is far below the plot
}

export function start() {
  addMarks({ marks, isControl: true });
  watch(isLifted, coverPlot);
}
