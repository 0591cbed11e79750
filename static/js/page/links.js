/** Puts on the board whatever the address names, or else the player's own game. */

import { addressOf, namedInAddress, showAddress } from "./address.js";
import { openLink } from "./panels/import.js";

/** @import { Backend } from "../backend/types.js" */
/** @import { Keeper } from "../modes/play/keeper.js" */
/** @import { Session } from "../modes/play/session.js" */
/** @import { Library } from "../storage/library.js" */
/** @import { Friends } from "./friends.js" */
/** @import { Learn } from "./learn.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Lend, Stage } from "./stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Backend} parts.backend
 * @param {Keeper} parts.keeper
 * @param {Library} parts.library
 * @param {Lend<Learn>} parts.withLearn
 * @param {Lend<Friends> | null} parts.withFriends
 */
export async function followAddress(parts) {
  const { screen, stage, session, keeper, library, withLearn, withFriends } = parts;
  const { hash } = location;
  const { kind, id = "" } = namedInAddress() ?? {};
  await openLink(parts);
  const match = kind === "match" ? id : !session.intended && library.currentMatch;
  if (match && withFriends) await withFriends(({ open }) => open(match, kind === "match"));
  else if (kind === "match") {
    screen.notify((t) => (withFriends ? t("trouble.match-not-found") : t("trouble.no-matches")));
  }
  // It is there behind a lesson or a puzzle too.
  if (!session.intended) await keeper.resume();
  if (kind === "lesson") await withLearn(({ openLesson }) => openLesson(id));
  if (kind === "puzzle") await withLearn(({ openPuzzle }) => openPuzzle(id));
  // Or else a link that led nowhere would say so again at every reload.
  if (kind && location.hash === hash) showAddress(addressOf(stage));
}
