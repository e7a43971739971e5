/** The main plot's element, and its layers, bottom first. */
import { byId } from "../ui/dom.js";
import { Layer } from "./plotly-layer.js";
import { Stage } from "./stage.js";

export const stage = new Stage(byId("plot"));

export const layers = {
  samples: new Layer(stage, true),
  rings: new Layer(stage),
  scenery: new Layer(stage),
  vectors: new Layer(stage),
};
