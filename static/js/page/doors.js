/** The buttons that lead from the game to the lessons and the open matches, and back. */

import { idOfMatchGame } from "../game/game.js";
import { onClick, showText } from "./elements.js";

/** @import { Session } from "../modes/play/session.js" */
/** @import { Tickets } from "../storage/tickets.js" */
/** @import { Friends } from "./friends.js" */
/** @import { Learn } from "./learn.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Lend, Stage } from "./stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Tickets} parts.tickets
 * @param {Lend<Learn>} parts.withLearn
 * @param {Lend<Friends> | null} parts.withFriends
 */
export function mountDoors({ screen, stage, session, tickets, withLearn, withFriends }) {
  onClick("learn-open", () => withLearn(({ showMenu }) => showMenu()));
  onClick("leave-drill", () => stage.showGame());
  if (!withFriends) return;
  onClick("matches-open", () => withFriends(({ showList }) => showList()));
  screen.onDraw(({ t }) => {
    const count = tickets.open.filter(([id]) => idOfMatchGame(id) !== session.game?.id).length;
    showText("matches-open", count > 0 ? t("friend.open", { count }) : null);
  });
}
