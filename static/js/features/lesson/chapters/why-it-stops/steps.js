/** The four steps of the proof, and its bound. */
/** @import {Sketch} from "../../../proof/picture.js" */
/** @import {ProofFacts} from "../../../proof/facts.js" */
/** @import {Screen, Words} from "../../types.js" */
import { furthestStepSeen } from "../../../../app/playback.js";
import { currentVerdict, latestRun } from "../../../../app/selectors.js";
import { state } from "../../../../app/store.js";
import { currentView } from "../../../../app/viewport.js";
import { arrowFrame, inPlane } from "../../../../learners/perceptron/arrow-marks.js";
import { about, compared } from "../../../../math/numerals.js";
import { dot, norm } from "../../../../math/vectors.js";
import { samplePositions } from "../../../../plot/positions.js";
import { classMarkers } from "../../../../plot/traces.js";
import { rich, t } from "../../../../ui/catalogue.js";
import { styleOf } from "../../../../ui/classes.js";
import { button, make } from "../../../../ui/dom.js";
import { observable } from "../../../../ui/reactive.js";
import { boundDrawings, cosineDrawings, imaginedSlider, updateBetween } from "../../../proof/drawings.js";
import { proofFactsAt } from "../../../proof/facts.js";
import {
  gapMarks,
  leanMarks,
  longestMarks,
  moved,
  ORIGIN,
  reachMarks,
  shadowMarks,
  targetMarks,
  together,
} from "../../../proof/marks.js";
import { Gallery } from "../../../proof/picture.js";
import { boundStep, cosineStep, hasRoom, lengthStep, shadowStep } from "../../../proof/steps.js";
import { paragraph } from "../../screen-parts.js";
import { faintSamples, proofScreen, widest } from "./screen.js";

/** @type {Gallery | undefined} Shared by all the screens, each time they open. */
let shared;

function emptyGallery() {
  shared ??= new Gallery();
  shared.show([]);
  return shared;
}

/** The update on screen, once its run and verdict are here. */
function update() {
  const [run, verdict] = [latestRun(), currentVerdict()];
  return run && verdict?.bound ? proofFactsAt(run, verdict, state.step) : null;
}

/** @param {(now: ProofFacts) => Words} work */
function wordsOn(work) {
  const now = update();
  return now ? work(now) : {};
}

/** @param {(now: ProofFacts) => Sketch} work */
function sketchOf(work) {
  const now = update();
  return now ? work(now) : together();
}

/** The update among the points, at the scale that keeps the run's arrows in view, and the point that it corrects. @param {ProofFacts} now */
function amongPoints(now) {
  const { scale } = arrowFrame(currentView());
  const { pick } = now.run.states[now.count];
  const tips = [now.old, now.fresh].map((w) => moved(ORIGIN, inPlane(w), scale));
  const point = {
    traces: [classMarkers("step", [samplePositions()[pick]], styleOf(state.scene.y[pick]), 15)],
    labels: [],
  };
  return { scale, point, tips: updateBetween(now, tips) };
}

/** @returns {Screen} */
export const proofShadow = () =>
  proofScreen({
    step: 2,
    hasPlayer: true,
    samples: faintSamples,
    sketch: (view, pixel) =>
      sketchOf((now) => {
        const unit = inPlane(now.target);
        const premise = together(gapMarks(unit, now.margin, view), targetMarks(unit, view, pixel));
        if (now.count === 0) return premise;
        const { scale, point, tips } = amongPoints(now);
        return together(premise, point, shadowMarks(tips, unit, { length: scale * now.margin, text: "ρ" }, pixel));
      }),
    words: () =>
      wordsOn((now) => {
        const isLeast = dot(now.step, now.target) <= now.margin * (1 + 1e-6);
        const key = now.count ? `lesson.proofShadow.${isLeast ? "least" : "more"}` : "derive.no_update_yet";
        return { status: rich(key, { n: now.count }), working: shadowStep(now) };
      }),
  });

