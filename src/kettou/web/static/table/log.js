// The story of the game, one line for each entry that has words.

import { element } from "../page.js";

const NEAR_THE_END = 40;

export class Log {
  #element = document.getElementById("log");
  #lines = []; // one for each entry; null for those without words
  #following = true;

  constructor() {
    const log = this.#element;
    let before = 0;
    log.addEventListener("scroll", () => {
      const nearTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
      if (nearTheEnd || log.scrollTop < before) this.#following = nearTheEnd;
      before = log.scrollTop;
    });
    // The controls below it come and go.
    new ResizeObserver(() => this.#follow()).observe(log);
  }

  #follow() {
    if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
  }

  /** Forgets the entries from `from` on, as after a take-back, and adds these. */
  update(from, entries, bottom) {
    const log = this.#element;
    for (const line of this.#lines.splice(from)) line?.remove();
    for (const entry of entries) {
      const line = entry.text ? element("p", entry.text) : null;
      this.#lines.push(line);
      if (!line) continue;
      line.dataset.type = entry.type;
      if (entry.seat) line.dataset.side = entry.seat === bottom ? "bottom" : "top";
      if (entry.card) line.dataset.card = entry.card;
      log.append(line);
    }
    this.#follow();
  }

  get length() {
    return this.#lines.length;
  }
}
