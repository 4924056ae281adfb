// The players' chat, and the dock's mark for lines that have not been seen.

import { element } from "../page.js";

export class Chat {
  #lines = document.getElementById("chat-lines");
  #button = document.querySelector('[data-opens="chat"]');
  #readKey = `read ${location.pathname}`;

  /** `send(text)` resolves to whether the line was taken. */
  constructor(send) {
    const form = document.getElementById("chat");
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const field = form.elements.text;
      const text = field.value;
      if (!text.trim()) return;
      field.value = ""; // at once, so that a second Enter finds nothing to send
      if (!(await send(text))) field.value = text + field.value;
    });
    new ResizeObserver(() => this.#catchUp()).observe(this.#lines);
  }

  add({ chat, chat_from: from, names, seat: own }) {
    const lines = this.#lines;
    if (from === lines.children.length && !chat.length) return;
    while (lines.children.length > from) lines.lastElementChild.remove();
    for (const { seat, text } of chat) {
      const line = element("p", "", seat === own ? "own" : "");
      line.append(element("bdi", names[seat]), " ", element("span", text));
      lines.append(line);
    }
    this.#catchUp();
  }

  #catchUp() {
    const lines = this.#lines;
    lines.scrollTop = lines.scrollHeight;
    if (lines.offsetHeight && lines.children.length) sessionStorage.setItem(this.#readKey, lines.children.length);
    const unread = [...lines.children].slice(Number(sessionStorage.getItem(this.#readKey))).filter((line) => !line.matches(".own"));
    this.#button.querySelector(".unread").textContent = unread.length || "";
  }
}
