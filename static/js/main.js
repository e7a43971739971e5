/** Starts every part of the page. */
import { addActivity, startActivities } from "./app/activities.js";
import { onDemand } from "./app/on-demand.js";
import { startPlayback } from "./app/playback.js";
import { startSync } from "./app/sync.js";
import { startDataPicker } from "./features/data/data-picker.js";
import { startPointsTab } from "./features/data/points-tab.js";
import { startTools, startViewControls } from "./features/data/tools.js";
import { startExperimentForm } from "./features/experiments/form.js";
import { startExperimentResults } from "./features/experiments/results.js";
import { startDataSource } from "./features/files/data-files.js";
import { startFileInput } from "./features/files/file-input.js";
import { startSharing } from "./features/files/sharing.js";
import { startHistoryTab } from "./features/history/tab.js";
import { startLift } from "./features/lift/start.js";
import { startPictures } from "./features/pictures/start.js";
import { startMistakesChart } from "./features/player/mistakes-chart.js";
import { startPlayer } from "./features/player/player.js";
import { startNarration, startStepTab } from "./features/player/step-tab.js";
import { startPresentation } from "./features/presentation/presentation.js";
import { startProofTab } from "./features/proof/start.js";
import { startMatch } from "./features/review/start.js";
import { startSettings } from "./features/settings/settings.js";
import { startHeader, startOffers, startTabs } from "./features/shell/navigation.js";
import { startOpening } from "./features/shell/session.js";
import { startShortcuts } from "./features/shell/shortcuts.js";
import { startSlides } from "./features/slides/start.js";
import { startStatusCard } from "./features/status/status-card.js";
import { startWeightsTab } from "./features/weights/weights-tab.js";
import { startLearners } from "./learners/index.js";
import { startKeyboardCursor } from "./plot/keyboard-cursor.js";
import { startMainPlot } from "./plot/main-plot.js";
import { startPointer } from "./plot/pointer.js";
import { boot } from "./ui/boot.js";
import { startNotice } from "./ui/notice.js";

// These load when they are first opened.
addActivity(
  "learn",
  onDemand(["lesson", "proof", "modes"], () => import("./features/lesson/lesson.js")),
);
addActivity(
  "practice",
  onDemand(["lesson", "practice"], () => import("./features/practice/practice.js")),
);

startLearners();
// The clock goes first, so that each frame draws the time it has just set.
startPlayback();
startActivities();
startSync();
startOffers();
startMainPlot();
startPointer();
startTools();
startDataPicker();
startViewControls();
startSettings();
startMatch();
startPlayer();
startTabs();
startStatusCard();
startStepTab();
startProofTab();
startWeightsTab();
startLift();
startHistoryTab();
startPointsTab();
startMistakesChart();
startFileInput();
startDataSource();
startPictures();
startExperimentForm();
startExperimentResults();
startHeader();
startNotice();
startSharing();
startShortcuts();
startKeyboardCursor();
startNarration();
startPresentation();
startSlides();
startOpening();
if (boot.site) import("./features/site/engine-progress.js").then((progress) => progress.startEngineProgress());
