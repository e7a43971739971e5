/** Paints the first scene's points while the rest of the page is still loading. The page runs it before main.js, so it imports little. */
/** @import {Point} from "../math/types.js" */
import { hasRecentScenes } from "../app/recent-scenes.js";
import { state } from "../app/store.js";
import { HOME } from "../math/view.js";
import { boot } from "../ui/boot.js";
import { render } from "../ui/reactive.js";
import { tabStorage } from "../ui/storage.js";
import { layers, stage } from "./main-layers.js";
import { samples } from "./traces.js";

/** @type {{x: Point[], y: number[]}} */
const { x, y } = boot.opening["scenes/first"].reply;
const blank = state.scene;

/** A link or a stored scene would open other points, so nothing is painted early if there is one. */
const isFirstVisit = () => !location.hash && !history.state && tabStorage.keys().length === 0 && !hasRecentScenes();

function draw() {
  if (state.scene !== blank) return; // main-plot.js has taken over
  layers.samples.draw(samples(x, y), HOME);
}

stage.start();
if (isFirstVisit()) render(draw);
