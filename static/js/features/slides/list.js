/** My slides: the dialog in which they are captioned, ordered, played and shared. */
/** @import {Slide} from "../../math/slides-format.js" */
/** @import {Child} from "../../ui/dom.js" */
import { isBorrowed } from "../../app/borrowing.js";
import { openScene } from "../../app/datasets.js";
import { checkedByServer, momentFromJson, savedScene } from "../../app/saved-scene.js";
import { same } from "../../math/memo.js";
import { LONGEST_CAPTION } from "../../math/slides-format.js";
import { t } from "../../ui/catalogue.js";
import { button, fill, make } from "../../ui/dom.js";
import { catchSecondClick, guardDoubleClicks } from "../../ui/double-click.js";
import { notify, reportingFailures } from "../../ui/notice.js";
import { render } from "../../ui/reactive.js";
import { canKeepMoment, copyLink } from "../files/sharing.js";
import { linkTo, saveFile } from "./sharing.js";
import { play } from "./show.js";
import { amend, insert, mine, move, newId, refresh, remove, startMySlides } from "./storage.js";

/** @typedef {Record<"open" | "replace" | "remove", (slide: Slide, n: number) => unknown>} Actions */

const USUAL_UPDATES = [0, 1, 2, 3, 4, 5, 10];

/** @param {Slide["moment"]} moment */
function summary({ name, source, y, step, tab }) {
  const points = name ? t(`scene.${name}.title`) : source?.file;
  const panel = tab && tab !== "step" && t(`tab.${tab}`);
  return [points, t("slides.moment", { count: y.length, step: step ?? 0 }), panel].filter(Boolean).join(" · ");
}

/** @param {Slide} slide @param {Actions} actions */
function slideRow(slide, actions) {
  const { id } = slide;
  let n = 0;
  const [title, about] = [make("h3"), make("span", { className: "help" })];
  const caption = make("textarea", { rows: 2, maxLength: LONGEST_CAPTION, dir: "auto" });
  caption.placeholder = t("slides.caption_hint", { limit: LONGEST_CAPTION });
  caption.oninput = () => amend(id, { caption: caption.value });
  const choices = [...new Set([...USUAL_UPDATES, slide.updates])].map(
    (count) => new Option(count ? t("slides.some_updates", { count }) : t("slides.no_update"), String(count)),
  );
  const updates = make("select", { onchange: () => amend(id, { updates: Number(updates.value) }) }, ...choices);
  const [up, down] = [button("↑", () => move(id, -1)), button("↓", () => move(id, 1))];
  /** @param {keyof Actions} name */
  const action = (name) => button(t(`slides.${name}`), () => actions[name](slide, n), { className: "quiet once" });
  const replace = action("replace");
  const element = make(
    "li",
    {},
    make("div", { className: "slide-head" }, title, about, up, down),
    caption,
    make(
      "div",
      { className: "spread" },
      make("label", {}, t("slides.then"), " ", updates),
      make("div", {}, action("open"), replace, action("remove")),
    ),
  );

  /** @param {Slide} now @param {number} index @param {number} count @param {boolean} canReplace */
  function draw(now, index, count, canReplace) {
    [slide, n] = [now, index + 1];
    title.textContent = t("slides.slide", { n });
    about.textContent = summary(slide.moment);
    caption.ariaLabel = t("slides.caption", { n });
    if (caption.value !== slide.caption) caption.value = slide.caption;
    updates.value = String(slide.updates);
    replace.hidden = !canReplace;
    // Not `disabled`, which would drop the focus when a slide reaches either end.
    Object.assign(up, { ariaLabel: t("slides.up", { n }), ariaDisabled: String(n === 1) });
    Object.assign(down, { ariaLabel: t("slides.down", { n }), ariaDisabled: String(n === count) });
  }
  return { element, caption, draw };
}

const dialog = make("dialog", { id: "my-slides", className: "card" });
const list = make("ol");
const empty = make("p", { className: "muted" });
const trouble = make("p", { className: "blame", role: "alert" });
const outcome = make("div", { id: "slides-outcome", role: "status" });
const sharing = make("fieldset");
const undoButton = button(t("slides.undo"), () => attemptHere(undo));

/** @type {Map<Slide["id"], ReturnType<typeof slideRow>>} */
let rows = new Map();
/** @type {(() => unknown)[]} Each takes back one removal or replacement. */
const undoStack = [];

