/** The set-up mode's panel. */

import { SetUp } from "../../modes/setup/setup.js";
import { field, onClick, radios, showText } from "../elements.js";

/** @import { Backend, State } from "../../backend/types.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { PageScreen } from "../screen.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Session} parts.session
 * @param {Backend} parts.backend
 * @param {(start: State, moves: string[]) => unknown} parts.onPlay
 * @param {(start: State) => unknown} parts.onAnalyse
 */
export function mountSetUp({ screen, session, backend, onPlay, onAnalyse }) {
  const stateAt = (/** @type {number} */ ply) =>
    session.stateAt(Math.min(ply, session.positions.length - 1));
  const mode = new SetUp(backend, screen, stateAt);
  const text = field("setup-text");
  const turn = radios("turn");

  radios("brush").onChange((brush) => {
    mode.brush = brush;
  });
  turn.onChange((side) => mode.giveTurn(side));
  text.addEventListener("input", () => mode.write(text.value));
  onClick("setup-start", () => mode.copyStart());
  onClick("setup-game", () => mode.copyGame());
  onClick("setup-clear", () => mode.clear());
  onClick("setup-play", async () => {
    const start = await mode.check();
    if (!start) return;
    mode.discard();
    onPlay(start, []);
  });
  onClick("setup-analyse", async () => {
    const start = await mode.check();
    if (start) onAnalyse(start);
  });

  screen.onDraw(({ t }) => {
    const { draft, complaint } = mode;
    if (!draft) return;
    if (text.value !== draft.text) text.value = draft.text;
    turn.value = draft.turn;
    showText("setup-error", complaint?.(t));
    text.setAttribute("aria-invalid", `${complaint !== null}`);
  });
  return mode;
}
