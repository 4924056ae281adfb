// End River's board: a card in the hand opens its ways of being played, and the scoring is played out.

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const unitOf = (board, { seat, slot }) => board.querySelector(`[data-unit="${seat} ${slot}"]`);

export function mount({ board }) {
  const closeAll = (but) => board.querySelectorAll("details[open]").forEach((each) => each !== but && (each.open = false));
  document.addEventListener("click", ({ target }) => closeAll(target.closest("details")));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
}

export const soundOf = ({ type }) => ({ placed: "card", played: "card", passed: "step", used: "swing", fell: "wound", scored: "block", ended: "ending" })[type];

export async function animate(view, { entries, swap }) {
  const { board } = view;
  const scored = entries.find(({ type }) => type === "scored");
  const played = entries.find(({ type }) => type === "played");
  if (played && played.seat !== view.seat) await showPassing(view, played.card);
  const fallen = entries.filter(({ type }) => type === "fell").map((entry) => unitOf(board, entry));
  await Promise.all(fallen.map((unit) => unit?.animate({ opacity: 0, scale: 0.6, rotate: "8deg" }, { duration: 350, fill: "forwards" }).finished));
  if (scored) await playScoring(view, entries.filter(({ type }) => type === "revealed"), scored);
  swap();
  if (scored) return;
  const motions = entries.filter(({ type, slot }) => slot && type !== "fell").map((entry) => {
    const frames = entry.type === "placed" ? { opacity: [0, 1], scale: [1.4, 1] } : { scale: [1, 1.12, 1] };
    return unitOf(board, entry)?.animate(frames, { duration: 350, easing: "ease-out" }).finished;
  });
  await Promise.allSettled(motions);
}

function overlay(board, className, content) {
  const holder = Object.assign(document.createElement("div"), { className });
  holder.append(content);
  board.firstElementChild.append(holder);
  return holder;
}

/** A card that acts once would otherwise never be seen. */
async function showPassing({ board, cardPicture }, card) {
  const holder = overlay(board, "passing", cardPicture(card));
  await holder.animate({ opacity: [0, 1, 1, 1, 1, 0], scale: [0.8, 1, 1, 1, 1, 1] }, 1100).finished;
  holder.remove();
}

/** On the old board, since the new one has already been cleared for the next round. */
async function playScoring({ board, cardPicture }, reveals, scored) {
  const step = Math.min(450, 3000 / Math.max(reveals.length, 1));
  const totalOf = (seat) => board.querySelector(`[data-total="${seat}"]`);
  for (const reveal of reveals) {
    const unit = unitOf(board, reveal);
    if (!unit) continue;
    await unit.animate({ transform: "rotateY(90deg)" }, step / 2).finished;
    const picture = cardPicture(reveal.card);
    picture.classList.remove("large");
    unit.querySelector(".river-back")?.replaceWith(picture);
    unit.querySelector(".veil")?.remove();
    unit.classList.remove("hidden");
    const power = unit.querySelector(".power");
    const total = totalOf(reveal.seat).querySelector("b");
    if (power.textContent === "?") total.textContent = Number(total.textContent) + reveal.power;
    power.textContent = reveal.power;
    await unit.animate({ transform: ["rotateY(90deg)", "none"] }, step / 2).finished;
  }
  for (const [index, seat] of ["A", "B"].entries()) {
    totalOf(seat).querySelector("b").textContent = scored.totals[index];
    totalOf(seat).querySelector("small").textContent = "";
  }
  overlay(board, "verdict", scored.text).animate({ opacity: [0, 1], scale: [0.9, 1] }, 250);
  await pause(2200);
}
