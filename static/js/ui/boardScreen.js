/** The layout of every screen that has a board. Its rows keep their places whatever they hold. */

import { html, nothing } from "lit-html";
import { Board } from "../board/board.js";
import { captureCount, quietText } from "../game/words.js";
import { answers, unbroken } from "./controls.js";
import { figure } from "./icons.js";

/** @import { Side, State } from "../backend/types.js" */
/** @import { BoardListeners } from "../board/board.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Phase, Prompt } from "../types.js" */

/** @type {(listeners: BoardListeners) => Board} A screen makes one, and `boardScreen` places it. */
export const createBoard = (listeners) => new Board(new DocumentFragment(), listeners);

/**
 * @param {object} parts
 * @param {string} parts.name the screen's class, for its own styles
 * @param {Phase} parts.phase
 * @param {unknown} parts.heading above the board: the opponent, or what this is
 * @param {State | null} parts.state for the counters
 * @param {Board} parts.board already rendered
 * @param {unknown} [parts.clocks]
 * @param {string} [parts.caption] the note that came with a link
 * @param {unknown} parts.message a `statusLine` or a `resultCard`
 * @param {unknown} parts.buttons
 * @param {unknown} [parts.panel] below the buttons
 * @param {Translate} t
 */
export const boardScreen = (
  { name, phase, heading, state, board, clocks, caption, message, buttons, panel },
  t,
) =>
  html`<div id="game" class="board-screen ${name} ${caption ? "captioned" : ""}" data-phase=${phase}>
    <div class="topline">
      <h2 id="heading">${heading}</h2>
      ${state ? counters(state, t) : nothing}
    </div>
    <div id="board">${board.element}${clocks}</div>
    ${caption && html`<blockquote id="caption" dir="auto">${caption}</blockquote>`}
    ${message}
    ${state && !state.outcome ? html`<p class="print-only">${t(`status.turn.${state.turn}`)}</p>` : nothing}
    <div class="actions">${buttons}</div>
    ${panel}
  </div>`;

/**
 * Whose turn it is, and one line of help with its answers.
 * @param {{side: Side, status: string, prompt?: Prompt | null, topic?: string}} line `topic` is
 *   what the answers are about, where their labels do not tell
 * @param {Translate} t
 */
export const statusLine = ({ side, status, prompt, topic }, t) =>
  html`<div class="message ${prompt?.actions?.length ? "asks" : ""}">
    <div>
      <p class="status">${figure(side)}<span id="status">${status}</span></p>
      <p id="note">${unbroken(prompt?.text(t) ?? "")}</p>
    </div>
    ${answers(prompt?.actions ?? [], t, topic)}
  </div>`;

/**
 * @param {State} state
 * @param {Translate} t
 */
function counters(state, t) {
  const { taken, captures } = captureCount(state);
  const quiet = quietText(state, t);
  const eggs = Array.from(
    { length: captures },
    (_, n) => html`<i class=${n < taken ? "taken" : ""}></i>`,
  );
  return html`<div id="counters">
    <div id="pips" class=${quiet ? "spare" : ""} aria-hidden="true">${eggs}</div>
    <p id="captured" class=${quiet ? "unseen" : ""}>${t("status.captured", { taken, captures })}</p>
    ${quiet && html`<p id="quiet">${quiet}</p>`}
  </div>`;
}
