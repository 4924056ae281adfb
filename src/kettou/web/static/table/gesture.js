// One gesture, one move. The second half of a double click, a double tap or a repeated key never reaches a control,
// for by then the first half may have put another control in its place.

const GESTURE_MILLISECONDS = 500;
const CONTROL = "button, a, summary, [data-move], [data-moves]";
const REPEATABLE = "[data-repeats]";

const shield = Object.assign(document.createElement("div"), { id: "shield" });
let device = "mouse";
let pressedKey = null;
let spentKey = null;
let clickedLast = null;
let timer;

/** "mouse", "touch", "pen" or "keyboard". A `click` cannot say: iOS Safari calls a finger a mouse (WebKit bug 282988). */
export const lastDevice = () => device;

export const isByFinger = () => device === "touch" || device === "pen";

/** Lets the next press through, however soon it comes. */
export function endGesture() {
  clearTimeout(timer);
  shield.remove();
  spentKey = null;
}

function prolong() {
  clearTimeout(timer);
  timer = setTimeout(endGesture, GESTURE_MILLISECONDS);
}

/** An open dialog lies above all else, so the shield must be inside it. */
const raiseShield = () => ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  prolong();
}

function onClick(event) {
  if (event.target === shield) return swallow(event);
  const control = event.target.closest(CONTROL);
  // Someone's system may allow a double click longer than the shield stands.
  if (control && device === "mouse" && event.detail > 1 && !control.matches(REPEATABLE) && clickedLast) return swallow(event);
  clickedLast = control;
  if (!control || control.matches(REPEATABLE)) return;
  if (device === "keyboard") {
    spentKey = pressedKey;
  } else if (event.isTrusted) {
    shield.dataset.device = device;
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    raiseShield();
  }
  prolong();
}

function onKeyDown(event) {
  device = "keyboard";
  pressedKey = event.key;
  const isHeldOnControl = event.repeat && event.key === "Enter" && event.target.matches(CONTROL) && !event.target.matches(REPEATABLE);
  if ((event.key === spentKey && !event.target.matches("input, textarea")) || isHeldOnControl) swallow(event);
  else endGesture();
}

export function guardGestures() {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  // Firefox presses a button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => event.key === spentKey && event.preventDefault(), true);
  addEventListener("pointerdown", ({ pointerType, target }) => {
    device = pointerType;
    if (target === shield) prolong();
    else endGesture();
  }, true);
  addEventListener("pointermove", ({ pointerType, target }) => pointerType === "mouse" && shield.isConnected && target !== shield && endGesture(), true);
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays, and no word is selected
  const dialogs = new MutationObserver(() => shield.isConnected && raiseShield());
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
}
