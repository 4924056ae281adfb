// A few quiet sounds, made on the spot from tones and noise.

const LOUDNESS = 0.5;
let audio;

function envelope(start, seconds, gain) {
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(gain * LOUDNESS, start + 0.008);
  fade.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  fade.connect(audio.destination);
  return fade;
}

function tone(start, { pitch, to = pitch, seconds, gain, type = "sine" }) {
  const source = new OscillatorNode(audio, { type, frequency: pitch });
  source.frequency.setValueAtTime(pitch, start);
  source.frequency.exponentialRampToValueAtTime(to, start + seconds);
  source.connect(envelope(start, seconds, gain));
  source.start(start);
  source.stop(start + seconds);
}

function hiss(start, { pitch, to = pitch, seconds, gain }) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  band.frequency.setValueAtTime(pitch, start);
  band.frequency.exponentialRampToValueAtTime(to, start + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(band).connect(envelope(start, seconds, gain));
  source.start(start);
}

function plucks(start, pitches, apart, gain) {
  pitches.forEach((pitch, index) => tone(start + index * apart, { pitch, seconds: 0.7, gain, type: "triangle" }));
}

const SOUNDS = {
  card: (start) => hiss(start, { pitch: 1800, to: 900, seconds: 0.09, gain: 0.3 }),
  step: (start) => tone(start, { pitch: 520, to: 380, seconds: 0.08, gain: 0.14 }),
  swing: (start) => hiss(start, { pitch: 700, to: 4200, seconds: 0.28, gain: 0.45 }),
  block: (start) => [1568, 2349].forEach((pitch) => tone(start, { pitch, seconds: 0.35, gain: 0.07 })),
  wound: (start) => tone(start, { pitch: 170, to: 55, seconds: 0.3, gain: 0.5 }),
  ending: (start) => plucks(start, [294, 392, 440, 587], 0.13, 0.14),
  chime: (start) => plucks(start, [659, 988], 0.14, 0.3),
};

export function sound(name, delay = 0) {
  // A browser lets no page speak before it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  SOUNDS[name](audio.currentTime + delay);
}

const areOn = () => localStorage.getItem("effects") !== "off";

export function playSounds(names) {
  if (areOn() && !document.hidden) names.forEach((name, index) => sound(name, 0.25 * index));
}

export function offerSounds() {
  const box = document.getElementById("sounds");
  box.checked = areOn();
  box.addEventListener("change", () => {
    localStorage.setItem("effects", box.checked ? "on" : "off");
    playSounds(["card"]);
  });
  // Safari wakes its audio only inside a gesture.
  addEventListener("click", () => audio?.resume());
}
