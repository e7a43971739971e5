/** Shows a long list one page at a time. */
import { t } from "./catalogue.js";
import { button, fill, make } from "./dom.js";

const SIZE = 50;

export class Pager {
  page = 0;

  /** @param {HTMLElement} host @param {() => void} onTurn */
  constructor(host, onTurn) {
    this.onTurn = onTurn;
    this.host = host;
    this.label = make("span");
    this.back = button("‹", () => this.turn(-1), { ariaLabel: t("pager.back") });
    this.on = button("›", () => this.turn(1), { ariaLabel: t("pager.on") });
    fill(host, this.back, this.label, this.on);
  }

  /** @param {number} by */
  turn(by) {
    this.page += by;
    this.onTurn();
  }

  /** @param {number} index */
  reveal(index) {
    this.page = Math.floor(index / SIZE);
  }

  /** The indexes on this page, of `count` in all. People count them from `base`. @param {number} count @param {number} base */
  indexes(count, base) {
    const last = Math.max(0, Math.ceil(count / SIZE) - 1);
    this.page = Math.max(0, Math.min(this.page, last));
    const [from, to] = [this.page * SIZE, Math.min(count, (this.page + 1) * SIZE)];
    this.host.hidden = last === 0;
    this.back.disabled = this.page === 0;
    this.on.disabled = this.page === last;
    this.label.textContent = t("pager.range", { from: from + base, to: to - 1 + base, count: count - 1 + base });
    return Array.from({ length: to - from }, (_, i) => from + i);
  }
}
