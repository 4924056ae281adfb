// A replay's review: the graph follows the step, and a click on it or on a decision goes there.
import { advice, askForAdvice, clearAdvice, showBoard } from "./advice.js";

const buttons = [...document.querySelectorAll("[data-review]")];

export function markStep(step) {
  const graph = advice.querySelector(".graph");
  if (!graph) return;
  const chances = JSON.parse(graph.dataset.chances);
  graph.querySelector("[data-now]").textContent = chances[step];
  graph.querySelector(".now").style.translate = `${(100 * step) / Math.max(chances.length - 1, 1)}%`;
}

/** `show({ step, viewer })` moves the replay. */
export function offerReviews(show, lastStep) {
  async function open(seat) {
    for (const button of buttons) button.ariaPressed = String(button.dataset.review === seat);
    if (!seat) return clearAdvice();
    const query = new URLSearchParams(location.search);
    query.set("seat", seat);
    if (await askForAdvice(`${location.pathname}/review?${query}`)) show({ viewer: seat });
  }

  for (const button of buttons) {
    button.addEventListener("click", () => open(button.ariaPressed === "true" ? null : button.dataset.review));
  }
  advice.addEventListener("click", ({ target, clientX }) => {
    const decision = target.closest("[data-go-to]");
    const graph = target.closest("svg")?.getBoundingClientRect();
    if (decision) show({ step: Number(decision.dataset.goTo) });
    if (decision) showBoard();
    if (graph) show({ step: Math.round((lastStep * (clientX - graph.left)) / graph.width) });
  });
  const wanted = new URLSearchParams(location.search).get("review");
  if (wanted) open(wanted);
}
