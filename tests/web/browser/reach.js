// What a person could not tap or see on this page. `wanted` lists the selectors of things that must be on show.
async (wanted) => {
  await new Promise(requestAnimationFrame);
  const faults = [];
  const nameOf = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 90);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");

  function check(element, across) {
    if (element.closest("[data-scrolls], #advice, #controls, #coach, .cover")) element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const found = document.elementFromPoint(box.left + box.width * across, box.top + box.height / 2);
    const isInside = box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    if (!isInside) faults.push(`off the screen: ${nameOf(element)}`);
    else if (!element.contains(found)) faults.push(`${nameOf(element)} is under ${nameOf(found)}`);
    else if (element.matches("[data-move], [data-moves], [data-choice], summary") && Math.min(box.width, box.height) < 18) faults.push(`too small: ${nameOf(element)}`);
  }

  const drawer = document.querySelector({ menu: "#controls", chat: "#talk", log: "#log" }[document.body.dataset.drawer] ?? "none");
  for (const control of document.querySelectorAll("button:enabled, summary, a, input, select")) {
    const isBehindDrawer = drawer && control.closest("#stage, #inspector, #advice, #coach");
    // A wide board's cards may overlap, and leave their left edges clear.
    const across = control.matches(".held, .face") && getComputedStyle(dock).display === "none" ? 0.15 : 0.5;
    if (isShown(control) && !isBehindDrawer) check(control, across);
  }
  for (const selector of wanted) {
    const shown = [...document.querySelectorAll(selector)].filter(isShown);
    if (!shown.length) faults.push(`not shown: ${selector}`);
    for (const element of shown) check(element, 0.5);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight || stage.scrollHeight > stage.clientHeight + 1) faults.push("it scrolls");
  return faults;
}
