// Sakura Arms' board: ranges light up, a card can pay for a basic action, and petals travel.

import { drawChoices, listenForChoices } from "./choosing.js";
import { playOut } from "./motion.js";

export const animate = playOut;

export function soundOf({ type, to, n }) {
  if (type === "damage") return n && (to === "life" ? "wound" : "block");
  return { played: "card", basic: "step", attack: "swing", ended: "ending" }[type];
}

export function mount(view) {
  listenForChoices(view);
  for (const kind of ["pointerover", "focusin"]) {
    view.board.addEventListener(kind, ({ target }) => lightRange(view, target.closest("[data-card]")));
  }
  view.board.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || lightRange(view, null));
  view.board.addEventListener("click", (event) => payWithCard(view, event));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && arm(view, null));
}

export function drawn(view) {
  drawChoices(view);
}

function lightRange(view, holder) {
  const card = holder?.querySelector("[data-range]");
  const reach = card?.dataset.range.split(" ") ?? [];
  for (const step of view.board.querySelectorAll("[data-step]")) step.classList.toggle("lit", reach.includes(step.dataset.step));
  const harm = view.board.querySelector(".track .harm");
  const blows = [...(card?.querySelectorAll(".harm > span") ?? [])].map((blow) => blow.textContent).join(" | ");
  if (harm) harm.textContent = blows;
}

/** The first of a basic action's two clicks says which; the second says with which card. */
function payWithCard(view, event) {
  const action = view.board.querySelector(".duel")?.dataset.armed;
  const armer = event.target.closest("[data-arm]");
  const payer = event.target.closest("[data-pays]");
  if (armer) {
    arm(view, armer.dataset.arm === action ? null : armer);
  } else if (action) {
    arm(view, null);
    if (!payer) return;
    event.preventDefault();
    view.play(`${action} ${payer.dataset.card}`);
  }
}

function arm(view, armer) {
  const duel = view.board.querySelector(".duel");
  if (!duel) return;
  for (const button of duel.querySelectorAll("[data-arm]")) button.ariaPressed = String(button === armer);
  if (armer) duel.dataset.armed = armer.dataset.arm;
  else delete duel.dataset.armed;
  if (armer?.matches(":focus-visible")) duel.querySelector("[data-pays]").focus();
}