/** Messages go inside the dialog, because the page's notice would be hidden behind it. @param {Child[]} content */
const showOutcome = (content) => outcome.replaceChildren(make("div", {}, ...content));

const attemptHere = reportingFailures(
  (message) => showOutcome([message]),
  () => showOutcome([]),
);

/** @param {string} done @param {() => unknown} takeBack */
function offerUndo(done, takeBack) {
  undoStack.push(takeBack);
  showOutcome([done]);
  draw();
  undoButton.focus();
}

function undo() {
  undoStack.at(-1)?.();
  undoStack.pop();
  showOutcome([t("slides.undone")]);
  draw();
  if (undoButton.hidden) dialog.querySelector("h2")?.focus();
}

/** @type {Actions} */
const ACTIONS = {
  open: ({ moment }, n) =>
    attemptHere(async () => {
      await openScene(checkedByServer(momentFromJson(moment)));
      dialog.close();
      notify([t("slides.opened", { n })], 10);
    }),
  replace({ id, moment }, n) {
    amend(id, { moment: savedScene() });
    offerUndo(t("slides.replaced", { n }), () => amend(id, { moment }));
  },
  remove(slide, n) {
    remove(slide.id);
    offerUndo(t("slides.removed", { n }), () => insert([slide], n - 1));
  },
};

function draw() {
  const { slides } = mine;
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  rows = new Map(slides.map((slide) => [slide.id, rows.get(slide.id) ?? slideRow(slide, ACTIONS)]));
  for (const [index, slide] of slides.entries()) rows.get(slide.id)?.draw(slide, index, slides.length, canKeepMoment());
  const elements = [...rows.values()].map(({ element }) => element);
  if (!same(elements, [...list.children])) {
    list.replaceChildren(...elements);
    if (list.contains(focused)) focused?.focus();
  }
  fill(empty, slides.length === 0 && t("slides.empty"));
  fill(trouble, mine.trouble && t(`slides.${mine.trouble}`));
  sharing.disabled = slides.length === 0;
  undoButton.hidden = undoStack.length === 0;
}

async function playMine() {
  showOutcome([t("slides.preparing")]);
  await play(mine.slides, { areMine: true });
  dialog.close();
}

export function start() {
  startMySlides();
  sharing.append(
    button(t("slides.play"), () => attemptHere(playMine), { className: "primary once" }),
    button(t("slides.copy"), () =>
      attemptHere(() => copyLink(linkTo(mine.slides), showOutcome, "slides", () => saveFile(mine.slides))),
    ),
    button(t("slides.save"), () => attemptHere(() => saveFile(mine.slides)), { className: "once" }),
  );
  const close = button(t("page.close"), () => dialog.close());
  close.addEventListener("click", catchSecondClick);
  dialog.ariaLabel = t("share.my_slides");
  dialog.append(
    make("div", { className: "spread" }, make("h2", { tabIndex: -1 }, t("share.my_slides")), close),
    make("div", { className: "slides-scroll" }, make("p", { className: "help" }, t("slides.rule")), empty, list),
    make("div", { className: "slides-news" }, make("div", {}, trouble, outcome), undoButton),
    sharing,
  );
  document.body.append(dialog);
  guardDoubleClicks(dialog);
  // What a dropped file or the browser's Back opens would lie behind it.
  addEventListener("drop", ({ dataTransfer }) => dataTransfer?.files.length && dialog.close());
  addEventListener("popstate", () => dialog.close());
  render(draw);
}

function addMoment() {
  const id = newId();
  const moment = savedScene();
  insert([{ id, caption: "", updates: moment.beat ? 1 : 0, moment }]); // an update that has begun is played out
  draw();
  rows.get(id)?.caption.focus();
  rows.get(id)?.element.scrollIntoView({ block: "nearest" });
  const added = t(isBorrowed() ? "slides.added_from_lesson" : "slides.added", { n: mine.slides.length });
  showOutcome([added, !mine.trouble && make("p", { className: "help" }, t("slides.offer_file"))]);
}

/** @param {boolean} adds Whether the moment on screen becomes the last slide. */
export async function openList(adds) {
  if (dialog.open) return;
  refresh();
  draw();
  dialog.showModal();
  await attemptHere(() => adds && addMoment());
}
