import { recall, store } from "../storage.js";

const KEY = "lights-out:sound";

/** @type {AudioContext | undefined} */
let audio;
/** The player's choice, where it could not be stored. @type {string | undefined} */
let unstored;
/** Each is called when the player has chosen, in any element or tab. @type {Set<() => void>} */
export const soundFollowers = new Set();

function tellFollowers() {
  for (const follow of soundFollowers) follow();
}

globalThis.addEventListener?.("storage", ({ key }) => key === KEY && tellFollowers());

/** The player's choice, and else the lock's. @param {boolean} [usual] */
export function hasSound(usual) {
  const choice = unstored ?? recall(KEY);
  return choice ? choice === "on" : !!usual;
}

/** @param {boolean} isOn */
export function chooseSound(isOn) {
  const choice = isOn ? "on" : "off";
  unstored = store(KEY, choice) ? undefined : choice;
  tellFollowers();
  if (isOn) playClick();
}

/**
 * Plays short fading notes, one after another.
 * @param {number[]} pitches In hertz.
 * @param {number} seconds
 */
function play(pitches, seconds) {
  audio ??= new AudioContext();
  audio.resume();
  let start = audio.currentTime;
  for (const frequency of pitches) {
    const [note, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
    start += seconds / 4;
  }
}

export const playClick = () => play([900, 320], 0.05);
export const playUnlock = () => play([130, 523, 659, 784, 1047], 0.4);
