// Plays a move out: the card rises into the spotlight, the duelists act, and each crystal flies from its zone to the next.

import { act, beatOf, closeOrOpen } from "./duelists.js";

const FLIGHT = 520;
const BETWEEN_PETALS = 70;
const BETWEEN_ENTRIES = 160;
const LONGEST_SCENE = 2200;

function petalsIn(board, zone) {
  const holder = board.querySelector(`[data-zone="${CSS.escape(zone)}"]`);
  return { holder, petals: [...(holder?.querySelectorAll("i:not(.gone, .smoke, .sakura-card i)") ?? [])] };
}

/** The middle of the nth petal from a zone's end, or of the zone if it has too few. */
function spot(board, zone, fromEnd) {
  const { holder, petals } = petalsIn(board, zone);
  const petal = petals.at(-1 - fromEnd);
  const box = (petal ?? holder)?.getBoundingClientRect();
  const frame = board.getBoundingClientRect();
  return box && { x: box.left + box.width / 2 - frame.left, y: box.top + box.height / 2 - frame.top, petal };
}

/** When each entry begins, and when each of its crystals sets off. A long run of entries is hurried. */
function schedule(entries) {
  const flights = [];
  let delay = 0;
  const cues = entries.map((entry) => {
    const cue = { entry, delay };
    for (const [source, target, count] of entry.petals ?? []) {
      for (let n = 0; n < count; n++) flights.push({ source, target, delay: (delay += BETWEEN_PETALS) });
    }
    delay += beatOf(entry) + (entry.petals?.length ? BETWEEN_ENTRIES : 0);
    return cue;
  });
  for (const timed of [...cues, ...flights]) timed.delay *= Math.min(1, LONGEST_SCENE / delay);
  return { cues, flights };
}

function fly(duel, from, to, delay) {
  const petal = Object.assign(document.createElement("i"), { className: "flying" });
  duel.append(petal);
  const at = (x, y, turn, size) => ({ transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})` });
  const arc = at((from.x + to.x) / 2 + 30, (from.y + to.y) / 2 - 30, 180, 1.7);
  to.petal?.animate({ opacity: [0, 0] }, delay + FLIGHT);
  const flight = petal.animate([at(from.x, from.y, 0, 1), arc, at(to.x, to.y, 360, 1)], { duration: FLIGHT, delay, fill: "backwards", easing: "ease-in-out" });
  return flight.finished.finally(() => petal.remove());
}

export async function playOut({ board }, { entries, before, swap }) {
  const { cues, flights } = schedule(entries);
  const earlier = (index, end) => flights.slice(0, index).filter((other) => other[end] === flights[index][end]).length;
  const later = (index) => flights.slice(index + 1).filter((other) => other.target === flights[index].target).length;
  const starts = flights.map(({ source }, index) => spot(board, source, earlier(index, "source")));
  swap();
  const duel = board.querySelector(".duel");
  if (!duel) return;
  const motions = flights.map(({ source, target, delay }, index) => {
    const [from, to] = [starts[index] ?? spot(board, source, 0), spot(board, target, later(index))];
    return from && to && fly(duel, from, to, delay);
  });
  const scene = duel.querySelector(".scene");
  const firstStep = flights.find(({ source, target }) => [source, target].includes("distance"));
  motions.push(...closeOrOpen(scene, before.felt_distance, firstStep?.delay ?? 0));
  for (const { entry, delay } of cues) {
    motions.push(act(scene, entry, delay));
    if (entry.type === "played") {
      const rise = duel.querySelector(".spotlight [data-card]")?.animate({ scale: [1.35, 1], opacity: [0, 1] }, { duration: 320, easing: "ease-out" });
      motions.push(rise?.finished);
    }
    if (entry.type === "damage" && entry.n) {
      petalsIn(board, `${entry.seat}.${entry.to}`).holder.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, { duration: 320, delay });
    }
    if (entry.type === "turn") duel.querySelector(".seat.in-turn").animate({ boxShadow: ["0 0 2em #ec7c9d", "0 0 0 #ec7c9d00"] }, { duration: 1000, delay });
  }
  await Promise.allSettled(motions);
}
