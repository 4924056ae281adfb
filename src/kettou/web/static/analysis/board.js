// The analysis board. It keeps its start and its moves in its address, and the server draws what they lead to.

import { ask, fromServer, keepInAddress, notify, request, showSheet } from "../page.js";
import { listenForMoves } from "../table/input.js";
import { Stage } from "../table/stage.js";
import { asJson, packed, unpacked } from "./link.js";

const THOUGHT_SECONDS = [0.5, 2];
const LONG_THOUGHT_SECONDS = 10;

const room = document.getElementById("room");
const advice = document.getElementById("advice");
const control = (name) => document.querySelector(`[data-${name}]`);
const stage = await Stage.open({ play: (moves) => show(withMoves([moves].flat())) });

// `moves` holds, for each node after the start, the node before it and its move. `at` is the node on show.
let board = { side: "A", seed: 0, moves: [], at: 0 };
let scene = null;
let isLoading = false;
let thinking = Promise.resolve();
const cameBackFrom = new Map();

function address(part, query = {}) {
  return `${location.pathname}/${part}?${new URLSearchParams([...new URLSearchParams(location.search), ...Object.entries(query)])}`;
}

/** A move that was tried before is only gone to. */
function withMoves(made) {
  const moves = [...board.moves];
  let { at } = board;
  for (const move of made) {
    at = moves.findIndex(([earlier, tried]) => earlier === at && tried === move) + 1 || moves.push([at, move]);
  }
  return { moves, at };
}

function withoutCurrent() {
  const [moves, numbers] = [[], new Map([[0, 0]])];
  for (const [index, [earlier, move]] of board.moves.entries()) {
    if (index + 1 !== board.at && numbers.has(earlier)) numbers.set(index + 1, moves.push([numbers.get(earlier), move]));
  }
  cameBackFrom.clear();
  return { moves, at: numbers.get(board.moves[board.at - 1][0]) };
}

const nextNode = () => cameBackFrom.get(board.at) ?? board.moves.findIndex(([earlier]) => earlier === board.at) + 1;

function step(way) {
  if (way === "on" && nextNode()) show({ at: nextNode() });
  if (way === "back" && board.at) {
    const [earlier] = board.moves[board.at - 1];
    cameBackFrom.set(earlier, board.at);
    show({ at: earlier });
  }
}

async function show(changes, tell = notify) {
  if (isLoading) return;
  isLoading = true;
  room.ariaBusy = "true";
  const wanted = { ...board, ...changes };
  const answer = await (await request(address("scene"), asJson(wanted), tell))?.json();
  if (answer) {
    const goesOn = scene && wanted.side === board.side && wanted.seed === board.seed && wanted.moves[answer.at - 1]?.[0] === board.at;
    const known = goesOn ? stage.log.length : 0;
    [board, scene] = [{ ...wanted, at: answer.at }, answer];
    keepInAddress({}, packed(board));
    describe();
    await new Promise((settled) => stage.show({ ...scene.stage, log_from: known, log: scene.stage.log.slice(known), jump: !goesOn }, { settled }));
    // Any move can be taken back, so none needs a warning.
    for (const offer of stage.view.board.querySelectorAll("[data-confirm]")) delete offer.dataset.confirm;
    if (scene.sharpens) think(THOUGHT_SECONDS);
  }
  isLoading = false;
  room.ariaBusy = "false";
}

function describe() {
  for (const [id, html] of [["players", scene.status], ["advice", scene.ranking], ["moves", scene.moves]]) {
    document.getElementById(id).replaceChildren(fromServer(html));
  }
  advice.scrollTop = 0;
  advice.ariaBusy = "false";
  const [list, current] = [document.getElementById("moves"), document.querySelector("#moves [aria-current]")];
  list.scrollTo(current.offsetLeft - list.clientWidth / 3, current.offsetTop - list.clientHeight / 2);
  control('step="back"').disabled = control("prune").disabled = !board.at;
  control('step="on"').disabled = !nextNode();
  control("think").disabled = !scene.sharpens;
  control("branch").disabled = scene.is_over;
  control("flip").hidden = !scene.shows_all;
  control("deal").hidden = scene.shows_all && Boolean(board.replay);
  document.querySelector("#controls [data-edit]").hash = packed({ position: scene.sketch, side: board.side });
}

