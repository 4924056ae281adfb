// Tells a player who is looking elsewhere that it is their turn: by the title, a chime and a screen reader.

import { sound } from "./sounds.js";

const title = document.title;
let wasWanted = false;

export const chime = {
  get isOn() {
    return localStorage.getItem("sound") === "on";
  },
  set isOn(on) {
    localStorage.setItem("sound", on ? "on" : "off");
    if (on) sound("chime");
  },
};

export function callForAttention(isWanted) {
  document.title = isWanted ? `● ${document.getElementById("room").dataset.yourTurn} · ${title}` : title;
  if (isWanted && !wasWanted && chime.isOn) sound("chime");
  wasWanted = isWanted;
  const question = document.querySelector("#board .decision p")?.innerText ?? "";
  const announcer = document.getElementById("announcer");
  if (announcer.textContent !== question) announcer.textContent = question;
}
