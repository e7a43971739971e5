/** Play, the step buttons, the scrubber and the speed. */

import { first, goTo, last, next, previous, setSpeed, togglePlay } from "../../app/playback.js";
import { isRunImminent } from "../../app/rendering.js";
import { currentRun, isAwaitingRun, updatesBefore } from "../../app/selectors.js";
import { state } from "../../app/store.js";
import { t } from "../../ui/catalogue.js";
import { byId, control } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

export function startPlayer() {
  const [scrubber, speed] = [control("scrubber"), control("speed")];
  byId("first").onclick = first;
  byId("previous").onclick = previous;
  byId("play").onclick = togglePlay;
  byId("next").onclick = next;
  byId("last").onclick = last;
  scrubber.oninput = () => goTo(scrubber.valueAsNumber);
  speed.onchange = () => setSpeed(Number(speed.value));

  render(() => {
    byId("play").classList.toggle("playing", state.playing);
    byId("play-label").textContent = t(state.playing ? "transport.pause" : "transport.play");
    speed.value = String(state.speed);
  });
  render(() => {
    byId("main").ariaBusy = String(isAwaitingRun() || !state.isStarted || currentRun()?.is_partial === true);
    if (isRunImminent()) return;
    const updates = currentRun()?.updates ?? 0;
    const step = Math.min(state.step, updates);
    scrubber.max = String(updates);
    scrubber.value = String(step);
    const [shown, end] = [updatesBefore() + step, updatesBefore() + updates];
    byId("step").textContent = `${shown} / ${end}${currentRun()?.is_partial ? "+" : ""}`;
    byId("step").style.minWidth = `${2 * String(end).length + 2}ch`;
  });
}
