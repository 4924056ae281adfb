// Shows whatever is pointed at: a card with its keywords, a pile, a keyword, or a note.

import { applyStyles, element, showSheet } from "../page.js";

export const INSPECTABLE = "[data-card], [data-pile], [data-term], [data-title], [data-why]";
const CARDS_OF_A_PILE = 8;

const inspector = document.getElementById("inspector");
const library = document.getElementById("library").content;
const byId = (kind) => new Map([...library.querySelectorAll(`[data-${kind}]`)].map((entry) => [entry.dataset[kind], entry]));
const [cards, terms] = [byId("card"), byId("term")];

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
  inspector.replaceChildren(...parts.filter(Boolean));
  inspector.scrollTop = 0;
}

export function openPile(source) {
  const pile = pileOf(source);
  if (pile.length) showSheet(element("h2", source.dataset.title), spread(pile, "spread"));
}

export function clearInspector() {
  inspector.replaceChildren();
  raise(null);
}

let raisedFor = null;

/** A phone has no room for the inspector beside the board, so a tap lifts it over the half that the finger is not in. */
function raise(source, y) {
  raisedFor = source;
  if (source) inspector.dataset.raised = y > innerHeight / 2 ? "top" : "bottom";
  else delete inspector.dataset.raised;
}

export function watchPointer() {
  let shown;
  for (const kind of ["pointerover", "focusin"]) {
    document.addEventListener(kind, ({ target }) => {
      const source = target.closest?.(INSPECTABLE);
      if (source && source !== shown) inspect((shown = source));
    });
  }
  document.addEventListener("click", ({ target, defaultPrevented, pointerType, clientY }) => {
    const tapped = pointerType === "touch" && !defaultPrevented ? target.closest(INSPECTABLE) : null;
    const isRead = tapped && tapped !== raisedFor && !tapped.matches("[data-pile], .button") && !inspector.contains(tapped);
    raise(isRead ? tapped : null, clientY);
    const source = target.closest("[data-pile]");
    if (source && !defaultPrevented && !source.matches("[data-move]")) openPile(source);
  });
}
