// The panel beside the board in which a hint or a review appears.
import { element, fromServer, request } from "../page.js";
import { openDrawer } from "./drawers.js";
import { lowerInspector } from "./inspector.js";

export const advice = document.getElementById("advice");
let asked = 0;

/** On a small screen a drawer may lie over the board. */
export const showBoard = () => openDrawer(null);

export function clearAdvice() {
  asked += 1;
  advice.replaceChildren();
}

/** Resolves to whether the answer is showing. One that has been overtaken is dropped. */
export async function askForAdvice(url, options) {
  const ticket = ++asked;
  lowerInspector();
  advice.replaceChildren(element("p", advice.dataset.thinking, "hint"));
  const answer = await (await request(url, options))?.json();
  if (ticket !== asked) return false;
  advice.replaceChildren(answer ? fromServer(answer.html) : "");
  lowerInspector();
  return Boolean(answer);
}
