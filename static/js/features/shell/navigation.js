/** The header and the tabs. It hides whatever the scene's learner does not offer. */
/** @import {Offered} from "../../learners/contract.js" */
import { showPage } from "../../app/activities.js";
import { reloadIn } from "../../app/address-bar.js";
import { currentLearner } from "../../app/learner.js";
import { DEFAULT_DETAILS } from "../../app/moment.js";
import { openTab } from "../../app/selectors.js";
import { change, state } from "../../app/store.js";
import { all, byId, control, markPressed, onPress } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { attempt } from "../../ui/notice.js";
import { render, watch } from "../../ui/reactive.js";

/** @type {Record<string, string>} The header's button for each page that has none of its own. */
const SECTIONS = { practice: "learn", check: "playground" };

const currentSection = () => SECTIONS[state.page] ?? state.page;

export function startHeader() {
  onPress("page", (page) => attempt(() => showPage(page)));
  render(() => {
    document.body.dataset.showing = state.page;
    markPressed("page", currentSection());
  });
  watch(currentSection, (section) => byId("all-settings").toggleAttribute("open", section === "experiments"));
  byId("help-open").onclick = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  control("language").onchange = () => reloadIn(control("language").value);
}

export function startTabs() {
  const tabs = all("[role=tab]");
  guardDoubleClicks(all(".panels")[0]);
  onPress("tab", (tab) => change({ tab }));
  for (const tab of tabs) {
    tab.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      const shown = tabs.filter(({ hidden }) => !hidden);
      const neighbour = shown[(shown.indexOf(tab) + by + shown.length) % shown.length];
      neighbour.focus();
      neighbour.click();
    };
  }
  render(() => {
    document.body.dataset.open = openTab();
    for (const tab of tabs) {
      const isOpen = tab.dataset.tab === openTab();
      tab.ariaSelected = String(isOpen);
      tab.tabIndex = isOpen ? 0 : -1;
      byId(`${tab.dataset.tab}-panel`).hidden = !isOpen;
    }
  });
}

/** @type {["tab" | "history" | "mode", Offered][]} The field of the state that each one is a value of. */
const CHOICES = [
  ["tab", "proof"],
  ["history", "visits"],
  ["history", "dual"],
  ["mode", "choose"],
  ["mode", "predict"],
];

/** Hide what the learner does not offer, and leave it if it is open. */
function drawOffers() {
  const { offers } = currentLearner();
  byId("code").hidden = !offers.includes("pseudocode");
  byId("show-arrows").hidden = !offers.includes("arrows");
  byId("show-margin").hidden = !offers.includes("margin");
  for (const [field, choice] of CHOICES) {
    const isOffered = offers.includes(choice);
    for (const option of all(`button[data-${field}=${choice}]`)) option.hidden = !isOffered;
    if (!isOffered && state[field] === choice) change({ [field]: DEFAULT_DETAILS[field] });
  }
}

export const startOffers = () => render(drawOffers);
