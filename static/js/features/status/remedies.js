/** What the status card offers to do about a run that did not end well. */
/** @import {Verdict} from "../../app/types.js" */
/** @import {Settings} from "../../ui/boot.js" */
import { curvingTransform } from "../../app/declarations.js";
import { dimension } from "../../app/scene.js";
import { currentRun } from "../../app/selectors.js";
import { changeSettings, remarkOn } from "../../app/setting-edits.js";
import { change, state } from "../../app/store.js";
import { undoPoint } from "../../app/undo.js";
import { extent, gammaOfWidth } from "../../math/bump-widths.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";

/** Try a remedy for points that were not separable. A low update limit is removed, since it only served to cut a hopeless run short. @param {Partial<Settings>} remedy */
function tryRemedy(remedy) {
  const { name, settings } = state.scene;
  const max_updates = (settings.max_updates ?? 0) >= boot.usual_limit ? settings.max_updates : null;
  const wasTheScenes = name !== null && settings.max_updates === boot.scenes[name].max_updates;
  changeSettings({ ...remedy, max_updates });
  if (max_updates !== settings.max_updates && !wasTheScenes && !state.remark)
    change({ remark: remarkOn("max_updates", t("remark.limit", { n: settings.max_updates ?? 0 })) });
}

export const addBias = () => tryRemedy({ x0: 1 });

export const letItCurve = () =>
  tryRemedy({ transform: curvingTransform(dimension(state.scene)), x0: state.scene.settings.x0 || 1 });

/** No kernel parts two samples on one spot, and it takes only two classes. @param {Verdict} verdict */
export const mayTryKernel = ({ witness, scene }) => witness?.length !== 2 && new Set(scene.y).size === 2;

/** With bumps a fifth as wide as the samples are spread. A bias would only hide what each one does. */
export function tryKernel() {
  tryRemedy({ learner: "kernel", kernel: "gaussian", gamma: gammaOfWidth(extent(state.scene.x) / 5), x0: 0 });
}

/** The `max_updates` that "Go on" would set, if the page can go any further. */
export function raisedLimit() {
  const run = currentRun();
  if (run?.stop !== "limit") return null;
  const most = Math.min(boot.limits.updates, Math.floor(boot.limits.weights / run.answer.length) - 1);
  return run.updates < most ? Math.min(Math.max(10 * run.updates, 100), most) : null;
}

export function raiseLimitAndPlay() {
  const { scene } = state;
  const max_updates = raisedLimit() ?? scene.settings.max_updates;
  change({ ...undoPoint(), scene: { ...scene, settings: { ...scene.settings, max_updates } }, playing: true });
}
