/** The two clocks beside a board, and the choice of a time control. */

import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { LOW_MS, timeLeft } from "../game/clock.js";
import { SIDES } from "../game/notation.js";
import { choice } from "./controls.js";
import { figure } from "./icons.js";

/** @import { Side } from "../backend/types.js" */
/** @import { Reading, TimeControl } from "../game/clock.js" */
/** @import { Translate, Translator } from "../translator.js" */

/** @type {TimeControl[]} */
const TIME_CONTROLS = [
  { seconds: 60, increment: 2 },
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 900, increment: 10 },
];
const TENTHS_MS = 10_000;

/** @type {(ms: number) => number} What the last digit stands for. */
const stepAt = (ms) => (ms > TENTHS_MS ? 1000 : 100);

/**
 * It rounds up, so that zero means that the time is out.
 * @type {(ms: number, lang: string) => string}
 */
export function clockText(ms, lang) {
  const seconds = (Math.ceil(ms / stepAt(ms)) * stepAt(ms)) / 1000;
  if (seconds < TENTHS_MS / 1000) return seconds.toLocaleString(lang, { minimumFractionDigits: 1 });
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** One side's clock. It redraws itself, and nothing else, each time that a digit changes. */
class Countdown extends AsyncDirective {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  /** A screen reader is warned once, however often an increment lifts the time again. */
  #hasBeenLow = false;

  /** @type {(reading: Reading | null, side: Side, translator: Translator) => unknown} */
  render(reading, side, translator) {
    const { t, lang } = translator;
    const ms = reading ? timeLeft(reading, side) : Infinity;
    const isRunning = reading?.running === side;
    const isLow = reading !== null && ms <= Math.min(LOW_MS, (reading.seconds * 1000) / 3);
    this.#hasBeenLow ||= isLow && isRunning;

    clearTimeout(this.#tick);
    if (isRunning && ms > 0) {
      const redraw = () => this.setValue(this.render(reading, side, translator));
      this.#tick = setTimeout(redraw, Math.ceil(ms % stepAt(ms) || stepAt(ms)));
    }
    return html`<div id="clock-${side}" class="clock" ?data-running=${isRunning} ?data-low=${isLow}>
      ${figure(side)}
      <span role="timer" aria-label=${t(`clock.of.${side}`)}>${reading ? clockText(ms, lang) : "–:––"}</span>
      <p class="unseen" role="status">${this.#hasBeenLow ? t(`clock.low.${side}`) : nothing}</p>
    </div>`;
  }

  /** @override */
  disconnected() {
    clearTimeout(this.#tick);
  }
}

const countdown = directive(Countdown);

/**
 * Each clock stands at its side's end of the board, in a corner that has no points.
 * @param {Reading | null} reading null while the times are not known
 * @param {boolean} isFlipped
 * @param {Translator} translator
 */
export const clocks = (reading, isFlipped, translator) =>
  html`<div class="clocks ${isFlipped ? "flipped" : ""}">
    ${SIDES.map((side) => countdown(reading, side, translator))}
  </div>`;

/** @type {(seconds: number, t: Translate) => string} */
const duration = (seconds, t) =>
  seconds % 60 ? t("clock.seconds", { seconds }) : t("clock.minutes", { minutes: seconds / 60 });

/** @type {(control: TimeControl, t: Translate) => string} */
export const timeControlName = ({ seconds, increment }, t) =>
  duration(seconds, t) + (increment ? ` + ${duration(increment, t)}` : "");

/**
 * @param {TimeControl | undefined} chosen
 * @param {(control: TimeControl | undefined) => void} onChange
 * @param {Translate} t
 */
export function clockChoice(chosen, onChange, t) {
  const timed = TIME_CONTROLS.map(({ seconds }) => ({
    value: seconds,
    label: duration(seconds, t),
  }));
  const about =
    chosen && t("clock.about", { time: duration(chosen.seconds, t), increment: chosen.increment });
  return html`<div class="time-controls">${choice({
    name: "clock",
    label: t("clock.label"),
    options: [{ value: 0, label: t("clock.none") }, ...timed],
    value: chosen?.seconds ?? 0,
    onChange: (value) => onChange(TIME_CONTROLS.find(({ seconds }) => seconds === value)),
  })}</div>
    <p id="time-control">${about}</p>`;
}
