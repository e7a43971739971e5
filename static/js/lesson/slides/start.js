/** The ways into slides: the Share menu, a link and a file. The rest of their code loads on first use. */
import { addActivity } from "../../model/activities.js";
import { addFormat } from "../../panels/file-input.js";
import { onPress } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";

export function startSlides() {
  addActivity("slides", () => import("./show.js"));
  addFormat("perceptron-lab-slides", async (text) => (await import("./show.js")).playFile(text));
  onPress("slides", (choice) => attempt(async () => (await import("./list.js")).openList(choice === "add")));
}
