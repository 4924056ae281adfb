// What a person has typed or chosen in a page's fields comes back after a reload, a change of language, or Back.
// A form whose script keeps its own state says `autocomplete="off"`.

const LEFT_OUT = "[type=hidden], [type=file], [type=radio]:not(:checked), [readonly], form[autocomplete=off] *";

const isBox = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (field) => [field.form?.getAttribute("action"), field.id, field.name, isBox(field) ? field.value : ""].join(" ");
const stateOf = (field) => (isBox(field) ? field.checked : field.value);
const place = () => `typed ${location.pathname}${location.search}`;

export function keepTyping(root) {
  const fields = () => [...root.querySelectorAll(":is(input, select, textarea):is([name], [id])")];

  function keep() {
    const states = fields().filter((field) => !field.matches(LEFT_OUT)).map((field) => [keyOf(field), stateOf(field)]);
    if (states.length) sessionStorage.setItem(place(), JSON.stringify(states));
  }

  addEventListener("pagehide", keep);
  // A phone may discard a tab that is out of sight, with no further warning.
  document.addEventListener("visibilitychange", keep);

  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") return;
  const kept = new Map(JSON.parse(sessionStorage.getItem(place())));
  for (const field of fields()) if (kept.has(keyOf(field))) restore(field, kept.get(keyOf(field)));
}

function restore(field, state) {
  if (stateOf(field) === state) return;
  field[isBox(field) ? "checked" : "value"] = state;
  for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
}
