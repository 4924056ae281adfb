// A choice of several (goddesses, a deck, cards to redraw) stays on the page, and can be changed, until it is confirmed.
// The tab remembers it, so that it outlasts a reload and is there again after "Choose again".

let question = null;
let chosen = [];
let savedDecks;

const screenOf = (view) => view.board.querySelector("[data-choosing]");
const offersOf = (screen) => [...screen.querySelectorAll("[data-choice]")];
const limitsOf = (screen) => JSON.parse(screen.dataset.limits);

export function listenForChoices(view) {
  view.board.addEventListener("click", async ({ target }) => {
    const screen = screenOf(view);
    if (!screen) return;
    const offer = target.closest("[data-choice]");
    if (offer) toggle(screen, offer);
    if (target.closest("[data-suggest]")) await takeSuggestion(view);
    if (target.closest("[data-commit]")) view.play(withEnding(screen));
    drawChoices(view);
  });
  view.board.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-saved-decks]")) return;
    chosen = target.value ? JSON.parse(target.value) : [];
    drawChoices(view);
  });
  document.addEventListener("click", (event) => takeHint(view, event), true);
}

async function takeSuggestion(view) {
  const asked = question;
  const moves = await view.suggest();
  if (moves.length && asked === question) chosen = moves;
}

/** A hint names one card. To play it would settle that card for good, so it joins the selection instead. */
function takeHint(view, event) {
  const screen = screenOf(view);
  const move = event.target.closest("#advice [data-move]")?.dataset.move;
  const offer = screen && offersOf(screen).find(({ dataset }) => dataset.choice === move);
  if (!offer) return;
  event.preventDefault();
  if (!chosen.includes(move)) toggle(screen, offer);
  drawChoices(view);
  offer.scrollIntoView({ block: "nearest" });
}

/** One too many takes the place of the earliest. */
function toggle(screen, { dataset: { choice, group } }) {
  if (chosen.includes(choice)) {
    chosen = chosen.filter((move) => move !== choice);
    return;
  }
  const alike = inGroup(screen, group);
  chosen = [...chosen.filter((move) => alike.length < limitsOf(screen)[group] || move !== alike[0]), choice];
}

function inGroup(screen, group) {
  const moves = offersOf(screen).filter((offer) => offer.dataset.group === group).map((offer) => offer.dataset.choice);
  return chosen.filter((move) => moves.includes(move));
}

function withEnding(screen) {
  const { endsWith } = screen.dataset;
  return endsWith && chosen.length < offersOf(screen).length ? [...chosen, endsWith] : chosen;
}

export function drawChoices(view) {
  const screen = screenOf(view);
  const asked = screen && `${location.pathname} ${view.seat} ${screen.dataset.choosing}`;
  if (asked !== question) [question, chosen] = [asked, JSON.parse(sessionStorage.getItem(asked)) ?? []];
  if (!screen) return;
  const offers = offersOf(screen);
  chosen = chosen.filter((move) => offers.some((offer) => offer.dataset.choice === move));
  sessionStorage.setItem(question, JSON.stringify(chosen));
  for (const offer of offers) offer.ariaPressed = String(chosen.includes(offer.dataset.choice));
  let isComplete = true;
  for (const [group, limit] of Object.entries(limitsOf(screen))) {
    const count = inGroup(screen, group).length;
    isComplete &&= count === limit;
    for (const tally of screen.querySelectorAll(`[data-count="${group}"]`)) tally.textContent = `${count}/${limit}`;
  }
  screen.querySelector("[data-commit]").disabled = !isComplete && !screen.dataset.endsWith;
  drawReach(screen);
  offerSavedDecks(view, screen);
}

function drawReach(screen) {
  const ranges = [...screen.querySelectorAll('[aria-pressed="true"] [data-range]')].map((card) => card.dataset.range.split(" "));
  for (const bar of screen.querySelectorAll("[data-reach]")) {
    bar.style.setProperty("--count", ranges.filter((range) => range.includes(bar.dataset.reach)).length);
  }
}

/** A saved deck of this edition offers its goddesses while they are picked, and then its cards. */
async function offerSavedDecks(view, screen) {
  const menu = screen.querySelector("[data-saved-decks]");
  if (!menu) return;
  savedDecks ??= fetch("/api/v1/decks?game=sakura").then((response) => response.json()).then(({ decks }) => decks ?? [], () => []);
  const decks = await savedDecks;
  if (menu.length > 1) return;
  for (const deck of decks.filter(({ pack }) => pack === view.table.edition || pack.length > 32)) {
    const moves = view.table.phase === "build" ? deck.cards.map((id) => `take ${id}`) : deck.groups.map((id) => `pick ${id}`);
    if (moves.length && moves.every((move) => view.moves.includes(move))) menu.add(new Option(deck.name, JSON.stringify(moves)));
  }
  menu.hidden = menu.length === 1;
}
