/** Shows a long list one page at a time. */
import { t } from "./catalogue.js";
import { button, fill, make } from "./dom.js";
import { derived, requestFrame } from "./reactive.js";

const SIZE = 50;

export class Pager {
  page = 0;
  currentPage = derived(() => this.page);

  /**
   * People count the items from `base`. An item 0 joins the first page, so that 1,000 does not begin a page of its own.
   * @param {HTMLElement} host @param {0 | 1} base
   */
  constructor(host, base = 1) {
    this.base = base;
    this.host = host;
    this.label = make("span");
    this.back = button("‹", () => this.turn(-1), { ariaLabel: t("pager.back") });
    this.on = button("›", () => this.turn(1), { ariaLabel: t("pager.on") });
    fill(host, this.back, this.label, this.on);
  }

  /** @param {number} by */
  turn(by) {
    this.page += by;
    requestFrame();
  }

  /** @param {number} index */
  pageOf(index) {
    return Math.max(0, Math.ceil((index + this.base) / SIZE) - 1);
  }

  /** @param {number} index */
  reveal(index) {
    this.page = this.pageOf(index);
  }

  /** The indexes on this page, of `count` in all. @param {number} count */
  indexes(count) {
    const [base, last] = [this.base, this.pageOf(count - 1)];
    this.page = Math.max(0, Math.min(this.currentPage(), last));
    const from = this.page === 0 ? 0 : this.page * SIZE + 1 - base;
    const to = Math.min(count, (this.page + 1) * SIZE + 1 - base);
    this.host.hidden = last === 0;
    this.back.disabled = this.page === 0;
    this.on.disabled = this.page === last;
    this.label.textContent = t("pager.range", { from: from + base, to: to - 1 + base, count: count - 1 + base });
    return Array.from({ length: to - from }, (_, i) => from + i);
  }
}
