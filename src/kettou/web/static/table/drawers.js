// On a small screen the log, the chat and the menu wait behind the dock's buttons, and open over the board.

const buttons = [...document.querySelectorAll("#dock [data-opens]")];

export function openDrawer(name) {
  if (name) document.body.dataset.drawer = name;
  else delete document.body.dataset.drawer;
  for (const button of buttons) button.ariaExpanded = String(button.dataset.opens === name);
}

const closeOptions = () => document.querySelector("#controls details")?.removeAttribute("open");

export function listenToDock() {
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#controls")) closeOptions();
    const name = target.closest("[data-opens]")?.dataset.opens;
    if (name) openDrawer(name === document.body.dataset.drawer ? null : name);
    else if (target.closest("#controls :is(button, a), #dock button")) openDrawer(null);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    closeOptions();
    openDrawer(null);
  });
}
