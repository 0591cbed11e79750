/** Tells a screen reader what happens in the game. */

import { inChain } from "../game/notation.js";
import { endingText, moveText, quietText, statusText } from "../game/present.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountSpeech(app) {
  const { session, t } = app;
  session.subscribe((event) => {
    const status = statusText(session, t);
    if (event.type === "move") {
      const words = [moveText(event, t)];
      if (session.canPlay && inChain(event.state.position)) {
        const mayStop = event.state.legal_moves.includes("stop");
        words.push(mayStop ? t("prompt.chain") : t("prompt.chain-forced"));
      } else if (session.canPlay) {
        const quiet = quietText(event.state, t);
        if (quiet) words.push(`${quiet}.`);
        words.push(event.state.stalled ? t("prompt.stalled") : status);
      }
      app.speak(words.join(" "));
    } else if (event.type === "end") {
      app.speak(`${endingText(event.outcome, t)} ${status}`);
    } else if (event.type === "undo") {
      app.speak(`${t("spoken.undone")} ${status}`);
    } else if (event.type === "browse" || event.type === "redo") {
      const { line, ply } = session;
      const move = session.game.moves[ply - 1];
      const last = move && line?.played(ply, move);
      app.speak(last ? `${moveText(last, t)} ${status}` : status);
    } else if (event.type === "open" || session.phase === "failed") {
      app.speak(status);
    }
  });
}