/** @returns {Screen} */
export function proofLean() {
  const [local, change] = observable({ guess: /** @type {{step: number, isLonger: boolean} | null} */ (null) });
  const answers = [true, false].map((isLonger) =>
    button(t(`lesson.proofLean.${isLonger ? "longer" : "shorter"}`), () =>
      change({ guess: { step: state.step, isLonger } }),
    ),
  );
  /** @param {ProofFacts} now @returns {Words} */
  function answer({ count, old, fresh }) {
    if (count === 0) return { status: t("derive.no_update_yet") };
    const { guess } = local;
    if (guess?.step !== count) return {};
    const [from, to] = compared(norm(old), norm(fresh));
    const values = { from, to };
    if (from === to) return { status: rich("lesson.proofLean.same", values) };
    const grew = norm(fresh) > norm(old);
    const tone = grew === guess.isLonger ? "right" : "wrong";
    return { status: rich(`lesson.proofLean.${tone}_${grew ? "grew" : "shrank"}`, values), tone };
  }
  return proofScreen({
    step: 3,
    half: 1.45,
    hasPlayer: true,
    samples: faintSamples,
    controls: make("div", { className: "controls" }, ...answers),
    sketch: (_view, pixel) =>
      sketchOf((now) => {
        if (now.count === 0) return together();
        const { scale, point, tips } = amongPoints(now);
        const longest = { length: scale * now.radius, text: "R" };
        return together(
          point,
          leanMarks(tips, longest, pixel),
          local.guess ? longestMarks(tips, longest.length) : together(),
        );
      }),
    // The derivation's numbers would give the answer away, but what follows from it does not.
    words: () => wordsOn((now) => ({ ...answer(now), working: lengthStep(now).slice(local.guess ? 0 : 1) })),
  });
}

/** @returns {Screen} */
export function proofCosine() {
  const gallery = emptyGallery();
  /** @param {ProofFacts} now @returns {Words} */
  function words(now) {
    const { count, cosines } = now;
    gallery.show(cosineDrawings(now, Math.max(count, furthestStepSeen())));
    /** @param {number} at */
    const dips = (at) => cosines[at] < cosines[at - 1] - 1e-12;
    const key = dips(count) ? "found" : cosines.some((_, at) => dips(at)) ? "not_yet" : "never";
    return {
      status: rich(`lesson.proofCosine.${key}`),
      tone: dips(count) ? "right" : undefined,
      working: cosineStep(now),
    };
  }
  return proofScreen({ step: 2, hasPlayer: true, picture: gallery.element, words: () => wordsOn(words) });
}

/** @returns {Screen} */
export function proofWall() {
  const gallery = emptyGallery();
  const slider = imaginedSlider(0.25);
  /** @param {ProofFacts} now @returns {Words} */
  function words(now) {
    const imagined = slider.within(now.most);
    gallery.show(boundDrawings(now, now.run.updates, imagined));
    const working = boundStep(now, imagined);
    if (hasRoom(now, imagined)) return { status: rich("lesson.proofWall.room"), working: working.slice(0, 1) };
    return {
      status: rich("lesson.proofWall.none"),
      tone: "right",
      working: [...working, paragraph("proofWall.real", { n: now.run.updates })],
    };
  }
  return proofScreen({
    picture: gallery.element,
    controls: slider.element,
    words: () => wordsOn(words),
  });
}

/** @returns {Screen} */
export function proofNarrow() {
  /** @type {number | undefined} */
  let first;
  const story = ["one", "two", "three", "four"];
  /** @param {ProofFacts} now @returns {Words} */
  function words({ run, most, margin, radius }) {
    first ??= most;
    const values = {
      radius: about(radius),
      margin: about(margin),
      most: about(most < 1000 ? most : Number(most.toPrecision(3))), // no more digits than R and ρ can give
      first: about(first),
      n: run.updates,
    };
    const hasEnded = run.states[run.updates].mistakes === 0;
    const retold = story.map((step) => make("li", {}, rich(`lesson.proofNarrow.${step}`)));
    return {
      status: make(
        "span",
        {},
        rich(most > 1.5 * first ? "lesson.proofNarrow.longer" : "lesson.proofNarrow.now", values),
        " ",
        hasEnded && rich("lesson.proofNarrow.took", values),
      ),
      tone: most > 1.5 * first ? "right" : undefined,
      working: [paragraph("proofNarrow.retell"), make("ol", { className: "retold" }, ...retold)],
    };
  }
  return proofScreen({
    sketch(view, pixel) {
      const best = widest();
      if (!best) return together();
      const longest = samplePositions().reduce((a, b) => (norm(b) > norm(a) ? b : a));
      const { traces, labels } = gapMarks(best.unit, best.margin, view);
      const at = moved(ORIGIN, [-best.unit[1], best.unit[0]], 0.3 * view.half);
      labels.push({ from: at, to: at, text: `ρ = ${about(best.margin)}`, colour: "pocket" });
      return together({ traces, labels }, reachMarks(longest, `R = ${about(norm(longest))}`, pixel));
    },
    words: () => wordsOn(words),
  });
}
