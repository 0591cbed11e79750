/** A study's own sheets. */

import { html } from "lit-html";
import { addressOf } from "../../address.js";
import { createGame } from "../../game/game.js";
import { PERSON } from "../../game/seats.js";
import { movesOf, startsWith } from "../../game/tree.js";
import { button } from "../../ui/controls.js";
import { afterClosing, flipButton, printButton } from "../../ui/sheets.js";

/** @import { SheetContent } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { ShareSheet } from "../../ui/shareSheet.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {Study} study
 * @param {ShareSheet} share
 * @param {string} name
 * @param {Translate} t
 * @returns {SheetContent | null}
 */
export function studySheet(study, share, name, t) {
  if (name === "share") return share.content(gameOnShow(study), t);
  if (name !== "more") return null;
  const { app, game, cursor, isOnMainLine } = study;
  const { router } = app;
  const toGame = game && (() => router.go(addressOf("play", game.id)));
  const cut = !isOnMainLine && afterClosing(app, () => study.deleteLine(cursor.path));
  const body = html`<div class="menu">
    ${flipButton(app, t)}
    ${button({ id: "share", icon: "share", label: t("action.share"), run: () => router.openSheet("share") })}
    ${button({ id: "cut", icon: "delete", label: t("analysis.cut"), run: cut })}
    ${button({ id: "to-game", icon: "forward", label: t("action.to-game"), run: toGame })}
    ${printButton(app, t)}
  </div>`;
  return { title: t("action.more"), body };
}

/**
 * The game itself or, off its moves, the line that is being followed.
 * @param {Study} study
 */
function gameOnShow({ game, subject: { rules, position }, cursor }) {
  if (game && startsWith(game.moves, cursor.path)) return game;
  const seats = { geese: PERSON, fox: PERSON };
  return createGame({ origin: "import", rules, position, moves: movesOf(cursor.line), seats });
}
