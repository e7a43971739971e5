/** What a tab keeps through a reload, and what the page opens on: what was kept, then the link in its address, or else the first scene. */
/** @import {Experiment} from "../experiments/experiments.js" */
import { openActivity, openAddress, startAddressBar } from "../../app/address-bar.js";
import { ownState } from "../../app/borrowing.js";
import { builtIn, openScene } from "../../app/datasets.js";
import { readScene, savedScene } from "../../app/saved-scene.js";
import { newScene } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { DESK_VERSION, readDesk } from "../../math/desk-format.js";
import { isEmbedded } from "../../ui/address.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { optionsOf } from "../../ui/dom.js";
import { messageOf, notify } from "../../ui/notice.js";
import { tabStorage } from "../../ui/storage.js";
import { adoptPoints, reopenLastScene, startOwnPoints } from "../data/own-points.js";
import { changeResults, results, summarizeStored } from "../experiments/experiments.js";
import { type, typed } from "../experiments/form.js";
import { currentTest, setTest } from "../files/test-file.js";

const SCENE = "perceptron-lab.scene";
const DESK = "perceptron-lab.desk";

/** Says whether all could be kept. The scene goes first and the test file last, since not all may fit. */
function keep() {
  const { page, speed, tool } = ownState();
  const desk = { version: DESK_VERSION, page, speed, tool, experiments: results.experiments, form: typed() };
  tabStorage.remove(DESK);
  return (
    tabStorage.set(SCENE, JSON.stringify(savedScene(ownState()))) &&
    tabStorage.set(DESK, JSON.stringify(desk)) &&
    (!currentTest() || tabStorage.set(DESK, JSON.stringify({ ...desk, test: currentTest() })))
  );
}

async function restoreScene() {
  const text = tabStorage.get(SCENE);
  if (text) await openScene(Promise.resolve(readScene(text)));
}

async function restoreDesk() {
  const text = tabStorage.get(DESK);
  if (!text) return;
  const desk = readDesk(text, {
    ...boot,
    pages: optionsOf("page"),
    tools: optionsOf("tool"),
    isChoice: (setting, value) => Object.hasOwn(boot.words, `setting.${setting}.${value}`),
  });
  if (typeof desk === "string") throw new Error(t(desk === "newer" ? "storage.newer" : "storage.damaged"));
  /** A setting that is newer than the experiment takes its default. @param {Experiment} experiment */
  const completed = (experiment) => ({ ...experiment, scene: newScene(experiment.scene) });
  change({ page: desk.page, speed: desk.speed, tool: desk.tool });
  changeResults({ experiments: desk.experiments.map(completed) });
  type(desk.form);
  // It was opened for the stored scene, which may have been damaged.
  if (desk.test && state.scene.y.length > 0) setTest(desk.test);
  await summarizeStored();
}

function startStorage() {
  if (isEmbedded) return;
  addEventListener("visibilitychange", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault()); // which asks before leaving
}

export async function startOpening() {
  const blank = state.scene;
  /** @type {string[]} One failure neither stops the rest nor hides another. */
  const failures = [];
  /** @param {unknown} error */
  const note = (error) => failures.push(messageOf(error));
  startOwnPoints();
  await restoreScene().catch(note);
  if (state.scene === blank) await reopenLastScene().catch(note);
  else adoptPoints(); // a tab does not note whose its points were
  await restoreDesk().catch(note);
  startStorage();
  await openAddress().catch(note);
  if (state.scene === blank) await openScene(builtIn("first")).catch(note);
  change({ past: state.past.filter((moment) => moment.scene !== blank) });
  await openActivity().catch(note);
  if (failures.length) notify([[...new Set(failures)].join(" ")]);
  change({ isStarted: true });
  startAddressBar();
}
