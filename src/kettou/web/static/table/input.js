// Turns clicks, taps and keys on the board into moves.

import { ask, notify } from "../page.js";

export function listenForMoves(view) {
  let tapped = null;
  document.addEventListener("click", async (event) => {
    if (event.defaultPrevented) return;
    const offer = event.target.closest("[data-move], [data-moves], [data-auto], [data-why]");
    if (!offer) return;
    // A finger cannot hover, so its first tap on a card only reads it.
    const isFirstTap = event.pointerType === "touch" && offer.dataset.card && tapped !== offer;
    tapped?.classList.remove("tapped");
    tapped = isFirstTap ? offer : null;
    const { move, moves, auto, why, confirm } = offer.dataset;
    if (move === undefined && moves === undefined && auto === undefined) return notify(why);
    if (isFirstTap) return offer.classList.add("tapped");
    if (confirm && !(await ask(confirm))) return;
    view.play(move ?? (moves ? JSON.parse(moves) : await view.suggest()));
  });

  document.addEventListener("keydown", (event) => {
    const isElsewhere = event.target.matches("input, textarea, select") || document.querySelector("dialog[open], .screened");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    document.querySelector(`[data-hotkey="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
  });
}
