/** "Learn from your mistakes": the player looks for a better move at one of their marks. */

import { isAsGood } from "../../backend/review.js";
import { moveName, sentences } from "../../game/words.js";
import { whyText } from "./review.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { Study } from "./study.js" */

export class Practice {
  /** The move on the board, unjudged until it `isGood`. @type {{move: string, isGood?: true} | null} */
  answer = null;
  isRevealed = false;
  #study;

  /**
   * @param {Study} study shows the position before the marked move
   * @param {ReviewedMove} mark
   * @param {number} index among the player's own marks
   */
  constructor(study, mark, index) {
    this.#study = study;
    this.mark = mark;
    this.index = index;
  }

  /** @type {Phrase} */
  question = (t) => t(`practice.find.${this.mark.side}`, { move: moveName(this.mark.move, t) });

  reveal() {
    this.isRevealed = true;
    this.#study.say((t) => t("review.better", { move: moveName(this.mark.best ?? "", t) }));
  }

  /** @param {string} move */
  async check(move) {
    const { mark } = this;
    const { app, cursor } = this.#study;
    const { signal, confirmed } = cursor;
    if (!confirmed || this.answer) return;
    this.answer = { move };
    app.page.redraw();
    const before = { rules: confirmed.rules, position: confirmed.position };
    const isGood = await isAsGood(app.backend, before, mark, move, { signal }).catch(() => null);
    this.answer = isGood ? { move, isGood } : null;
    if (signal.aborted) return app.page.redraw();
    this.#study.say((t) => {
      if (isGood === null) return t("analysis.failed");
      if (isGood) return t("practice.right", { move: moveName(move, t) });
      const why = move === mark.move ? whyText(mark, t) : t("practice.wrong");
      return sentences(why, t("practice.again"));
    });
  }
}
