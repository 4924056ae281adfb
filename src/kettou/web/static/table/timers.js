// Counts the clocks and the wait to claim a win down between the server's messages, and while it cannot be heard.

const TICK_MILLISECONDS = 250;
const LOW_SECONDS = 30;

function asTime(seconds) {
  const whole = Math.ceil(Math.max(seconds, 0));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Timers {
  #game = {};
  #heardAt = 0;

  constructor() {
    setInterval(() => this.draw(), TICK_MILLISECONDS);
  }

  hear(game) {
    this.#game = game;
    this.#heardAt = performance.now();
  }

  draw() {
    const passed = (performance.now() - this.#heardAt) / 1000;
    const { clocks, claim_in: claimIn } = this.#game;
    for (const face of clocks ? document.querySelectorAll("[data-clock]") : []) {
      const left = clocks[face.dataset.clock] - ("running" in face.dataset ? passed : 0);
      face.textContent = asTime(left);
      face.classList.toggle("low", left < LOW_SECONDS);
    }
    for (const face of document.querySelectorAll("[data-claim-in]")) {
      face.textContent = claimIn > passed ? asTime(claimIn - passed) : "";
      face.closest("button").disabled = claimIn === null || claimIn > passed;
    }
  }
}
