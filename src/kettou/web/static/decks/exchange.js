// Decks in and out: the import form, and the sheet that shares one.

import { element, fromServer, request, showSheet } from "../page.js";

const notesKey = ({ pathname, search }) => `import notes ${pathname}${search}`;

/** On the page that an import led to: what was skipped or assumed. */
export function showImportNotes(list) {
  const notes = JSON.parse(sessionStorage.getItem(notesKey(location))) ?? [];
  list.append(...notes.map((note) => element("li", note)));
}

export async function share(address) {
  const response = await request(address);
  if (!response) return;
  const sheet = fromServer(await response.text());
  const link = sheet.querySelector("input");
  link.value = new URL(link.value, location.href).href;
  showSheet(sheet);
}

document.addEventListener("click", ({ target }) => target.dataset.share && share(target.dataset.share));

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.id !== "import") return;
  event.preventDefault();
  const fault = form.querySelector(".fault");
  const body = new FormData(form);
  if (!body.get("file").name) body.delete("file");
  const response = await request("/decks/import", { method: "POST", body }, (why) => Object.assign(fault, { textContent: why, hidden: false }));
  if (!response) return;
  const { address, notes } = await response.json();
  sessionStorage.setItem(notesKey(new URL(address, location)), JSON.stringify(notes));
  location.assign(address);
});
