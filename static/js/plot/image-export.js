/** The plot as one image, with every layer and its notes. */
import { state } from "../model/store.js";
import { currentView } from "../model/viewport.js";
import { t } from "../ui/catalogue.js";
import { all, byId } from "../ui/dom.js";
import { allTraces, stage } from "./main-plot.js";
import { forPlotly, layout } from "./plotly-layer.js";
import { axisNames } from "./positions.js";
import { plotly } from "./stage.js";
import { token } from "./theme.js";

const LEAST_SIZE = 600; // pixels, which the notes need

/** Plotly reads text as markup. @param {string} text */
const escaped = (text) => text.replace(/[&<>$]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @param {string} text @param {0 | 1} x @param {0 | 1} y @param {number} xshift @param {number} yshift */
const caption = (text, x, y, xshift, yshift) => ({
  ...{ text: escaped(text), x, y, xshift, yshift, xref: "paper", yref: "paper", showarrow: false },
  ...{ xanchor: x ? "right" : "left", yanchor: y ? "top" : "bottom", font: { color: token("ink") } },
});

/** @param {"png" | "svg"} format @returns {Promise<string>} A data URL. */
export function plotImage(format) {
  if (!stage.ready) throw new Error(t("export.no_plot"));
  const size = Math.max(LEAST_SIZE, Math.round(stage.size));
  const [across, up] = axisNames(state.scene);
  const annotations = [
    ...all("p", byId("plot-notes")).map((note, i) => caption(note.textContent ?? "", 1, 1, -8, -24 - 22 * i)),
    ...(across ? [caption(`${across} →`, 1, 0, -4, 20)] : []),
    ...(up ? [caption(`↑ ${up}`, 0, 1, 34, -2)] : []),
  ];
  const data = allTraces()
    .filter(({ x, uid }) => x.length > 0 && !["pointed", "cursor"].includes(uid))
    .map((trace) => forPlotly(trace, currentView()));
  const figure = { data, layout: { ...layout(currentView(), size, true), paper_bgcolor: token("card"), annotations } };
  return plotly().toImage(figure, { format, width: size, height: size, scale: format === "png" ? 2 : 1 });
}
