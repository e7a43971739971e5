/** The step in words, outside the Step tab: large in a presentation, and for screen readers. */
import { atEnd, beat, legibleStep } from "../model/playback.js";
import { currentRun } from "../model/selectors.js";
import { state, view } from "../model/store.js";
import { t } from "../ui/catalogue.js";
import { byId, fill } from "../ui/dom.js";
import { currentPart, parts, section } from "./step-sentences.js";

let hasStepped = false;

function announce() {
  const run = currentRun();
  hasStepped ||= state.step > 0;
  if (!run || state.playing || !hasStepped) return; // during play, the words would only pile up
  const told = parts(run).slice(0, state.goal < 1 ? currentPart() + 1 : undefined);
  const words = told.flatMap((part) => [...section(part).querySelectorAll("p")].map((line) => line.textContent));
  byId("announcer").textContent = [t("step.announce", { step: state.step, updates: run.updates }), ...words].join(" ");
}

export function startNarration() {
  view(() => [currentRun(), state.step, state.playing, state.goal < 1 && currentPart()], announce);
  view(
    () => (state.presenting === null ? [] : [currentRun(), legibleStep(), beat(), atEnd()]),
    () => {
      const run = currentRun();
      if (run && state.presenting !== null) fill(byId("sentence"), section(parts(run)[currentPart()]));
    },
  );
}
