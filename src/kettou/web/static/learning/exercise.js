// A lesson's or a puzzle's page. It keeps the learner's inputs in its address, and the server draws what they lead to.
import { fromServer, keepInAddress, request } from "../page.js";
import { listenForMoves } from "../table/input.js";
import { Stage } from "../table/stage.js";
import { markDone } from "./progress.js";

const coach = document.getElementById("coach");
const stage = await Stage.open({ play: (moves) => attempt([...inputs, ...[moves].flat()]) });

let inputs = [];
let isLoading = false;

async function attempt(wanted, { hint = false } = {}) {
  if (isLoading) return false;
  isLoading = true;
  const goesOn = wanted.length >= inputs.length;
  const query = new URLSearchParams(location.search);
  for (const input of wanted) query.append("input", input);
  query.set("known", goesOn ? stage.log.length : 0);
  query.set("hint", hint);
  const scene = await (await request(`${location.pathname}/scene?${query}`))?.json();
  if (scene) {
    inputs = wanted;
    keepInAddress({}, new URLSearchParams(inputs.map((input) => ["input", input])));
    await new Promise((settled) => stage.show({ ...scene, jump: !goesOn }, { settled }));
    teach(scene);
  }
  isLoading = false;
  return Boolean(scene);
}

function teach({ coach: html, point, wanted, status }) {
  const hadFocus = coach.contains(document.activeElement);
  coach.replaceChildren(fromServer(html));
  coach.dataset.inputs = inputs.length;
  if (status === "solved") markDone(location.pathname);

  const { board } = stage.view;
  const offers = [...board.querySelectorAll("[data-move]")].filter((offer) => wanted.includes(offer.dataset.move));
  for (const offer of offers) delete offer.dataset.confirm;
  const openers = offers.map((offer) => offer.closest("details")?.querySelector("summary"));
  for (const part of board.querySelectorAll(".pointed")) part.classList.remove("pointed");
  for (const part of [...offers, ...openers, ...(point ? board.querySelectorAll(point) : [])]) part?.classList.add("pointed");

  // Whoever plays by keyboard goes on from whatever comes next.
  if (hadFocus || document.activeElement === document.body) {
    const next = coach.querySelector(".primary") ?? (stage.isByKeyboard && board.querySelector(":is(button, summary).pointed"));
    if (next) next.focus({ preventScroll: true });
  }
}

listenForMoves(stage.view);
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-restart]")) attempt([]);
  if (target.closest("[data-undo]")) attempt(inputs.slice(0, -1));
  if (target.closest("[data-hint]")) attempt(inputs, { hint: true });
});

// An address may be from an older version of the exercise.
const kept = new URLSearchParams(location.hash.slice(1)).getAll("input");
if (!(await attempt(kept)) && kept.length) attempt([]);
