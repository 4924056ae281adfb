// A replay's review: the graph follows the step, and a click on it or on a decision goes there.
import { keepInAddress } from "../page.js";
import { advice, askForAdvice, clearAdvice, showBoard } from "./advice.js";

const PAUSE_MILLISECONDS = 500;

const buttons = [...document.querySelectorAll("[data-review]")];

export function markStep(step) {
  const graph = advice.querySelector(".graph");
  if (!graph) return;
  const chances = JSON.parse(graph.dataset.chances);
  graph.querySelector("[data-now]").textContent = chances[step];
  graph.querySelector(".now").style.translate = `${(100 * step) / Math.max(chances.length - 1, 1)}%`;
}

/** The bar leaves the page when the review comes, and that ends the asking. */
async function showProgress(url) {
  const bar = advice.appendChild(document.createElement("progress"));
  bar.ariaLabel = advice.dataset.thinking;
  while (bar.isConnected) {
    const answer = await fetch(url).then((response) => response.json()).catch(() => ({}));
    if (answer.progress) bar.value = answer.progress;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
}

/** `show({ step, viewer })` moves the replay. `kept` is where the page's address said that it was. */
export function offerReviews(show, lastStep, kept) {
  async function open(seat, { staysPut = false } = {}) {
    keepInAddress({ review: seat });
    for (const button of buttons) button.ariaPressed = String(button.dataset.review === seat);
    if (!seat) return clearAdvice();
    const query = new URLSearchParams(location.search);
    query.set("seat", seat);
    const asking = askForAdvice(`${location.pathname}/review?${query}`);
    showProgress(`${location.pathname}/review/progress?${query}`);
    if (!(await asking)) return;
    show(staysPut ? {} : { viewer: seat, step: Number(advice.querySelector(".graph").dataset.opensAt) });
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
  if (wanted) open(wanted, { staysPut: kept.step !== null });
}
