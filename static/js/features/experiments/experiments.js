/** Experiments: asked for in batches, which gives progress and Cancel with no job on the server. */
/** @import {Scene} from "../../app/types.js" */
/** @import {View} from "../../math/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { replaceScene } from "../../app/datasets.js";
import { isRandom } from "../../app/declarations.js";
import { learnerOf } from "../../app/learner.js";
import { columnNames, dimension, newScene } from "../../app/scene.js";
import { ask } from "../../app/service.js";
import { change, state } from "../../app/store.js";
import { HOME } from "../../math/view.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { observable } from "../../ui/reactive.js";
import { currentTest, readTest } from "../files/test-file.js";

/**
 * @typedef {object} Experiment
 * @property {Scene} scene Its settings, and its points unless they are fresh.
 * @property {View | null} view
 * @property {{count: number, features: number} | null} fresh
 * @property {string} subject What it ran on, in words.
 * @property {Record<Measure, number>} sizes What each measure is a share of.
 * @property {string | null} [testFile] The name of the file that it was tested on.
 * @property {number} wanted
 * @property {number | null} bound
 * @property {Record<Measure, number[]> & {stops: string[], answers: number[][]}} runs
 * @property {Record<Measure, Summary | null> | null} statistics Null until the server has worked them out.
 *
 * @typedef {{mean: number, sem: number, median: number}} Summary
 * @typedef {"updates" | "train_error" | "test_error"} Measure
 */

export const [results, changeResults] = observable({
  /** @type {Experiment[]} The newest first. */ experiments: [],
  /** @type {AbortController | null} Cancels the newest experiment, while it runs. */ experimenting: null,
});

const BATCH_MILLISECONDS = 400;
const MOST_NAMED = 4; // features, on a card

/** @param {Experiment["fresh"]} fresh */
function subjectOf(fresh) {
  const { name, source, y } = state.scene;
  if (fresh) return t("experiment.fresh_subject", fresh);
  const title = name ? t(`scene.${name}.title`) : source?.file || t("tools.own_points");
  const size = { title, count: y.length, features: dimension(state.scene) };
  const words = [t(source?.scaling ? "experiment.scaled_subject" : "experiment.subject", size)];
  if (source?.file && source.classes.length === 2) {
    const [minus, plus] = source.classes;
    words.push(t("experiment.classes", { plus, minus }));
  }
  if (source && size.features <= MOST_NAMED)
    words.push(t("experiment.columns", { names: columnNames(state.scene).join(", ") }));
  return words.join(" ");
}

/** @param {Experiment} experiment @param {AbortSignal} [signal] @returns {Promise<Experiment>} */
async function summarized(experiment, signal) {
  const { updates, train_error, test_error } = experiment.runs;
  return { ...experiment, statistics: await ask("statistics", { updates, train_error, test_error }, signal) };
}

/** Work out the statistics of those that were stored without any. */
export async function summarizeStored() {
  for (const stored of results.experiments.filter(({ statistics }) => !statistics)) {
    const whole = await summarized(stored);
    changeResults({ experiments: results.experiments.map((other) => (other === stored ? whole : other)) });
  }
}

/** With no limit given, runs on separable points can be very long, so they share a budget. @param {Experiment} experiment */
function isPastBudget({ scene: { settings }, fresh, runs }) {
  if (settings.max_updates !== null || settings.epochs !== null || !(fresh || isRandom(settings))) return false;
  const spent = runs.updates.reduce((sum, updates) => sum + Math.max(0, updates - boot.usual_limit), 0);
  return spent >= boot.limits.experiment_updates;
}

/** @param {Plan} plan @param {AbortSignal} signal */
async function runInBatches({ wanted, fresh, settings }, signal) {
  const scene = { ...state.scene, settings, carried: null };
  const { x, y } = scene;
  const test = fresh ? null : currentTest();
  const described = {
    scene: fresh ? newScene({ settings }) : scene,
    view: state.view,
    fresh,
    subject: subjectOf(fresh),
    testFile: test?.name ?? null,
    wanted,
  };
  const tested = test && (await readTest(test, scene, signal));
  const data = fresh ?? { x, y, test: tested && { x: tested.x, y: tested.y } };
  const question = { x, y, x0: settings.x0, transform: settings.transform, classes: settings.classes };
  const facts = fresh ? null : await ask("analysis", question, signal).catch(() => null);
  /** @type {Experiment} */
  let result = {
    ...described,
    sizes: {
      updates: 1,
      train_error: fresh?.count ?? y.length,
      test_error: fresh ? boot.probes : (tested?.y.length ?? 0),
    },
    bound: (facts && learnerOf(scene).mostUpdates?.(scene, facts)) ?? null,
    runs: { updates: [], stops: [], answers: [], train_error: [], test_error: [] },
    statistics: null,
  };
  let delay = Infinity; // the network's own delay, measured on the statistics, which take no time to work out
  for (let done = 0, size = 1; done < wanted; done = result.runs.updates.length) {
    if (isPastBudget(result)) throw new Error(t("experiment.long_runs", { n: done }));
    const [began, runs] = [performance.now(), Math.min(size, wanted - done)];
    const request = { ...data, ...settings, seed: settings.seed + done, runs };
    const batch = await ask(fresh ? "fresh/experiment" : "experiment", request, signal);
    const ended = performance.now();
    const others = results.experiments.filter((other) => other !== result);
    const joined = Object.entries(result.runs).map(([name, values]) => [name, [...values, ...(batch[name] ?? [])]]);
    result = await summarized({ ...result, runs: Object.fromEntries(joined) }, signal);
    changeResults({ experiments: [result, ...others] });
    delay = Math.min(delay, performance.now() - ended);
    const growth = Math.max(BATCH_MILLISECONDS, delay) / Math.max(1, ended - began - delay);
    // Batches grow even when a little slow, so that a large request's fixed cost does not keep them small.
    const most = Math.floor(1e6 / (batch.answers[0].flat().length + 500));
    size = Math.min(most, Math.ceil(runs * (growth > 0.25 ? Math.min(8, Math.max(growth, 1.3)) : 0.5)));
  }
}

/** @param {Plan} plan */
export async function runExperiment(plan) {
  const experimenting = new AbortController();
  changeResults({ experimenting });
  try {
    await runInBatches(plan, experimenting.signal);
  } catch (error) {
    if (!experimenting.signal.aborted) throw error;
  } finally {
    changeResults({ experimenting: null });
  }
}

/** @param {Experiment} experiment */
export function removeExperiment(experiment) {
  changeResults({ experiments: results.experiments.filter((other) => other !== experiment) });
}

/** Play run k in the playground. @param {Experiment} experiment @param {number} k */
export async function replay({ scene, view, fresh }, k) {
  const settings = { ...scene.settings, seed: scene.settings.seed + k };
  if (fresh)
    replaceScene(
      newScene({ ...(await ask("fresh/points", { ...fresh, seed: settings.seed })), settings }),
      fresh.features > 2 ? null : HOME,
    );
  else replaceScene({ ...scene, settings }, view);
  change({ page: "playground", playing: true });
}

/** @typedef {{wanted: number, fresh: Experiment["fresh"], settings: Settings}} Plan */
