/** What a tab keeps through a reload, and what the page opens on: what was kept, then the link in its address, or else the first scene. */
/** @import {Experiment} from "../experiments/experiments.js" */
import { openActivity, openAddress, startAddressBar } from "../../app/address-bar.js";
import { userState } from "../../app/borrowing.js";
import { fetchBuiltInScene, openScene } from "../../app/datasets.js";
import { readScene, savedScene } from "../../app/saved-scene.js";
import { newScene } from "../../app/scene.js";
import { change, state } from "../../app/store.js";
import { isEmbedded } from "../../ui/address.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { optionsOf } from "../../ui/dom.js";
import { messageOf, notify } from "../../ui/notice.js";
import { tabStorage } from "../../ui/storage.js";
import { markPointsAsOwn, reopenLastScene, startOwnPoints } from "../data/own-points.js";
import { changeResults, results, summarizeStored } from "../experiments/experiments.js";
import { setFields, typed } from "../experiments/form.js";
import { currentTest, setTest } from "../files/test-file.js";
import { readSession, SESSION_VERSION } from "./session-format.js";

const SCENE = "perceptron-lab.scene";
const SESSION = "perceptron-lab.desk"; // the name under which released versions stored it

/** Says whether all could be kept. The scene goes first and the test file last, since not all may fit. */
function saveSession() {
  const { page, speed, tool } = userState();
  const session = { version: SESSION_VERSION, page, speed, tool, experiments: results.experiments, form: typed() };
  tabStorage.remove(SESSION);
  return (
    tabStorage.set(SCENE, JSON.stringify(savedScene(userState()))) &&
    tabStorage.set(SESSION, JSON.stringify(session)) &&
    (!currentTest() || tabStorage.set(SESSION, JSON.stringify({ ...session, test: currentTest() })))
  );
}

async function restoreScene() {
  const text = tabStorage.get(SCENE);
  if (text) await openScene(Promise.resolve(readScene(text)));
}

async function restoreSession() {
  const text = tabStorage.get(SESSION);
  if (!text) return;
  const session = readSession(text, {
    ...boot,
    pages: optionsOf("page"),
    tools: optionsOf("tool"),
    isChoice: (setting, value) => Object.hasOwn(boot.words, `setting.${setting}.${value}`),
  });
  if (typeof session === "string") throw new Error(t(session === "newer" ? "storage.newer" : "storage.damaged"));
  /** A setting that did not exist when the experiment was stored takes its default. @param {Experiment} experiment */
  const completed = (experiment) => ({ ...experiment, scene: newScene(experiment.scene) });
  change({ page: session.page, speed: session.speed, tool: session.tool });
  changeResults({ experiments: session.experiments.map(completed) });
  setFields(session.form);
  // It was opened for the stored scene, which may have been damaged.
  if (session.test && state.scene.y.length > 0) setTest(session.test);
  await summarizeStored();
}

function startStorage() {
  if (isEmbedded) return;
  addEventListener("visibilitychange", saveSession);
  addEventListener("beforeunload", (event) => saveSession() || event.preventDefault()); // which asks before leaving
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
  else markPointsAsOwn(); // a tab does not store whether its points were the user's own
  await restoreSession().catch(note);
  startStorage();
  await openAddress().catch(note);
  if (state.scene === blank) await openScene(fetchBuiltInScene("first")).catch(note);
  change({ past: state.past.filter((moment) => moment.scene !== blank) });
  await openActivity().catch(note);
  if (failures.length) notify([[...new Set(failures)].join(" ")]);
  change({ isStarted: true });
  startAddressBar();
}
