/** The ways into slides: the Share menu, a link and a file. The rest of their code loads on first use. */
import { addActivity } from "../../model/activities.js";
import { loadCode } from "../../model/on-demand.js";
import { addFormat } from "../../panels/file-input.js";
import { onPress } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";

const loadShow = () => loadCode("slides", () => import("./show.js"));
const loadList = () => loadCode("slides", () => import("./list.js"));

export function startSlides() {
  addActivity("slides", loadShow);
  addFormat("perceptron-lab-slides", async (text) => (await loadShow()).playFile(text));
  onPress("slides", (choice) => attempt(async () => (await loadList()).openList(choice === "add")));
}
