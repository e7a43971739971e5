/** The right column's tabs. */

import { lingers } from "../../app/pacing.js";
import { currentRun, openTab } from "../../app/selectors.js";
import { change, state, view } from "../../app/store.js";
import { all, byId, onPress } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";

/** A view that draws only while its tab is open and its run is not on the way. @param {string} name @param {() => unknown[]} inputs @param {() => void} draw */
export function tabView(name, inputs, draw) {
  const isLive = () => openTab() === name && !lingers();
  view(
    () => (isLive() ? [currentRun(), state.failure, ...inputs()] : []),
    () => isLive() && draw(),
  );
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
  view(
    () => [openTab()],
    () => {
      document.body.dataset.open = openTab();
      for (const tab of tabs) {
        const isOpen = tab.dataset.tab === openTab();
        tab.ariaSelected = String(isOpen);
        tab.tabIndex = isOpen ? 0 : -1;
        byId(`${tab.dataset.tab}-panel`).hidden = !isOpen;
      }
    },
  );
}
