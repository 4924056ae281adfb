// The two figures act the log out: they step, strike, react, dodge, block and are wounded.

const BEATS = { played: 250, attack: 420, missed: 350, failed: 350, damage: 200 };

/** The milliseconds that an entry has to itself, before the next begins. */
export const beatOf = ({ type, reaction }) => (reaction ? 550 : (BEATS[type] ?? 0));

const duelistOf = (scene, seat) => scene.querySelector(`[data-duelist="${seat}"]`);
const opponentOf = (scene, seat) => scene.querySelector(`.duelist:not([data-duelist="${seat}"])`);
const forwards = (duelist) => (duelist.matches(".near") ? 1 : -1);
const wordFor = (scene, name) => scene.querySelector(".calls").dataset[name];

/** Something that is there only while it moves. */
function flash(parent, className, text, frames, timing) {
  const mark = Object.assign(document.createElement("span"), { className, textContent: text });
  parent.append(mark);
  return mark.animate(frames, timing).finished.finally(() => mark.remove());
}

/** Nothing waits for a call to fade. */
function call(duelist, kind, text, delay) {
  const frames = { opacity: [0, 1, 1, 1, 0], translate: ["-50% 60%", "-50% 0", "-50% -10%", "-50% -20%", "-50% -50%"] };
  flash(duelist, `call ${kind}`, text, frames, { duration: 1100, delay }).catch(() => {});
}

function sway(duelist, percent, degrees, timing) {
  const away = `translateX(${percent * forwards(duelist)}%) rotate(${degrees * forwards(duelist)}deg)`;
  return duelist.animate([{ transform: "none" }, { transform: away, offset: 0.3 }, { transform: "none" }], { easing: "ease-out", ...timing }).finished;
}

function strike(scene, { seat }, delay) {
  const [attacker, defender] = [duelistOf(scene, seat), opponentOf(scene, seat)];
  attacker.querySelector(".arm").animate({ rotate: ["-75deg", "35deg", "0deg"] }, { duration: 480, delay, easing: "ease-out" });
  const reach = defender.offsetLeft - attacker.offsetLeft - forwards(attacker) * 0.4 * attacker.offsetWidth;
  const frames = { translate: ["0", `${reach}px`, `${reach}px`], opacity: [0.4, 1, 0] };
  return Promise.all([sway(attacker, 22, 5, { duration: 480, delay }), flash(attacker, "cut", "", frames, { duration: 460, delay: delay + 80 })]);
}

function react(scene, { seat }, delay) {
  const duelist = duelistOf(scene, seat);
  call(duelist, "reaction", wordFor(scene, "reaction"), delay);
  return flash(duelist, "ring", "", { scale: [0.3, 1.4], opacity: [1, 0] }, { duration: 520, delay });
}

function evade(scene, { seat, type }, delay) {
  const defender = opponentOf(scene, seat);
  call(defender, type, wordFor(scene, type), delay);
  return sway(defender, -25, -8, { duration: 520, delay });
}

function suffer(scene, { seat, to, n }, delay) {
  const duelist = duelistOf(scene, seat);
  call(duelist, to, `${wordFor(scene, to)} −${n}`, delay);
  if (to === "aura") {
    duelist.querySelector(".guard").animate({ opacity: [0, 1, 1, 0] }, { duration: 650, delay });
    return sway(duelist, -5, 0, { duration: 450, delay });
  }
  scene.animate({ translate: ["0", "-4px 2px", "4px -2px", "-2px 0", "0"] }, { duration: 260, delay });
  const splash = flash(duelist, "splash", "", { scale: [0.3, 1.1, 1.3], opacity: [1, 1, 0] }, { duration: 600, delay });
  return Promise.all([splash, sway(duelist, -16, -13, { duration: 600, delay })]);
}

function kneel(scene, delay) {
  const parts = [...scene.querySelectorAll(".fallen :is(.legs, .trunk, .arm)")];
  const timing = { duration: 900, delay, fill: "backwards", easing: "ease-in-out" };
  return Promise.all(parts.map((part) => part.animate([{ transform: "none", offset: 0 }], timing).finished));
}

export function act(scene, entry, delay) {
  if (entry.type === "attack") return strike(scene, entry, delay);
  if (entry.type === "played" && entry.reaction) return react(scene, entry, delay);
  if (entry.type === "missed" || entry.type === "failed") return evade(scene, entry, delay);
  if (entry.type === "damage" && entry.n) return suffer(scene, entry, delay);
  if (entry.type === "ended") return kneel(scene, delay);
}

/** Walks both from where the distance had them to where it has them now. */
export function closeOrOpen(scene, before, delay) {
  const now = scene.style.getPropertyValue("--at");
  if (Number(now) === before) return [];
  const duelists = [...scene.querySelectorAll(".duelist")];
  scene.style.setProperty("--at", before);
  const starts = duelists.map((duelist) => duelist.offsetLeft);
  scene.style.setProperty("--at", now);
  const timing = { duration: 600, delay, fill: "backwards", easing: "ease-in-out" };
  return duelists.map((duelist, index) => duelist.animate({ translate: [`${starts[index] - duelist.offsetLeft}px`, "0px"] }, timing).finished);
}
