// Turns clicks, taps and keys on the board into moves.

import { ask, notify } from "../page.js";
import { endGesture, isByFinger } from "./gesture.js";
import { lowerInspector } from "./inspector.js";

const prompt = document.getElementById("tap-again");
let tapped = null;

/** A finger cannot hover, so its first tap on a card only reads it, and says that a second will play it. */
function markTapped(offer) {
  tapped?.classList.remove("tapped");
  tapped = offer;
  prompt.hidden = !offer;
  if (!offer) return;
  offer.classList.add("tapped");
  const { left, width, top, height } = offer.getBoundingClientRect();
  const half = prompt.offsetWidth / 2;
  prompt.style.left = `${Math.min(Math.max(left + width / 2, half), innerWidth - half)}px`;
  prompt.style.top = `${top + (offer.matches(".button") ? 0 : height / 2)}px`;
  endGesture();
}

/** A move that is offered off the board, as by a hint, gets the board's warning too. */
function warningOf(offer, board) {
  const twin = [...board.querySelectorAll("[data-move][data-confirm]")].find(({ dataset }) => dataset.move === offer.dataset.move);
  return (twin ?? offer).dataset.confirm;
}

export function listenForMoves(view) {
  document.addEventListener("click", async (event) => {
    const offer = event.defaultPrevented ? null : event.target.closest("[data-move], [data-moves], [data-why]");
    const { move, moves, why, card } = offer?.dataset ?? {};
    const isFirstTap = Boolean((move || moves) && card) && isByFinger() && tapped !== offer;
    markTapped(isFirstTap ? offer : null);
    if (!offer || isFirstTap) return;
    // On a phone the notice would lie over the inspector, which is saying the same.
    if (!move && !moves) return (isByFinger() && view.board.contains(offer)) || notify(why);
    const warning = warningOf(offer, view.board);
    if (warning && !(await ask(warning))) return;
    lowerInspector();
    view.play(move ?? JSON.parse(moves));
  });
  new MutationObserver(() => markTapped(null)).observe(view.board, { childList: true });
  addEventListener("resize", () => markTapped(null));

  document.addEventListener("keydown", (event) => {
    const isElsewhere = event.target.matches("input, textarea, select") || document.querySelector("dialog[open], .screened");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    document.querySelector(`[data-hotkey="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
  });
}
