/** Quiet sounds, made on the spot: a knock for a move, a honk for a capture, a few notes to end. */

/** @import { Hop } from "../game/line.js" */
/** @import { Storage } from "../storage/index.js" */
/** @typedef {Hop | "won" | "lost" | "drawn"} Sound */
/** @typedef {[startS: number, lengthS: number, fromHz: number, toHz: number, OscillatorType]} Tone */

/** @type {(...pitches: number[]) => Tone[]} */
const tune = (...pitches) => pitches.map((hz, n) => [0.3 + n * 0.14, 0.45, hz, hz, "sine"]);

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  geese: [[0, 0.07, 520, 260, "sine"]],
  fox: [[0, 0.09, 300, 150, "sine"]],
  capture: [
    [0, 0.1, 470, 420, "triangle"],
    [0.12, 0.2, 560, 380, "triangle"],
  ],
  won: tune(392, 494, 587, 784),
  lost: tune(392, 349, 294),
  drawn: tune(440, 440),
};

const VOLUME = 0.12;

/**
 * @param {Storage["settings"]} settings
 * @returns {(what: Sound) => void} makes a sound, if sounds are on
 */
export function mountSounds(settings) {
  /** @type {AudioContext | undefined} */
  let audio;

  // Browsers let sound begin only in answer to the player.
  const wake = () => {
    if (!settings.values.sounds || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume();
  };
  for (const type of ["pointerup", "keydown", "change"]) document.addEventListener(type, wake);

  return (what) => {
    if (!settings.values.sounds || !audio) return;
    play(audio, SOUNDS[typeof what === "string" ? what : what.captured ? "capture" : what.side]);
  };
}

/**
 * @param {AudioContext} audio
 * @param {Tone[]} tones
 */
function play(audio, tones) {
  for (const [delay, length, fromHz, toHz, type] of tones) {
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, { type });
    const level = new GainNode(audio, { gain: 0 });
    voice.frequency
      .setValueAtTime(fromHz, start)
      .exponentialRampToValueAtTime(toHz, start + length);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.008)
      .exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(level).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
