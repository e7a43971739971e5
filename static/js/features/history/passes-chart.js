/** How many corrections each pass made, for the passes seen so far. */
import { renderRun } from "../../app/pacing.js";
import { currentRun } from "../../app/selectors.js";
import { t } from "../../ui/catalogue.js";
import { Chart } from "../../ui/chart.js";
import { make } from "../../ui/dom.js";

const MOST_LISTED = 30;

/** @param {() => boolean} isOpen @param {() => number} seenCount Of visits. @param {(visit: number) => void} jumpTo */
export function passesChart(isOpen, seenCount, jumpTo) {
  const host = make("div", { className: "chart", role: "img", ariaLabel: t("visits.per_pass") });
  const list = make("p", { className: "help" });
  const section = make("section", { id: "passes" }, make("h3", {}, t("visits.per_pass")), list, host);
  const chart = new Chart(host, (pass) => {
    const run = currentRun();
    if (run?.schedule) jumpTo(Math.max(0, Math.min(pass * run.scene.y.length, run.schedule.visits)) - 1);
  });

  function draw() {
    const run = currentRun();
    section.hidden = !run?.schedule?.visits;
    if (!run?.schedule?.visits || !run.per_epoch) return;
    const isWhole = seenCount() === run.schedule.visits; // a limit may cut the last pass short
    const seen = isWhole ? run.per_epoch : run.per_epoch.slice(0, Math.floor(seenCount() / run.scene.y.length));
    const values = [NaN, ...seen]; // passes count from 1
    const line = { kind: "actual", values };
    chart.draw([line, { ...line, shape: "dots" }], run.per_epoch.length);
    list.textContent = seen.slice(0, MOST_LISTED).join(", ") + (seen.length > MOST_LISTED ? ", …" : "");
    if (isWhole && run.schedule.visits % run.scene.y.length) list.append(" ", t("visits.cut_short"));
  }
  renderRun(() => isOpen() && draw());
  return section;
}
