/** The ways into slides: the Share menu, a link and a file. The rest of their code loads on first use. */
import { addActivity } from "../../app/activities.js";
import { onDemand } from "../../app/on-demand.js";
import { onPress } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";
import { addFormat } from "../files/file-input.js";

const loadShow = onDemand(["slides"], () => import("./show.js"));
const loadList = onDemand(["slides"], () => import("./list.js"));

export function startSlides() {
  addActivity("slides", loadShow);
  addFormat("perceptron-lab-slides", async (text) => (await loadShow()).playFile(text));
  onPress("slides", (choice) => attempt(async () => (await loadList()).openList(choice === "add")));
}
