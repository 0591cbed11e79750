/** The value of every legal move, on the board and in a list, while the panel is open. */

import { html, whenChanged } from "../dom.js";
import { HUMAN } from "../game/game.js";
import { stepOf } from "../game/notation.js";
import { legalSteps, piecesOf } from "../game/present.js";
import { Adviser, moveName, reasonText } from "./adviser.js";
import { byId, onClick, showText } from "./elements.js";
import { branchOff } from "./recent.js";

/** @import { MoveAnalysis } from "../backend/types.js" */
/** @import { App } from "./app.js" */

const SIGNS = { win: "+", draw: "=", loss: "−" };

/** @param {App} app */
export function mountAnalysis(app) {
  const { session, t } = app;
  const adviser = new Adviser(app);
  const isOpen = () => app.tool === "analysis" && session.phase === "ready";
  /** A move in a past position starts a line of its own, and leaves the game as it was. */
  const exploring = () => isOpen() && (session.browsing || session.game.ending !== null);

  /** @param {string} move */
  function tryMove(move) {
    if (!exploring()) return session.play(move);
    const { moves, side } = session.game;
    if (move === moves[session.ply]) return session.goTo(session.ply + 1);
    branchOff(app, { moves: [...moves.slice(0, session.ply), move], side, opponent: HUMAN });
  }
  app.inputs.unshift({
    onMove(from, to) {
      const steps = exploring() && session.state ? legalSteps(session.state) : [];
      const step = steps.find((step) => step.from === from && step.to === to);
      if (step) tryMove(step.move);
      return step !== undefined;
    },
    onTap: () => false,
  });
  onClick("analysis-retry", () => {
    adviser.forget();
    app.render();
  });

  const drawList = whenChanged(
    (/** @type {MoveAnalysis[]} */ moves, /** @type {string} */ _lang) => {
      const rows = moves.map((analysis) => {
        const { move, value, exact } = analysis;
        const button = html(
          "button",
          { "data-move": move, "data-value": value, class: exact ? "exact" : "estimate" },
          html("i", { "aria-hidden": "true" }, SIGNS[value]),
          html("b", {}, moveName(move, t)),
          html("span", {}, exact ? t(`value.exact.${value}`) : t(`value.estimate.${value}`)),
          html("small", {}, reasonText(analysis, t)),
        );
        return html(
          "li",
          {},
          onClick(button, () => tryMove(move)),
        );
      });
      byId("verdicts").replaceChildren(...rows);
    },
  );

  function summary() {
    const { state } = session;
    if (state?.outcome) return t("analysis.over");
    if (adviser.phase === "failed") return t("analysis.failed");
    if (!adviser.moves || !state) return t("analysis.asking");
    const allExact = adviser.moves.every(({ exact }) => exact);
    return `${t(`analysis.for.${state.turn}`)} ${allExact ? t("analysis.exact") : t("analysis.estimate")}`;
  }

  app.onRender(() => {
    if (app.tool !== "analysis") return adviser.forget();
    if (isOpen() && adviser.phase === "idle" && !session.state?.outcome) adviser.ask();
    showText("analysis-summary", summary());
    byId("analysis-retry").hidden = adviser.phase !== "failed";
    drawList(adviser.moves ?? [], app.translator.lang);
  });
  app.decorateBoard((view) => {
    const { state } = session;
    if (!isOpen() || !state || state.outcome) return view;
    const verdicts = (adviser.moves ?? []).flatMap(({ move, value, exact }) => {
      const step = stepOf(move);
      return step ? [{ ...step, value, exact }] : [];
    });
    return { ...view, verdicts, moves: legalSteps(state), movable: piecesOf(state, state.turn) };
  });
}
