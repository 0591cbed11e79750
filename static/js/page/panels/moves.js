/** The list of the game's moves. */

import { html, whenChanged } from "../../dom.js";
import { inChain, roundNumbers, turnOf, typeset } from "../../game/notation.js";
import { namesOf } from "../../record/game.js";
import { all, byId, onClick, showText } from "../elements.js";

/** @import { Play } from "../../modes/play/play.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/** @param {{screen: PageScreen, stage: Stage, session: Session, play: Play}} parts */
export function mountMoves({ screen, stage, session, play }) {
  const list = byId("move-list");

  const drawList = whenChanged(
    (
      /** @type {string[]} */ moves,
      /** @type {string[]} */ positions,
      /** @type {Record<string, string>} */ comments,
      /** @type {string} */ stop,
    ) => {
      const hadFocus = list.contains(document.activeElement);
      list.replaceChildren(...drawRounds(moves, positions, comments, stop));
      for (const button of all("#move-list button")) {
        onClick(button, () => play.goTo(Number(button.dataset.ply)));
      }
      if (hadFocus) list.querySelector("button")?.focus();
    },
  );
  const markCurrent = whenChanged((/** @type {number} */ ply, /** @type {unknown} */ _list) => {
    const hadFocus = list.contains(document.activeElement);
    for (const button of all("#move-list button")) {
      const number = Number(button.dataset.ply);
      button.setAttribute("aria-current", `${number === ply}`);
      // One tab stop for the whole list; the arrow keys step through it.
      button.tabIndex = number === Math.max(ply, 1) ? 0 : -1;
      if (button.tabIndex !== 0) continue;
      if (hadFocus) button.focus({ preventScroll: true });
      list.scrollTop = button.offsetTop - list.clientHeight / 2;
    }
  });

  screen.onDraw(({ t, lang }) => {
    const { game, positions } = session;
    if (stage.panel !== "moves" || !game) return;

    const { Geese, Fox } = namesOf(game, t);
    const names = { geese: Geese ?? "?", fox: Fox ?? "?" };
    showText("players", Geese || Fox ? t("moves.players", names) : null);
    byId("no-moves").hidden = game.moves.length > 0;
    list.hidden = game.moves.length === 0;
    drawList(game.moves, positions.slice(0, game.moves.length), game.comments, t("action.stop"));
    markCurrent(play.ply, [game.moves, game.comments, lang]);
  });
}

/**
 * @param {string[]} moves
 * @param {string[]} positions the one before each move
 * @param {Record<string, string>} comments
 * @param {string} stop the name of the move that ends a chain
 */
function drawRounds(moves, positions, comments, stop) {
  const numbers = roundNumbers(positions);
  /** @type {HTMLElement[]} */
  const rounds = [];
  let hops = html("span");
  moves.forEach((move, index) => {
    const position = positions[index] ?? "";
    const number = numbers[index] ?? 1;
    rounds[number - 1] ??= html("li", {}, html("span", { class: "round" }, `${number}.`));
    const round = rounds[number - 1];
    if (index === 0 && comments[0]) round.append(html("q", {}, comments[0]));
    const chained = index > 0 && inChain(position);
    if (!chained) hops = round.appendChild(html("span", { class: turnOf(position) }));
    const text = move === "stop" ? "■" : typeset(chained ? move.slice(2) : move);
    const button = hops.appendChild(html("button", { "data-ply": index + 1 }, text));
    if (move === "stop") button.setAttribute("aria-label", stop);
    const comment = comments[index + 1];
    if (comment) round.append(html("q", {}, comment));
  });
  return rounds;
}
