/** Shows the best move as an arrow, with a reason. */

import { stepOf } from "../game/notation.js";
import { Adviser, moveName, reasonText } from "./adviser.js";
import { enable, onClick } from "./elements.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountHint(app) {
  const adviser = new Adviser(app);
  onClick("hint", async () => {
    const asking = adviser.ask();
    app.say((t) => t("hint.asking"));
    if (!(await asking)) return;
    const best = adviser.moves?.[0];
    app.say((t) =>
      best
        ? `${t("hint.move", { move: moveName(best.move, t) })} ${reasonText(best, t)}`.trim()
        : t("analysis.failed"),
    );
  });
  app.onRender(() => {
    enable("hint", app.session.canPlay && adviser.phase !== "asking" && app.tool !== "setup");
  });
  app.decorateBoard((view) => {
    const best = adviser.moves?.[0];
    const step = best && stepOf(best.move);
    return step ? { ...view, arrows: [step] } : view;
  });
}
