/** Starts every part of the page. */
import { builtIn } from "./model/datasets.js";
import { startClock } from "./model/playback.js";
import { change } from "./model/store.js";
import { startSync } from "./model/sync.js";
import { startHistory } from "./panels/history.js";
import { startMistakes } from "./panels/mistakes.js";
import { startPoints } from "./panels/points.js";
import { startProof } from "./panels/proof.js";
import { startSettings } from "./panels/settings.js";
import { startStatus } from "./panels/status.js";
import { startStep } from "./panels/step.js";
import { startTabs } from "./panels/tabs.js";
import { startTools } from "./panels/tools.js";
import { startTransport } from "./panels/transport.js";
import { startWeights } from "./panels/weights.js";
import { startPlot } from "./plot/plot.js";
import { startPointer } from "./plot/pointer.js";
import { attempt } from "./ui/notice.js";

// The clock goes first, so that each frame draws the time it has just set.
startClock();
startSync();
startPlot();
startPointer();
startTools();
startSettings();
startTransport();
startTabs();
startStatus();
startStep();
startProof();
startWeights();
startHistory();
startPoints();
startMistakes();
attempt(async () => change(await builtIn("first")));
