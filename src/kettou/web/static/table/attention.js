// Tells a player who is looking elsewhere that it is their turn: by the title, a chime and a screen reader.

const title = document.title;
let wasWanted = false;
let audio;

export const sound = {
  get isOn() {
    return localStorage.getItem("sound") === "on";
  },
  set isOn(on) {
    localStorage.setItem("sound", on ? "on" : "off");
    if (on) chime();
  },
};

function chime() {
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, pitch] of [[0, 659], [0.14, 988]]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.15, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function callForAttention(isWanted) {
  document.title = isWanted ? `● ${document.getElementById("room").dataset.yourTurn} · ${title}` : title;
  if (isWanted && !wasWanted && sound.isOn) chime();
  wasWanted = isWanted;
  const question = document.querySelector("#board .decision p")?.innerText ?? "";
  const announcer = document.getElementById("announcer");
  if (announcer.textContent !== question) announcer.textContent = question;
}
