// A button acts once. It ignores the second half of a double click, tap or Enter, and any press while its work is under way.
// One that is meant to be pressed again and again says `data-repeats`. A table's moves have a guard of their own.

const GUARDED = ":is(.button, form button, #sheet):not([data-repeats], #board *, #room[data-mode] *)";
const DOUBLE_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 30;

let lastInput = null;
let isDouble = false;
let pressed = null;

/** A mouse counts its clicks in `detail`. Keys and fingers do not, so they are counted here. */
function noteInput({ key, pointerType, repeat, timeStamp, clientX = 0, clientY = 0 }) {
  const input = { kind: key ?? pointerType, timeStamp, clientX, clientY };
  const isSoon = lastInput?.kind === input.kind && timeStamp - lastInput.timeStamp < DOUBLE_MILLISECONDS;
  const isNear = isSoon && Math.hypot(clientX - lastInput.clientX, clientY - lastInput.clientY) < DOUBLE_TAP_PIXELS;
  isDouble = Boolean(repeat) || (isNear && pointerType !== "mouse");
  lastInput = input;
}

function guardPress(event) {
  const control = event.target.closest("button, a, input, label, summary") ?? event.target;
  if (!event.isTrusted || !control.matches(GUARDED)) return;
  if (event.detail > 1 || isDouble || "working" in control.dataset) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  pressed = control;
  setTimeout(() => (pressed = null));
}

function hold(buttons) {
  const mark = (isWorking) => buttons.forEach((button) => button.toggleAttribute("data-working", isWorking));
  mark(true);
  return () => mark(false);
}

/** Holds the button whose press is being handled, if there is one. Returns the function that lets it go. */
export const holdPressedButton = () => hold(pressed ? [pressed] : []);

/** A form that is sent leaves the page. It works again if the person comes back, or stops the loading. */
function holdForm({ target: form, defaultPrevented }) {
  if (defaultPrevented || form.getAttribute("method") !== "post") return;
  const release = hold([...form.elements].filter((field) => field.type === "submit"));
  addEventListener("pageshow", release, { once: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && release());
  window.navigation?.addEventListener("navigateerror", release, { once: true });
}

addEventListener("keydown", noteInput, true);
addEventListener("pointerdown", noteInput, true);
addEventListener("click", guardPress, true);
addEventListener("submit", holdForm);
