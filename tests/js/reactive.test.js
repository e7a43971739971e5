import assert from "node:assert/strict";
import { test } from "node:test";
import { derived, observable, render, watch } from "../../static/js/ui/reactive.js";

let pending = null;
globalThis.requestAnimationFrame = (callback) => {
  pending = callback;
};

function nextFrame() {
  const callback = pending;
  pending = null;
  callback?.(0);
}

/** Make each change in a frame of its own. */
function play(change, ...patches) {
  nextFrame();
  for (const patch of patches) {
    change(patch);
    nextFrame();
  }
}

test("a drawing is repeated only when something that it last read has changed", () => {
  const [state, change] = observable({ isOpen: false, text: "a" });
  const drawn = [];
  render(() => drawn.push(state.isOpen && state.text));
  play(change, { text: "b" }, { isOpen: true }, { text: "b" }, { text: "c" });
  assert.deepEqual(drawn, [false, "b", "c"]);
});

test("a derived value hides changes that leave its result the same", () => {
  const [state, change] = observable({ position: 0.1 });
  const [step, drawn] = [derived(() => Math.floor(state.position)), []];
  render(() => drawn.push(step()));
  play(change, { position: 0.7 }, { position: 1.2 }, { position: 1.9 });
  assert.deepEqual(drawn, [0, 1]);
});

test("a drawing that had to wait catches up", () => {
  const [state, change] = observable({ isPressed: false, count: 0 });
  const drawn = [];
  render(
    () => drawn.push(state.count),
    () => state.isPressed,
  );
  play(change, { isPressed: true, count: 1 }, { count: 2 }, { isPressed: false });
  assert.deepEqual(drawn, [0, 2]);
});

test("what a watcher's action reads does not repeat it", () => {
  const [state, change] = observable({ page: "a", other: 0 });
  const seen = [];
  watch(
    () => state.page,
    (page) => seen.push(page + state.other),
  );
  play(change, { other: 1 }, { page: "b" });
  assert.deepEqual(seen, ["a0", "b1"]);
});
