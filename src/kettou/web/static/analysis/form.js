// The form in which a table is set up. Each tap changes the sketch here, and the server draws the form for it.

import { applyStyles, element, fromServer, keepInAddress, notify, request, showSheet } from "../page.js";
import { asJson, packed, unpacked } from "./link.js";

const form = document.getElementById("sketch");
const verdict = document.getElementById("verdict");
const analyse = document.getElementById("analyse");
const undo = document.querySelector("[data-undo]");
const tiles = document.getElementById("tiles").content;

const kept = unpacked();
const side = kept?.side === "B" ? "B" : "A";
const earlier = [];
let position = kept?.position;
let drawn = 0;

/** Each is given what holds the field, the field's key, and the control's value. */
const OPERATIONS = {
  set: (holder, key, value) => (holder[key] = value),
  delete: (holder, key) => delete holder[key],
  step: (holder, key, [by, least, most]) => (holder[key] = Math.min(Math.max((holder[key] ?? 0) + by, least), most)),
  add: (holder, key, value) => holder[key].push(value),
  drop: (holder, key, value) => holder[key].includes(value) && holder[key].splice(holder[key].lastIndexOf(value), 1),
  dropAt: (holder, key, index) => holder[key].splice(index, 1),
  enter: (holder, key, id, detail) => (holder[key][id] = detail),
  toggle: (holder, key, [id, most]) =>
    (holder[key] = holder[key].includes(id) ? holder[key].filter((other) => other !== id) : [...holder[key], id].slice(-most)),
};

function edit(operation, path, value, detail) {
  const holder = path.slice(0, -1).reduce((part, key) => part?.[key], position);
  if (typeof holder !== "object" || !holder) return; // the second tap on something that the first removed
  earlier.push(structuredClone(position));
  OPERATIONS[operation](holder, path.at(-1), value, detail);
  redraw();
}

async function redraw() {
  const ticket = ++drawn;
  form.ariaBusy = "true";
  offer();
  const answer = await (await request(form.dataset.draws, asJson({ position, side })))?.json();
  if (ticket !== drawn) return true;
  form.ariaBusy = "false";
  if (!answer) return false;
  position = answer.position;
  const focused = form.contains(document.activeElement) && JSON.stringify(document.activeElement.dataset);
  form.replaceChildren(fromServer(answer.form));
  verdict.replaceChildren(fromServer(answer.verdict));
  [...form.querySelectorAll("button")].find(({ dataset }) => JSON.stringify(dataset) === focused)?.focus({ preventScroll: true });
  offer();
  keepInAddress({}, packed({ position, side }));
  return true;
}

function offer() {
  analyse.hash = packed({ position, side });
  analyse.ariaDisabled = String(Boolean(verdict.querySelector("[data-blocks]")));
  undo.disabled = !earlier.length;
}

function pick({ picks, offers, title, copies }) {
  const [operation, path, detail] = JSON.parse(picks);
  const spread = element("div", "", "spread picks");
  spread.append(...JSON.parse(offers).map((id) => tiles.querySelector(`[data-id="${CSS.escape(id)}"]`).cloneNode(true)));
  applyStyles(spread);
  spread.addEventListener("click", ({ target }) => {
    const tile = target.closest(".tile");
    if (!tile) return;
    edit(operation, path, tile.dataset.id, detail);
    tile.dataset.taken = Number(tile.dataset.taken ?? 0) + 1;
    tile.disabled = copies === undefined;
    if (operation === "set") document.getElementById("sheet").close();
  });
  showSheet(element("h2", title), spread);
}

form.addEventListener("click", ({ target }) => {
  const { dataset } = target.closest("button") ?? {};
  // Until the form is drawn again, a place in a list may belong to another card.
  if (dataset?.edit && !(form.ariaBusy === "true" && dataset.edit.startsWith('["dropAt"'))) edit(...JSON.parse(dataset.edit));
  if (dataset?.picks) pick(dataset);
});
undo.addEventListener("click", () => {
  position = earlier.pop();
  redraw();
});
document.querySelector("[data-clear]").addEventListener("click", () => {
  if (position) earlier.push(position);
  position = undefined;
  redraw();
});
analyse.addEventListener("click", (event) => analyse.ariaDisabled === "true" && event.preventDefault());
addEventListener("hashchange", () => location.reload());

if (!kept) notify(form.dataset.damaged);
if (!(await redraw()) && position) {
  position = undefined;
  redraw();
}
