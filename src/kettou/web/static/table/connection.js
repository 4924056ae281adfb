// One WebSocket, kept alive: it comes back after a lost network, a restarted server or a phone's sleep.

const RETRY_MILLISECONDS = [250, 500, 1000, 2000, 4000];
const PING_MILLISECONDS = 20000;
const PATIENCE_MILLISECONDS = 6000;

export class Connection {
  #socket;
  #failures = 0;
  #retry;
  #nextId = 1;
  #waiting = new Map();

  constructor(path, { onGame, onError, onStatus }) {
    Object.assign(this, { path, onGame, onError, onStatus });
    this.#open();
    setInterval(() => this.#check(), PING_MILLISECONDS);
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  /** Resolves to the server's answer, or to null if the connection was lost first. */
  send(action) {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    const id = this.#nextId++;
    this.#socket.send(JSON.stringify({ ...action, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #open() {
    clearTimeout(this.#retry);
    const url = new URL(this.path + location.search, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
  }

  #receive(message) {
    if (message.type === "game") {
      this.#failures = 0;
      this.onStatus(true);
      this.onGame(message);
    } else if (message.type === "error") {
      this.onError(message);
    } else {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
  }

  #lost() {
    Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
    this.onStatus(false);
    clearTimeout(this.#retry);
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    this.#retry = setTimeout(() => this.#open(), wait);
  }

  /** A socket that slept can look open and be dead, so it must answer. */
  async #check() {
    const socket = this.#socket;
    if (socket.readyState === WebSocket.CONNECTING) return;
    if (socket.readyState !== WebSocket.OPEN) return this.#open();
    const silence = new Promise((resolve) => setTimeout(() => resolve("silence"), PATIENCE_MILLISECONDS));
    if ((await Promise.race([this.send({ type: "ping" }), silence])) === "silence" && socket === this.#socket) this.#lost();
  }
}
