/** The first screen: moving on the board, the side, the opponent, New game and Undo. */

import { html, whenChanged } from "../dom.js";
import { HUMAN, LEVELS } from "../game/game.js";
import { byId, enable, field, onClick, radios } from "./elements.js";
import { replaceGame, startAsChosen } from "./recent.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountControls(app) {
  const { session, t } = app;
  const side = radios("side");
  const opponent = field("opponent");

  app.inputs.push({
    onMove(from, to) {
      if (session.awaitingComputer) app.say((t) => t("refused.wait"));
      session.attempt(from, to).then((reason) => reason && app.say((t) => t(`refused.${reason}`)));
      return true;
    },
    onTap(point) {
      const { state, canPlay } = session;
      const occupied = state && [state.pieces.fox, ...state.pieces.geese].includes(point);
      if (canPlay && occupied) app.say((t) => t(`refused.turn.${state.turn}`));
      return true;
    },
  });
  app.decorateBoard((view) => ({
    ...view,
    threatened: app.settings.threats && !session.outcome ? session.state?.threatened : [],
  }));

  onClick("new-game", () => {
    // Off the button, so that a stray Space or Enter cannot press it again.
    app.board.focus();
    replaceGame(app, () => startAsChosen(app));
  });
  onClick("undo", () => session.undo());
  side.onChange((side) => {
    const { rules, position, opponent } = session.intended;
    app.configure({ side });
    replaceGame(app, () => app.startGame({ rules, position, opponent }));
  });
  opponent.addEventListener("change", () => {
    const { value } = opponent;
    session.setOpponent(value);
    app.configure({ opponent: value });
  });

  const drawOpponents = whenChanged((/** @type {[string, string][]} */ choices) => {
    opponent.replaceChildren(...choices.map(([value, name]) => html("option", { value }, name)));
  });
  app.onRender(() => {
    const game = session.intended;
    const offered = app.info?.levels ?? LEVELS.slice(0, -1);
    const levels = LEVELS.filter(
      (level) =>
        level === game.opponent ||
        (offered.includes(level) && (level !== "perfect" || game.rules === "classic")),
    );
    drawOpponents([...levels, HUMAN].map((name) => [name, t(`opponent.${name}`)]));
    if (opponent.value !== game.opponent) opponent.value = game.opponent;
    side.value = game.side;
    byId("sides").toggleAttribute("disabled", game.opponent === HUMAN);
    enable("undo", session.canUndo && app.tool !== "setup");
  });
}
