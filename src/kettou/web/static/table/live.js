// A live game's page: it draws what the server sends, and sends what the player does.

import { ask, fromServer, notify, request, showSheet } from "../page.js";
import { advice, askForAdvice, clearAdvice } from "./advice.js";
import { callForAttention, chime } from "./attention.js";
import { Chat } from "./chat.js";
import { Connection } from "./connection.js";
import { listenForMoves } from "./input.js";
import { clearInspector } from "./inspector.js";
import { Stage } from "./stage.js";
import { TableCopy } from "./table-copy.js";
import { Timers } from "./timers.js";

const byId = (id) => document.getElementById(id);
const room = byId("room");
const timers = new Timers();
const stage = await Stage.open({ play, suggest });
let showing = null; // the game as the board has it, which may trail the server's while it animates
let isSending = false;
let behindScreen = null; // at a shared device: what the next player will see once they have it

const connection = new Connection(`/games/${room.dataset.id}/socket`, {
  onGame: receive,
  onError: ({ message }) => notify(message),
  onStatus: (isOpen) => (byId("offline").hidden = isOpen),
});
const chat = byId("chat") && new Chat((text) => act({ type: "chat", text }));
listenForMoves(stage.view);

async function act(action) {
  const answer = await connection.send(action);
  if (!answer) notify(document.body.dataset.offline);
  else if (answer.type === "refused" && answer.code !== "stale") notify(answer.message);
  return answer?.type === "done" ? answer : null;
}

async function play(moves) {
  if (isSending || !moves.length) return false;
  isSending = true;
  const answer = await act({ type: "move", number: showing.number, moves: [moves].flat() });
  isSending = false;
  return answer !== null;
}

async function suggest() {
  return (await act({ type: "suggest" }))?.moves ?? [];
}

let holder = null; // the seat whose player has the device
const copy = new TableCopy();

function receive(news) {
  const game = { ...news, ...copy.update(news) };
  if (game.countdown !== null) game.clocks = { A: game.countdown, B: game.countdown }; // only the one that runs is shown
  timers.hear(game);
  byId("clock-runs").hidden = !game.clocks || game.status !== "running";
  byId("may-be-claimed").hidden = room.dataset.mode !== "friend" || !game.seat || game.status !== "running";
  const changesHands = room.dataset.mode === "device" && game.status === "running" && game.seat !== holder;
  if (!changesHands && !behindScreen) return present(game);
  (behindScreen ??= []).push(game);
  byId("next-player").textContent = game.names[game.seat];
  if (game.parts.players) byId("players").replaceChildren(fromServer(game.parts.players));
  timers.draw();
  raiseScreen(true);
}

function raiseScreen(isUp) {
  byId("screen").hidden = !isUp;
  room.classList.toggle("screened", isUp);
  clearInspector();
  if (isUp) byId("screen").querySelector("button").focus();
}

byId("screen").querySelector("button").addEventListener("click", () => {
  const games = behindScreen;
  [behindScreen, holder] = [null, games.at(-1).seat];
  for (const game of games) present({ ...game, jump: true }, game === games.at(-1) && (() => behindScreen || raiseScreen(false)));
});

function present(game, then) {
  const { banner, ...beside } = game.parts;
  const rematchHasBegun = showing && showing.seat && !showing.rematch && game.rematch;
  if (rematchHasBegun) location.assign(`/games/${game.rematch}${location.search}`);
  stage.show(game, {
    swapped() {
      if (game.number !== showing?.number || !game.moves.length) clearAdvice();
      showing = game;
      room.dataset.number = game.number;
      room.dataset.entries = stage.log.length;
      for (const [name, html] of Object.entries(beside)) byId(name).replaceChildren(fromServer(html));
      for (const box of document.querySelectorAll('[data-setting="sound"]')) box.checked = chime.isOn;
      chat?.add(game);
      timers.draw();
      callForAttention(game.moves.length > 0);
    },
    settled() {
      if (banner !== undefined) byId("banner").replaceChildren(fromServer(banner));
      byId("board").inert = byId("banner").querySelector(".cover") !== null;
      if (banner && byId("result")) addSummary(byId("result"));
      if (then) then();
    },
  });
}

let summary = null;

/** The result is drawn again when a rematch is asked for, but the game that it sums up stays the same. */
async function addSummary(result) {
  summary ??= (await (await request(address("summary"), {}, () => {}))?.json())?.html;
  if (summary && !result.querySelector(".summary")) result.querySelector(".buttons").after(fromServer(summary));
}

document.addEventListener("click", async ({ target }) => {
  const { action, confirm } = target.closest("[data-action]")?.dataset ?? {};
  if (action && (!confirm || (await ask(confirm)))) act({ type: action });
  if (target.closest("[data-dismiss]")) {
    target.closest(".cover").remove();
    byId("board").inert = false;
  }
  if (target.closest("[data-private-link]")) openSheet("key", { method: "POST" });
  if (target.closest("[data-memory]")) openSheet("memory");
  if (target.closest("[data-hint]")) showHint();
  if (target.closest("[data-close-hint]")) clearAdvice();
});

const address = (name) => `/games/${room.dataset.id}/${name}${location.search}`;

async function showHint() {
  if (await askForAdvice(address("hint"), { method: "POST" })) advice.prepend(byId("hint-closer").content.cloneNode(true));
}

async function openSheet(name, options) {
  const response = await request(address(name), options);
  if (response) showSheet(fromServer((await response.json()).html));
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.setting === "sound") chime.isOn = target.checked;
  if (target.dataset.setting === "always_ask") act({ type: "always_ask", value: target.checked });
});
