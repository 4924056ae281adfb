// The deck builder. The draft lives here and in the address; the server says whether it is legal, and draws its panel.

import { fromServer, notify, request } from "../page.js";
import { share } from "./exchange.js";
import { applyFilters, filters, tiles } from "./gallery.js";

const builder = document.getElementById("builder");
const nameField = document.getElementById("deck-name");
const groupCount = Number(builder.dataset.groupCount);
const draft = JSON.parse(builder.dataset.draft);
const tileOf = (id) => tiles.find((tile) => tile.dataset.id === id);
const copiesOf = (id) => draft.cards.filter((card) => card === id).length;
const essence = ({ name, groups, cards }) => JSON.stringify([name, [...groups].sort(), [...cards].sort()]);
let stored = essence(JSON.parse(builder.dataset.stored) ?? { name: "", groups: [], cards: [] });
let query = Promise.resolve(null);

const post = (path) => request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(draft) });

function drawTiles() {
  for (const tile of tiles) {
    const copies = copiesOf(tile.dataset.id);
    tile.classList.toggle("chosen", copies > 0);
    tile.querySelector("output").textContent = `${copies}/${tile.dataset.copies}`;
    tile.querySelector("[data-remove]").disabled = !copies;
  }
  for (const box of filters.querySelectorAll('[name="group"]')) box.checked = draft.groups.includes(box.value);
  document.getElementById("unsaved").hidden = essence(draft) === stored;
  applyFilters();
}

/** Requests follow one another, so that a slow answer never covers a newer one. */
function changed() {
  drawTiles();
  query = query.then(async () => {
    const response = await post("/decks/draft");
    if (!response) return null;
    const { panel, line } = await response.json();
    document.getElementById("panel").replaceChildren(fromServer(panel));
    const search = new URLSearchParams({ pack: draft.pack, deck: line, name: draft.name });
    history.replaceState(null, "", `${draft.id ? `/decks/${draft.id}` : location.pathname}?${search}`);
    return search;
  });
  return query;
}

function add(id) {
  const { group, copies } = tileOf(id).dataset;
  if (copiesOf(id) >= Number(copies)) return copies === "1" ? remove(id) : notify(builder.dataset.full);
  draft.cards.push(id);
  if (group && !draft.groups.includes(group)) draft.groups.push(group);
  changed();
}

function remove(id) {
  if (draft.cards.includes(id)) draft.cards.splice(draft.cards.indexOf(id), 1);
  changed();
}

builder.addEventListener("click", ({ target }) => {
  const { id } = target.closest("[data-id]")?.dataset ?? {};
  if (target.closest("[data-add]")) add(id);
  if (target.closest("[data-remove]")) remove(id);
});

// A group that is let go leaves its cards in the draft, where the panel says that they no longer belong.
filters.addEventListener("change", ({ target: { name, value, checked } }) => {
  if (name !== "group") return;
  const others = draft.groups.filter((group) => group !== value);
  draft.groups = checked ? [...others, value].slice(-groupCount) : others;
  changed();
});

nameField.addEventListener("input", () => (draft.name = nameField.value));
nameField.addEventListener("change", changed);

document.getElementById("save").addEventListener("click", async () => {
  const response = await post("/decks/save");
  if (!response) return;
  Object.assign(draft, await response.json());
  nameField.value = draft.name;
  stored = essence(draft);
  await changed();
  notify(builder.dataset.saved);
});

document.getElementById("share").addEventListener("click", async () => {
  const search = await changed();
  if (search) share(`/decks/share/${draft.game}?${search}`);
});

filters.dataset.groupsWanted = groupCount;
drawTiles();
