/** Ending a game off the board: resigning, and offering a draw. */

import { HUMAN } from "../game/game.js";
import { Adviser } from "./adviser.js";
import { byId, enable, onClick } from "./elements.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountEndings(app) {
  const { session } = app;
  const adviser = new Adviser(app);
  /** @type {import("./notices.js").Phrase | null} */
  let asked = null;

  /**
   * Asks beside the board, where the question lapses as soon as the game moves on.
   * @param {import("./notices.js").Phrase} question
   * @param {import("./notices.js").Action} answer
   */
  function confirm(question, answer) {
    asked = question;
    app.say(question, answer);
    // Not on the answer, which a second Enter would then give.
    byId("note-cancel").focus();
  }

  onClick("note-cancel", () => {
    app.note = null;
    app.render();
  });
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
    const asking = app.note?.phrase === asked && session.phase !== "failed";
    byId("note-cancel").hidden = !asking;
    if (asking) byId("note-action").hidden = true;
    enable("resign", session.line !== null && !session.outcome);
    enable("offer-draw", session.canPlay);
  });
}
