/** The Proof tab: the four steps, with this run's numbers at the playhead. */
/** @import {Run, Verdict} from "../model/types.js" */
import { remember } from "../math/memo.js";
import { about } from "../math/numerals.js";
import { mostUpdates, proofLines } from "../math/proof.js";
import { isZero } from "../math/vectors.js";
import { goTo, legibleStep } from "../model/playback.js";
import { currentVerdict, latestRun, openTab } from "../model/selectors.js";
import { state, view } from "../model/store.js";
import { prose, rich, t } from "../ui/catalogue.js";
import { Chart } from "../ui/chart.js";
import { all, byId, fill } from "../ui/dom.js";

const linesOf = remember((/** @type {Run} */ run, /** @type {Verdict} */ verdict) =>
  proofLines(
    verdict,
    run.states.map(({ w }) => w),
    run.scene.settings.rate,
  ),
);

/** @param {Run} run @param {Verdict} verdict */
function premise(run, { separable, radius, margin, target }) {
  if (run.scene.y.length === 0) return [rich("proof.empty")];
  const values = { radius: about(radius ?? 0), margin: about(margin ?? 0) };
  if (!target) return [rich(separable === false ? "proof.no_target" : "proof.unknown", values)];
  const [start, { x0 }] = [run.states[0].w, run.scene.settings];
  return [
    rich("proof.premise", values),
    x0 !== 0 && rich("proof.with_bias"),
    !isZero(start) && rich("proof.with_start"),
  ];
}

/** When Next has stopped in mid-update, the plot still shows the old weights, and so does the proof. */
const provedStep = () => state.step - (state.goal < 1 ? 1 : 0);

/** Each step's numbers and sentence. @param {Run} run @param {Verdict} verdict */
function steps(run, verdict) {
  const step = Math.min(provedStep(), run.updates);
  const lines = linesOf(run, verdict);
  const [along, length, cosine] = lines.map(({ actual, limit }) => [actual[step], limit[step]].map(about));
  const most = mostUpdates(verdict, run.states[0].w, run.scene.settings.rate);
  const fails = verdict.separable === false;
  const second =
    verdict.radius === null
      ? ["", "proof.blocked"]
      : [length.join(" ≤ "), fails ? "proof.still_holds" : "proof.length"];
  if (most === null)
    return [
      ["", fails ? "proof.fails" : "proof.blocked"],
      second,
      ["", "proof.blocked"],
      ["", fails ? "proof.no_bound" : "proof.blocked"],
    ];
  const { actual, limit } = lines[2];
  const angle = Number.isNaN(actual[step])
    ? t("proof.no_angle")
    : Number.isNaN(limit[step])
      ? t("proof.no_floor", { cosine: cosine[0] })
      : `1 ≥ ${cosine.join(" ≥ ")}`;
  return [
    [along.join(" ≥ "), "proof.along"],
    second,
    [angle, actual[step] < actual[step - 1] - 1e-12 ? "proof.widened" : "proof.cosine"],
    [`${step} ≤ ${about(most)}`, isZero(run.states[0].w) ? "proof.end" : "proof.end_start"],
  ];
}

export function startProofTab() {
  const panel = byId("proof-panel");
  const sections = all("section", panel);
  const charts = all(".chart", panel).map((host) => new Chart(host, goTo));
  /** @param {() => unknown[]} inputs @param {(run: Run, verdict: Verdict) => void} draw */
  const proofView = (inputs, draw) =>
    view(
      () => [openTab(), latestRun(), currentVerdict(), ...inputs()],
      () => {
        const [run, verdict] = [latestRun(), currentVerdict()];
        if (openTab() === "proof" && run && verdict) draw(run, verdict);
      },
    );

  view(
    () => [state.failure, state.verdict],
    () => panel.classList.toggle("pending", state.failure !== null || state.verdict === null),
  );
  proofView(
    () => [],
    (run, verdict) => {
      panel.classList.toggle("has-rate", run.scene.settings.rate !== 1);
      panel.classList.toggle("has-start", !isZero(run.states[0].w));
      fill(byId("proof-premise"), ...prose(premise(run, verdict)));
      linesOf(run, verdict).forEach(({ actual, limit }, i) => {
        const ceiling = i === 2 && verdict.target ? [{ kind: "limit", values: actual.map(() => 1) }] : [];
        charts[i].draw([{ kind: "limit", values: limit }, ...ceiling, { kind: "actual", values: actual }]);
      });
    },
  );
  proofView(
    () => [legibleStep(), state.goal],
    (run, verdict) => {
      steps(run, verdict).forEach(([numbers, sentence], i) => {
        sections[i].className = sentence === "proof.fails" ? "fails" : numbers ? "" : "blocked";
        fill(all(".numbers", sections[i])[0], numbers);
        fill(
          all(".sentence", sections[i])[0],
          rich(sentence, {
            rate: run.scene.settings.rate === 1 ? "" : "η",
            rate2: run.scene.settings.rate === 1 ? "" : "η²",
          }),
        );
      });
      for (const chart of charts) chart.seek(provedStep());
    },
  );
}
