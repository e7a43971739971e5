/** "Follow a course": one choice sets a course's conventions, here and for new points, until it is removed. */
import { CONVENTIONS, COURSES, follows } from "../../app/courses.js";
import { followCourse } from "../../app/edits.js";
import { renderBetweenPresses } from "../../app/steady-column.js";
import { state } from "../../app/store.js";
import { boot } from "../../ui/boot.js";
import { t } from "../../ui/catalogue.js";
import { byId, control, make } from "../../ui/dom.js";
import { described, describedCourse } from "./setting-chips.js";

/** It stands for a course whose conventions have been changed, so that the course itself can be chosen again. */
const changed = make("option", { value: "changed", hidden: true, disabled: true });

/** @param {string} course */
function whatItSets(course) {
  const named = CONVENTIONS.filter((name) => name === "order" || name === "zero" || name in COURSES[course]);
  const settings = named.map((name) => described(name, state.scene.settings)).join(" · ");
  return [t("course.set", { settings }), boot.words[`course.note.${course}`]].filter(Boolean).join(" ");
}

function draw() {
  const { course, settings } = state.scene;
  const isChanged = course && !follows(course, settings);
  changed.textContent = isChanged ? describedCourse(course, settings) : "";
  control("course").value = isChanged ? changed.value : (course ?? "");
  byId("course-note").textContent = isChanged ? t("course.again") : course ? whatItSets(course) : t("course.help");
}

export function startCourseMenu() {
  const select = control("course");
  const options = Object.keys(COURSES).map((value) => make("option", { value }, t(`course.name.${value}`)));
  select.replaceChildren(make("option", { value: "" }, t("course.none")), ...options, changed);
  select.onchange = () => followCourse(select.value || undefined);
  renderBetweenPresses(draw);
}
