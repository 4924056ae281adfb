// Shows whatever is pointed at: a card with its keywords, a pile, a keyword, or a note.

import { applyStyles, element, showSheet } from "../page.js";

const INSPECTABLE = "[data-card], [data-pile], [data-term], [data-title], [data-why]";
const CARDS_OF_A_PILE = 8;

const inspector = document.getElementById("inspector");
const reading = document.getElementById("reading");
const invitation = [...reading.childNodes];
const library = document.getElementById("library").content;
const byId = (kind) => new Map([...library.querySelectorAll(`[data-${kind}]`)].map((entry) => [entry.dataset[kind], entry]));
const [cards, terms] = [byId("card"), byId("term")];

let shown = null;

export function cardPicture(id) {
  const holder = cards.get(id)?.cloneNode(true) ?? element("div");
  applyStyles(holder);
  return holder.firstElementChild ?? holder;
}

function meaning(id) {
  const entry = terms.get(id)?.cloneNode(true);
  entry?.removeAttribute("data-term");
  return entry;
}

function spread(ids, className) {
  const holder = element("div", "", className);
  holder.append(...ids.map(cardPicture));
  return holder;
}

const pileOf = (source) => source.dataset.pile?.split(" ").filter(Boolean) ?? [];

export function inspect(source) {
  const { card, term, title, note, why } = source.dataset;
  const pile = pileOf(source);
  const parts = [
    why && element("p", why, "why"),
    title && element("h2", title),
    card && spread([card], "picture"),
    note && element("p", note, "note"),
    term && meaning(term),
    pile.length && spread(pile.slice(-CARDS_OF_A_PILE), "pile"),
    ...JSON.parse(cards.get(card)?.dataset.terms ?? "[]").map(meaning),
  ];
  reading.replaceChildren(...parts.filter(Boolean));
  reading.scrollTop = 0;
  inspector.toggleAttribute("data-raised", true);
  shown = source;
}

function openPile(source) {
  const pile = pileOf(source);
  if (pile.length) showSheet(element("h2", source.dataset.title), spread(pile, "spread"));
}

/** On a phone the inspector shares its place with the last lines of the log, and this gives the place back. */
export function lowerInspector() {
  inspector.removeAttribute("data-raised");
}

export function clearInspector() {
  reading.replaceChildren(...invitation);
  shown = null;
  lowerInspector();
}

/** A card's words outlast the board that showed them, but its power, a pile, and why it was barred do not. */
export function dropOutdated() {
  if (!shown || shown.isConnected) return;
  if (!shown.dataset.card && !shown.dataset.term) return clearInspector();
  for (const remark of reading.querySelectorAll(":scope > :is(.why, .note, .pile)")) remark.remove();
}

/** A phone's inspector has room for a card's words alone. */
function enlarge() {
  const whole = element("div", "", "reading");
  whole.append(...reading.cloneNode(true).childNodes);
  showSheet(whole);
}

export function watchPointer() {
  const point = ({ target, pointerType }) => {
    const source = target.closest?.(INSPECTABLE);
    // Scrolling the log by finger, or passing over it, must not put the inspector in its place.
    const wouldHideIt = source?.closest("#log") && !inspector.offsetHeight;
    if (source && source !== shown && pointerType !== "touch" && !wouldHideIt) inspect(source);
  };
  document.addEventListener("pointerover", point);
  document.addEventListener("focusin", point);
  document.addEventListener("click", ({ target, defaultPrevented }) => {
    if (target.closest("[data-lower]")) return clearInspector();
    if (target.closest("[data-enlarge]")) return enlarge();
    const source = target.closest(INSPECTABLE);
    if (!source || defaultPrevented) return;
    inspect(source);
    if (!source.matches("[data-move]")) openPile(source);
  });
}
