/** What the algorithms, orders, updates and transforms do, as the server declares it. No other code tests for them by name. */
/** @import {Settings} from "../ui/boot.js" */
import { boot } from "../ui/boot.js";

// A scene in damaged storage may name one that does not exist. The server then refuses to run it.

/** @param {Settings} settings */
export const hasPocket = ({ algorithm }) => boot.algorithms[algorithm]?.pocket === true;

/** @param {Settings} settings */
export const isAverage = ({ algorithm }) => boot.algorithms[algorithm]?.average === true;

/** Is one update the sum of a whole pass's corrections? @param {Settings} settings */
export const isBatch = ({ update }) => boot.updates[update]?.batch === true;

/** Is a row corrected again and again until it is right? @param {Settings} settings */
export const repeatsRow = ({ update }) => boot.updates[update]?.stays === true;

/** Does the order look at every row once, and then go round again? @param {Settings} settings */
export const hasPasses = ({ order }) => boot.orders[order]?.passes === true;

/** Is each update one mistake's y·x, added once to every weight? @param {Settings} settings */
export const isPlainRule = (settings) =>
  !isBatch(settings) && !repeatsRow(settings) && !settings.margin && settings.learn_bias !== false;

/** Does the seed change the run? @param {Settings} settings */
export const isRandom = ({ order }) => boot.orders[order]?.random === true;

/** Does the result depend on how many passes have been made, and not only on the weights so far? @param {Settings} settings */
export const dependsOnPasses = (settings) => settings.epochs !== null || isAverage(settings);

/** The defaults, with those that this learner has of its own. @param {Settings} settings @returns {Settings} */
export const defaultsFor = ({ learner }) => ({ ...boot.defaults, ...boot.learner_defaults[learner ?? ""] });

/** The classes are left out, since they follow from the points. @param {Settings} settings @param {Settings} from */
export const changedSettings = (settings, from = boot.defaults) =>
  /** @type {(keyof Settings)[]} */ (Object.keys(boot.defaults)).filter(
    (name) => name !== "classes" && String(settings[name]) !== String(from[name]),
  );

/** The products of columns that the transform adds to samples with this many features. @param {string} transform @param {number} features */
export function productsOf(transform, features) {
  const declared = boot.transforms[transform];
  return declared && (declared.features ?? features) === features ? declared.products : [];
}

/** The algorithm to offer for points that nothing separates. */
export const pocketAlgorithm = () => Object.keys(boot.algorithms).find((name) => boot.algorithms[name].pocket);

/** The transform to offer for points that no line separates, if there is one. @param {number} features */
export const curvingTransform = (features) =>
  Object.keys(boot.transforms).find((name) => productsOf(name, features).length > 0);