/** One thought at a time, each longer than the last, for as long as the same table is on show. */
function think(spans) {
  const asked = board;
  for (const [index, seconds] of spans.entries()) {
    thinking = thinking.then(async () => {
      if (board !== asked) return;
      advice.ariaBusy = "true";
      const answer = await (await request(address("ranking", { seconds }), asJson(asked)))?.json();
      if (answer && board === asked) showRanking(answer.ranking);
      if (board !== asked || index === spans.length - 1) advice.ariaBusy = "false";
    });
  }
}

/** Under a pointer, the figures change but the moves keep their places, so that no click lands on the wrong one. */
function showRanking(html) {
  const before = [...advice.children].map(({ dataset }) => dataset.plays);
  const options = [...fromServer(html).children];
  const focused = advice.contains(document.activeElement) && document.activeElement.dataset.plays;
  if (advice.matches(":hover") && matchMedia("(hover: hover)").matches) {
    advice.addEventListener("pointerleave", () => advice.contains(options[0]) && showRanking(html), { once: true });
    options.sort((one, other) => before.indexOf(one.dataset.plays) - before.indexOf(other.dataset.plays));
  }
  advice.replaceChildren(...options);
  options.find(({ dataset }) => dataset.plays === focused)?.focus({ preventScroll: true });
}

function askHowToPlay() {
  const form = document.getElementById("branching").content.firstElementChild.cloneNode(true);
  for (const radio of form.elements.seat) radio.nextElementSibling.textContent = scene.names[radio.value];
  form.elements.seat.value = board.side;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const started = await (await request(address("game", Object.fromEntries(new FormData(form))), asJson(board)))?.json();
    if (started) location.assign(started.address);
    else document.getElementById("sheet").close();
  });
  showSheet(form);
}

function share() {
  const panel = document.getElementById("sharing").content.cloneNode(true);
  panel.querySelector("input").value = location.href;
  showSheet(panel);
}

function refuse(why) {
  const cover = document.getElementById("refused");
  cover.querySelector(".fault").textContent = why;
  cover.querySelector("a").hash = location.hash;
  cover.hidden = false;
  advice.replaceChildren();
  for (const button of document.querySelectorAll("#transport button, #controls button")) button.disabled = true;
}

listenForMoves(stage.view);
document.addEventListener("click", async ({ target }) => {
  const { dataset } = (scene && target.closest("#transport button, #controls button, #advice button")) || {};
  if (!dataset) return;
  if (dataset.plays) show(withMoves([dataset.plays]));
  if (dataset.step) step(dataset.step);
  if (dataset.goTo) show({ at: Number(dataset.goTo) });
  if ("think" in dataset && advice.dataset.deepFor !== packed(board)) {
    advice.dataset.deepFor = packed(board);
    think([LONG_THOUGHT_SECONDS]);
  }
  if ("prune" in dataset && (!nextNode() || (await ask(dataset.confirm)))) show(withoutCurrent());
  if ("flip" in dataset) show({ side: board.side === "A" ? "B" : "A" });
  if ("deal" in dataset) show({ seed: board.seed + 1 });
  if ("branch" in dataset) askHowToPlay();
  if ("share" in dataset) share();
});
document.querySelector("#controls [data-edit]").addEventListener("click", async (event) => {
  const link = event.currentTarget;
  if (!scene || scene.is_sketch_whole) return;
  event.preventDefault();
  if (await ask(link.dataset.confirm)) location.assign(link.href);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (!target.matches("input, select, dialog *")) step({ ArrowLeft: "back", ArrowRight: "on" }[key]);
});
addEventListener("hashchange", () => location.reload());

const kept = unpacked();
if (kept?.position || kept?.replay) show(kept, refuse);
else refuse(room.dataset.damaged);
