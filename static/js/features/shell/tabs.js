/** The right column's tabs. */
import { openTab } from "../../app/selectors.js";
import { change } from "../../app/store.js";
import { all, byId, onPress } from "../../ui/dom.js";
import { guardDoubleClicks } from "../../ui/double-click.js";
import { render } from "../../ui/reactive.js";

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
