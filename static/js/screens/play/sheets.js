/** The Play screen's own sheets. */

import { addressOf } from "../../address.js";
import { isPlayed } from "../../game/game.js";
import { sentences } from "../../game/words.js";
import { bothHere, sideHere } from "../../session/present.js";
import { afterClosing, confirmSheet, moreSheet } from "../../ui/sheets.js";

/** @import { Session } from "../../session/session.js" */
/** @import { SheetContent } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Button } from "../../ui/controls.js" */
/** @import { PlayScreen } from "./play.js" */

/**
 * @param {PlayScreen} play
 * @param {Session} session
 * @param {string} name
 * @param {Translate} t
 * @returns {SheetContent | null}
 */
export function playSheet(play, session, name, t) {
  const { app } = play;
  const { game } = session;
  const side = sideHere(session);
  const isPair = bothHere(session);
  const unplayed = game.origin === "new" && !isPlayed(game) && t("prompt.unplayed");
  /** @type {(question: string, label: string, run: () => unknown) => SheetContent} */
  const ask = (question, label, run) =>
    confirmSheet(app, { question: sentences(question, unplayed), label, run }, t);

  if (name === "more") return moreSheet(app, play.browsing, menu(play, session, t), t);
  if (name === "share") return play.share.content(game, t);
  if (name === "resign") {
    const question = isPair ? t(`resign.question.${side}`) : t("resign.question");
    return ask(question, t("resign.confirm"), () => session.resign(side));
  }
  if (name !== "draw") return null;
  const offer = () => play.offerDraw(session);
  return isPair
    ? ask(t("draw.question"), t("draw.accept"), offer)
    : ask(t("draw.question.computer"), t("draw.confirm"), offer);
}

/**
 * @param {PlayScreen} play
 * @param {Session} session
 * @param {Translate} t
 * @returns {Button[]}
 */
function menu({ app, browsing }, session, t) {
  const { router } = app;
  const { game, phase, canPlay, canRedo } = session;
  const open = (/** @type {string} */ sheet) => () => router.openSheet(sheet);
  const mayResign = !game.finished && (phase === "ready" || phase === "thinking");
  const redo = afterClosing(app, () => session.redo());
  const analyse = () => router.go(addressOf("analysis", game.id), { memo: { ply: browsing.ply } });
  return [
    { id: "redo", icon: "redo", label: t("action.redo"), run: canRedo && redo },
    { id: "analyse", icon: "analyse", label: t("tab.analysis"), run: analyse },
    { id: "share", icon: "share", label: t("action.share"), run: open("share") },
    { id: "offer-draw", icon: "draw", label: t("draw.offer"), run: canPlay && open("draw") },
    { id: "resign", icon: "flag", label: t("resign.offer"), run: mayResign && open("resign") },
  ];
}
