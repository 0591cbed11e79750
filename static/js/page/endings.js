/** Ending a game off the board: resigning, and offering a draw. */

import { HUMAN } from "../game/game.js";
import { Adviser } from "./adviser.js";
import { byId, enable, onClick } from "./elements.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountEndings(app) {
  const { session } = app;
  const adviser = new Adviser(app);

  /**
   * Asks beside the board, where the question lapses as soon as the game moves on.
   * @param {import("./notices.js").Phrase} question
   * @param {import("./notices.js").Action} answer
   */
  function confirm(question, answer) {
    app.say(question, answer);
    byId("note-answer").focus();
  }

  onClick("resign", () =>
    confirm((t) => t("resign.question"), {
      label: (t) => t("resign.confirm"),
      run: () => session.resign(),
    }),
  );
  onClick("offer-draw", async () => {
    if (session.game.opponent === HUMAN) {
      return confirm((t) => t("draw.question"), {
        label: (t) => t("draw.accept"),
        run: () => session.agreeDraw(),
      });
    }
    if (!(await adviser.ask())) return;
    // It is the player's turn, so the computer sees a win when even the best move loses.
    const best = adviser.moves?.[0];
    if (best && best.value !== "loss") return session.agreeDraw();
    app.say((t) => (best ? t("draw.declined") : t("analysis.failed")));
  });
  app.onRender(() => {
    enable("resign", session.line !== null && !session.outcome);
    enable("offer-draw", session.canPlay);
  });
}
