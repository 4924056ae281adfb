// Which lessons and puzzles are done. The browser keeps this, by their addresses.
const done = () => JSON.parse(localStorage.getItem("done") ?? "[]");

export const isDone = (path) => done().includes(path);

export function markDone(path) {
  if (!isDone(path)) localStorage.setItem("done", JSON.stringify([...done(), path]));
}
