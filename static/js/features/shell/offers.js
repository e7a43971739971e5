/** Hides the tabs, views and modes that the scene's learner does not offer, and leaves any of them that is open. */
/** @import {Offered} from "../../learners/contract.js" */
import { currentLearner } from "../../app/learner.js";
import { USUAL_DETAILS } from "../../app/moment.js";
import { change, state } from "../../app/store.js";
import { all, byId } from "../../ui/dom.js";
import { render } from "../../ui/reactive.js";

/** @type {["tab" | "history" | "mode", Offered][]} The field of the state that each one is a value of. */
const CHOICES = [
  ["tab", "proof"],
  ["history", "visits"],
  ["history", "dual"],
  ["mode", "choose"],
  ["mode", "predict"],
];

function draw() {
  const { offers } = currentLearner();
  byId("code").hidden = !offers.includes("pseudocode");
  for (const [field, choice] of CHOICES) {
    const isOffered = offers.includes(choice);
    for (const option of all(`button[data-${field}=${choice}]`)) option.hidden = !isOffered;
    if (!isOffered && state[field] === choice) change({ [field]: USUAL_DETAILS[field] });
  }
}

export const startOffers = () => render(draw);
