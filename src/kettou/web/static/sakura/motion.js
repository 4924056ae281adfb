// Plays a move out: the card rises into the spotlight, and each crystal flies from its zone to the next.

const FLIGHT = 520;
const BETWEEN_PETALS = 70;
const BETWEEN_ENTRIES = 160;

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

function flightsOf(entries) {
  const flights = [];
  let delay = entries.some(({ type }) => type === "played") ? 250 : 0;
  for (const { petals = [] } of entries) {
    for (const [source, target, count] of petals) {
      for (let n = 0; n < count; n++) flights.push({ source, target, delay: (delay += BETWEEN_PETALS) });
    }
    if (petals.length) delay += BETWEEN_ENTRIES;
  }
  return flights;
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
  const flights = flightsOf(entries);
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
  const track = duel.querySelector(".track");
  const [from, to] = [before.felt_distance, Number(track.style.getPropertyValue("--at"))];
  duel.querySelector(".duelist.far").animate({ translate: [`${((from - to) * track.querySelector("[data-step]").offsetWidth)}px`, "0px"] }, { duration: 700, easing: "ease-in-out" });
  for (const entry of entries) {
    if (entry.type === "played") {
      const rise = duel.querySelector(".spotlight [data-card]")?.animate({ scale: [1.35, 1], opacity: [0, 1] }, { duration: 320, easing: "ease-out" });
      motions.push(rise?.finished);
    }
    if (entry.type === "damage" && entry.n) {
      petalsIn(board, `${entry.seat}.${entry.to}`).holder.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 320);
    }
    if (entry.type === "turn") duel.querySelector(".seat.in-turn").animate({ boxShadow: ["0 0 2em #ec7c9d", "0 0 0 #ec7c9d00"] }, 1000);
  }
  await Promise.allSettled(motions);
}
