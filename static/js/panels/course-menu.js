/** "Follow a course": one choice sets a course's conventions. It is named for as long as they all hold. */
import { CONVENTIONS, COURSES, conventionsOf, follows } from "../model/courses.js";
import { changeSettings } from "../model/edits.js";
import { slice, state } from "../model/store.js";
import { boot } from "../ui/boot.js";
import { t } from "../ui/catalogue.js";
import { byId, control, make } from "../ui/dom.js";
import { described } from "./setting-chips.js";
import { steadyView } from "./steady-column.js";

const [menu, changeMenu] = slice({ chosen: "" });

/** @param {string} course */
function whatItSets(course) {
  const named = CONVENTIONS.filter((name) => name === "order" || name === "zero" || name in COURSES[course]);
  const settings = named.map((name) => described(name, state.scene.settings)).join(" · ");
  return [t("course.set", { settings }), boot.words[`course.note.${course}`]].filter(Boolean).join(" ");
}

function draw() {
  const course = menu.chosen && follows(menu.chosen, state.scene.settings) ? menu.chosen : "";
  control("course").value = course;
  byId("course-note").textContent = course ? whatItSets(course) : t("course.help");
}

export function startCourseMenu() {
  const select = control("course");
  select.append(...Object.keys(COURSES).map((value) => make("option", { value }, t(`course.name.${value}`))));
  select.onchange = () => {
    const chosen = select.value;
    changeMenu({ chosen });
    if (!follows(chosen, state.scene.settings)) changeSettings(conventionsOf(chosen));
    draw();
  };
  steadyView(() => [state.scene.settings], draw);
}
