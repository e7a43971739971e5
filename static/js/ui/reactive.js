/**
 * Keeps the screen up to date. `render(draw)` notes which values `draw` reads, and calls it again in the first frame in
 * which one of them differs. A value can be noted if it is a field of an `observable`, or comes from a `derived` function.
 */

/** @typedef {Map<() => unknown, unknown>} Reads For each function that gives a value, what it gave. */

/** @type {Reads | null} Those of the drawing under way. */
let reads = null;

/** @template T @param {Reads | null} noted @param {() => T} work */
function noteReadsIn(noted, work) {
  const outer = reads;
  reads = noted;
  try {
    return work();
  } finally {
    reads = outer;
  }
}

/**
 * Whatever draws with the returned function depends on its result alone, and not on what `compute` reads. That spares
 * redrawing when the result changes less often than its inputs. It also lets `compute` read what is not observable,
 * such as a field's text, provided that `requestFrame` is called when that changes.
 * @template T @param {() => T} compute @returns {() => T}
 */
export function derived(compute) {
  return () => {
    if (!reads) return compute();
    const value = noteReadsIn(null, compute);
    if (!reads.has(compute)) reads.set(compute, value);
    return value;
  };
}

/** @type {(() => void)[]} */
const listeners = [];

/**
 * Read-only state, and the function that changes some of its fields.
 * @template {object} T @param {T} values @returns {[Readonly<T>, (patch: Partial<T>) => void]}
 */
export function observable(values) {
  const state = /** @type {T} */ ({});
  for (const key in values) Object.defineProperty(state, key, { enumerable: true, get: derived(() => values[key]) });
  /** @param {Partial<T>} patch */
  function change(patch) {
    Object.assign(values, patch);
    for (const listener of listeners) noteReadsIn(null, listener);
    requestFrame();
  }
  return [state, change];
}

/** Call `listener` at once after every change to any observable. @param {() => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

/**
 * Call `draw` in the next frame, and again whenever something that it read has changed.
 * @param {() => unknown} draw @param {() => boolean} mustWait While this is true, drawing is put off.
 */
export function render(draw, mustWait = () => false) {
  /** @type {Reads | null} */
  let drawn = null;
  const isCurrent = () => drawn && [...drawn].every(([read, value]) => Object.is(read(), value));
  everyFrame(() => {
    if (mustWait() || isCurrent()) return;
    drawn = new Map();
    noteReadsIn(drawn, draw);
  });
}

/**
 * For an action, such as a request: call it in the next frame, and again only when `read` gives another value.
 * @template T @param {() => T} read @param {(value: T) => unknown} action
 */
export function watch(read, action) {
  const current = derived(read);
  render(() => {
    const value = current();
    noteReadsIn(null, () => action(value));
  });
}

/** @type {((seconds: number) => void)[]} */
const frameTasks = [];
let isFrameRequested = false;
/** @type {number | null} */
let lastFrame = null;

/** Call `task` in each frame, with the time since the last. @param {(seconds: number) => void} task */
export function everyFrame(task) {
  frameTasks.push(task);
  requestFrame();
}

/** There are frames only on request, so a page at rest does no work. */
export function requestFrame() {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame((now) => {
    isFrameRequested = false;
    const seconds = lastFrame === null ? 0 : Math.min((now - lastFrame) / 1000, 0.25);
    for (const task of frameTasks) task(seconds);
    lastFrame = isFrameRequested ? now : null;
  });
}
