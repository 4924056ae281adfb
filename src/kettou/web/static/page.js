// What any page's script may need: notices, dialogs, requests, and styles that the security policy allows.

import { holdPressedButton } from "./once.js";

const NOTICE_MILLISECONDS = 4000;
let noticeTimer;

export function notify(text) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS + 30 * text.length);
}

/** Puts these into the page's address, where a reload finds them. A null takes one out. */
export function keepInAddress(parameters, hash = location.hash) {
  const address = Object.assign(new URL(location), { hash });
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  history.replaceState(history.state, "", address);
}

/** Resolves to whether the person agreed. */
export function ask(text) {
  const dialog = document.getElementById("question");
  document.getElementById("question-text").textContent = text;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

export function showSheet(...content) {
  document.getElementById("sheet-content").replaceChildren(...content);
  document.getElementById("sheet").showModal();
}

export function applyStyles(root) {
  for (const element of root.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
}

/** Only for HTML that the server drew: its templates have escaped whatever people typed. */
export function fromServer(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  applyStyles(template.content);
  return template.content;
}

export function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** The response; or null, once the person has been told why not. The button that asked for it waits meanwhile. */
export async function request(url, options = {}, tell = notify) {
  const release = holdPressedButton();
  try {
    const response = await fetch(url, { ...options, headers: { accept: "application/json", ...options.headers } });
    if (response.ok) return response;
    tell((await response.json()).error.message);
  } catch {
    tell(document.body.dataset.offline);
  } finally {
    release();
  }
  return null;
}
