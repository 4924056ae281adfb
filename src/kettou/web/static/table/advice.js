// The panel beside the board in which a hint or a review appears.
import { element, fromServer, request } from "../page.js";

export const advice = document.getElementById("advice");
let asked = 0;

/** On a phone the panel lies below the board. */
export const showBoard = () => document.getElementById("board").scrollIntoView({ block: "nearest" });

export function clearAdvice() {
  asked += 1;
  if (advice.hasChildNodes()) showBoard();
  advice.replaceChildren();
}

/** Resolves to whether the answer is showing. One that has been overtaken is dropped. */
export async function askForAdvice(url, options) {
  const ticket = ++asked;
  advice.replaceChildren(element("p", advice.dataset.thinking, "hint"));
  const answer = await (await request(url, options))?.json();
  if (ticket !== asked) return false;
  advice.replaceChildren(answer ? fromServer(answer.html) : "");
  advice.scrollIntoView({ block: "nearest" });
  return Boolean(answer);
}
