/** The plot as one image, with every layer, and its notes beneath it. */
import { isProjected } from "../app/scene.js";
import { state } from "../app/store.js";
import { currentView } from "../app/viewport.js";
import { t } from "../ui/catalogue.js";
import { make } from "../ui/dom.js";
import { currentMarks, stage } from "./main-plot.js";
import { plotOverrides } from "./overrides.js";
import { copyForPlotly, layout } from "./plotly-layer.js";
import { axisNames } from "./positions.js";
import { rings, sampleMarks } from "./sample-marks.js";
import { loadPlotly, plotly } from "./stage.js";
import { cssVariable } from "./theme.js";
import { escaped } from "./traces.js";

const MIN_WIDTH = 600; // pixels; a narrower image would cut off the notes
const LINE_HEIGHT = 22; // pixels for each note

/** @param {string} text @param {0 | 1} x @param {0 | 1} y @param {number} xshift @param {number} yshift */
const caption = (text, x, y, xshift, yshift) => ({
  ...{ text: escaped(text), x, y, xshift, yshift, xref: "paper", yref: "paper", showarrow: false },
  ...{ xanchor: x ? "right" : "left", yanchor: y ? "top" : "bottom", font: { color: cssVariable("ink"), size: 12 } },
});

/** @param {"png" | "svg"} format @returns {Promise<string>} A data URL. */
export async function plotImage(format) {
  await loadPlotly();
  if (!stage.ready) throw new Error(t("export.no_plot"));
  const { traces, notes } = currentMarks(false);
  const [width, notesHeight] = [Math.max(MIN_WIDTH, Math.round(stage.size)), LINE_HEIGHT * notes.length];
  const { axes = axisNames(state.scene), samples = sampleMarks, hideRings } = plotOverrides();
  const [across, up] = axes;
  const annotations = [
    ...notes.map((note, i) => caption(make("p", {}, note).textContent ?? "", 0, 0, 6, 2 - LINE_HEIGHT * (i + 1))),
    ...(across ? [caption(`${across} →`, 1, 0, -4, 20)] : []),
    ...(up ? [caption(`↑ ${up}`, 0, 1, 34, -2)] : []),
  ];
  const data = [...samples(), ...(hideRings ? [] : [rings()]), ...traces]
    .filter(({ x }) => x.length > 0)
    .map((trace) => copyForPlotly(trace, currentView()));
  const square = layout(currentView(), width, true, !isProjected(state.scene));
  const withNotes = { margin: { ...square.margin, b: notesHeight }, paper_bgcolor: cssVariable("card"), annotations };
  const size = { width, height: width + notesHeight, scale: format === "png" ? 2 : 1 };
  return plotly().toImage({ data, layout: { ...square, ...withNotes } }, { format, ...size });
}
