// A replay's page: step, scrub, play, and choose whose view it is.

import { packed } from "../analysis/link.js";
import { keepInAddress, request, showSheet } from "../page.js";
import { markStep, offerReviews } from "./review.js";
import { Stage } from "./stage.js";

const STEP_MILLISECONDS = 1200;

const room = document.getElementById("room");
const stops = JSON.parse(room.dataset.stops).map(([entries, moves]) => ({ entries, moves }));
const transport = document.getElementById("transport");
const { step, viewer } = transport.elements;
const playButton = transport.querySelector("[data-play]");
const stage = await Stage.open();
let shown = { step: -1, viewer: null };
let isLoading = false;
let player = null;

/** Fetches one step at a time, and then whichever the slider has reached meanwhile. */
async function catchUp() {
  if (isLoading) return;
  isLoading = true;
  while (shown.step !== step.valueAsNumber || shown.viewer !== viewer.value) {
    const wanted = { step: step.valueAsNumber, viewer: viewer.value };
    const query = new URLSearchParams(location.search);
    query.set("entries", stops[wanted.step].entries);
    query.set("known", wanted.viewer === shown.viewer ? stage.log.length : 0);
    query.set("viewer", wanted.viewer);
    const response = await request(`${location.pathname}/step?${query}`);
    if (!response) break;
    const scene = { ...(await response.json()), jump: wanted.step !== shown.step + 1 };
    await new Promise((settled) => stage.show(scene, { settled }));
    shown = wanted;
    room.dataset.step = shown.step;
    offerBranch(stops[shown.step].moves);
    offerAnalysis(stops[shown.step].moves);
  }
  isLoading = false;
  // Once at rest, since Safari refuses a page that changes its address too often.
  keepInAddress({ viewer: viewer.value === "all" ? null : viewer.value }, step.value);
  markStep(shown.step);
}

function offerBranch(moves) {
  const button = document.querySelector("#controls [data-branch]");
  const isOver = moves > Number(room.dataset.lastOpenMove);
  button.dataset.branch = moves;
  button.disabled = isOver;
  button.title = isOver ? button.dataset.over : "";
}

/** The board knows what the replay shows: one side's cards, or all. */
function offerAnalysis(moves) {
  const link = document.getElementById("analyse");
  const side = ["A", "B"].includes(viewer.value) ? viewer.value : link.dataset.side;
  link.hash = packed({ replay: room.dataset.id, step: moves, side, shows_all: viewer.value === "all" });
}

/** The side that is offered first is the one being reviewed or looked from, or else the visitor's own. */
function askWhichSide({ branch, side = viewer.value }) {
  const form = document.getElementById("branching").content.firstElementChild.cloneNode(true);
  form.elements.moves.value = branch;
  for (const radio of form.elements.viewer) radio.required = true;
  form.elements.viewer.value = side;
  setPlaying(false);
  showSheet(form);
}

function show(wanted) {
  step.value = wanted.step ?? step.value;
  if ([...viewer.options].some(({ value }) => value === wanted.viewer)) viewer.value = wanted.viewer;
  catchUp();
}

function move(by) {
  step.valueAsNumber += by;
  catchUp();
}

function setPlaying(isPlaying) {
  clearInterval(player);
  playButton.ariaPressed = String(isPlaying);
  if (!isPlaying) return;
  player = setInterval(() => (step.value === step.max ? setPlaying(false) : isLoading || move(1)), STEP_MILLISECONDS);
}

transport.addEventListener("input", catchUp);
playButton.addEventListener("click", () => setPlaying(playButton.ariaPressed !== "true"));
for (const button of transport.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => move(Number(button.dataset.step)));
}
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-branch]");
  if (button) askWhichSide(button.dataset);
});
document.addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !target.matches("input, select, dialog *")) move(by);
});

const address = new URL(location);
const kept = { step: address.hash ? Number(address.hash.slice(1)) || 0 : null, viewer: address.searchParams.get("viewer") };
show(kept);
offerReviews(show, stops.length - 1, kept);
