// Ticks the lessons and puzzles that are done.
import { element } from "../page.js";
import { isDone } from "./progress.js";

const courses = document.querySelector(".courses");
for (const link of courses.querySelectorAll("a")) {
  if (!isDone(link.pathname)) continue;
  link.classList.add("done");
  link.append(element("span", ` ${courses.dataset.done}`, "unseen"));
}
