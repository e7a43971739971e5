/** "Check my work", whose form and sentences load when it is first opened. */
import { addActivity } from "../../app/activities.js";
import { onDemand } from "../../app/on-demand.js";
import { t } from "../../ui/catalogue.js";
import { byId, make } from "../../ui/dom.js";
import { attempt } from "../../ui/notice.js";

const disclosure = make("details", { id: "match" }, make("summary", {}, t("offer.match")));

const loadForm = onDemand(["review"], () => import("./form.js"));

async function load() {
  try {
    await loadForm();
  } catch (error) {
    disclosure.open = false; // so that opening it tries again
    throw error;
  }
  disclosure.querySelector("textarea")?.focus({ preventScroll: true });
  disclosure.scrollIntoView({ block: "start" });
}

export function openMatch() {
  Object.assign(byId("all-settings"), { open: true });
  if (disclosure.open) attempt(load);
  disclosure.open = true;
}

export function startMatch() {
  addActivity(
    "check",
    onDemand(["review"], () => import("./page.js")),
  );
  disclosure.ontoggle = () => disclosure.open && attempt(load);
  byId("match-host").append(disclosure);
}
