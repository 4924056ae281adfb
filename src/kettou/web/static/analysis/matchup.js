// Asks for a matchup's games, a few at a time, and shows the figures as they sharpen.

import { fromServer, request } from "../page.js";

const figures = document.getElementById("figures");

for (let more = false; figures; more = true) {
  const answer = await (await request(`${figures.dataset.from}&more=${more}`))?.json();
  if (answer) figures.replaceChildren(fromServer(answer.html));
  if (!answer?.left) break;
}
