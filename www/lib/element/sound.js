/** @type {AudioContext | undefined} */
let audio;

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
