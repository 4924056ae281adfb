// The behaviour that any page gets by an attribute.

import { applyStyles, ask, keepInAddress, notify, request, showSheet } from "./page.js";
import { keepTyping } from "./typing.js";

applyStyles(document);

// A page that answers an upload has an address of its own, for a reload or a bookmark.
for (const { dataset } of document.querySelectorAll("[data-address]")) history.replaceState(null, "", dataset.address);

for (const input of document.querySelectorAll("[data-from-fragment]")) input.value = location.hash.slice(1);

for (const button of document.querySelectorAll("[data-back]")) button.hidden = history.length < 2;

for (const part of document.querySelectorAll("[data-refresh]")) {
  setInterval(async () => {
    if (document.hidden) return;
    const html = await fetch(location.href).then((response) => response.text(), () => "");
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(part.id);
    if (fresh && fresh.innerHTML !== part.innerHTML) part.replaceChildren(...fresh.childNodes);
  }, 1000 * part.dataset.refresh);
}

keepTyping(document.querySelector("main"));

const preferences = document.getElementById("preferences");

function savePreferences() {
  return request(preferences.action, { method: "POST", body: new URLSearchParams(new FormData(preferences)), keepalive: true });
}

preferences.elements.theme.addEventListener("change", ({ target }) => {
  document.documentElement.dataset.theme = target.value;
  savePreferences();
});

// The server writes the words, so the page is loaded again. Each page keeps its place through a reload.
preferences.elements.language.addEventListener("change", async ({ target }) => {
  if (!(await savePreferences())) return (target.value = document.documentElement.lang);
  keepInAddress({ language: null });
  location.reload();
});

// Of too many ticks, the earliest gives way.
for (const boxes of document.querySelectorAll("[data-most]")) {
  let ticked = [...boxes.querySelectorAll(":checked")];
  boxes.addEventListener("change", ({ target }) => {
    ticked = [...ticked.filter((box) => box !== target), target].filter((box) => box.checked);
    if (ticked.length > boxes.dataset.most) ticked.shift().checked = false;
  });
}

let agreedTo = null;
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.dataset.busy) notify(form.dataset.busy);
  if (!form.dataset.confirm || form === agreedTo) return;
  event.preventDefault();
  if (!(await ask(form.dataset.confirm))) return;
  agreedTo = form;
  form.requestSubmit(event.submitter);
  agreedTo = null;
});

document.addEventListener("click", ({ target }) => {
  const copier = target.closest("[data-copy]");
  if (copier) copy(copier.parentElement.querySelector("input, textarea"));
  const opener = target.closest("[data-sheet]");
  if (opener) showSheet(document.getElementById(opener.dataset.sheet).content.cloneNode(true));
  if (target.closest("[data-back]")) history.back();
  if (target.id === "sheet") target.close();
});

async function copy(field) {
  field.select();
  // Over plain HTTP, as on a LAN, there is no navigator.clipboard.
  const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) notify(document.body.dataset.copied);
}
