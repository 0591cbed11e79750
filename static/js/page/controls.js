/** The choice of a side and an opponent, and New game. */

import { html, whenChanged } from "../dom.js";
import { computer, FRIEND, opponentCode, PERSON, RUNGS } from "../game/seats.js";
import { levelName } from "../game/words.js";
import { byId, field, onClick, radios } from "./elements.js";

/** @import { Board } from "../board/board.js" */
/** @import { Choice } from "../game/seats.js" */
/** @import { Keeper } from "../modes/play/keeper.js" */
/** @import { Play } from "../modes/play/play.js" */
/** @import { Translator } from "../translator.js" */
/** @import { Computing } from "./computing.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Board} parts.board
 * @param {Play} parts.play
 * @param {Keeper} parts.keeper
 * @param {Computing} parts.computing
 * @param {boolean} parts.hasMatches
 */
export function mountControls({ screen, stage, board, play, keeper, computing, hasMatches }) {
  const people = hasMatches ? [PERSON, FRIEND] : [PERSON];
  const side = radios("side");
  const opponent = field("opponent");

  onClick("new-game", () => {
    // Off the button, so that a stray Space or Enter cannot press it again.
    board.focus();
    stage.showGame();
    keeper.start();
  });

  /** @param {Partial<Choice>} changes */
  function choose(changes) {
    // A position that is being set up will be played with this choice.
    if (stage.panel !== "setup") stage.showGame();
    play.choose(changes);
  }
  side.onChange((side) => choose({ side }));
  opponent.addEventListener("change", () => {
    const person = people.find((seat) => opponentCode(seat) === opponent.value);
    choose({ opponent: person ?? computer(opponent.value) });
  });

  const drawOpponents = whenChanged(
    (/** @type {boolean} */ withPerfect, /** @type {Translator} */ { t }) => {
      const option = (/** @type {string} */ value) =>
        html("option", { value }, levelName(value, t));
      const named = RUNGS.filter((level) => !Number(level));
      opponent.replaceChildren(
        ...[...named, ...(withPerfect ? ["perfect"] : []), ...people.map(opponentCode)].map(option),
        html("optgroup", { label: t("opponent.others") }, ...RUNGS.filter(Number).map(option)),
      );
    },
  );
  screen.onDraw((translator) => {
    const { next } = keeper;
    const chosen = opponentCode(next.opponent);
    const hasPerfect = computing.info !== null && computing.canPlay("perfect", next.rules);
    drawOpponents(hasPerfect || chosen === "perfect", translator);
    if (opponent.value !== chosen) opponent.value = chosen;
    side.value = next.side;
    byId("pairing").hidden = stage.mode.scene().isInvitation ?? false;
  });
}
