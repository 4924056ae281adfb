// Warns before unsaved work is left behind. A link that takes the work along says `data-keeps`.

import { ask } from "../page.js";

export function warnOnLeaving(isUnsaved, question) {
  let mayLeave = false;

  // iOS never asks on `beforeunload`, so the page asks about its own links.
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([download])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || !isUnsaved()) return;
    event.preventDefault();
    mayLeave = link.matches("[data-keeps]") || (await ask(question));
    if (mayLeave) location.assign(link.href);
  });

  // A change of language loads the page again, which loses nothing.
  window.navigation?.addEventListener("navigate", ({ navigationType }) => (mayLeave ||= navigationType === "reload"));
  addEventListener("pageshow", () => (mayLeave = false));
  addEventListener("beforeunload", (event) => {
    if (isUnsaved() && !mayLeave) event.preventDefault();
  });
}
