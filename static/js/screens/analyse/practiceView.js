/** Draws "Learn from your mistakes". */

import { html } from "lit-html";
import { sketchAfter } from "../../game/line.js";
import { boardView, chainPrompt } from "../../game/moving.js";
import { stepOf } from "../../game/notation.js";
import { boardScreen, statusLine } from "../../ui/boardScreen.js";
import { button, iconButton } from "../../ui/controls.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Commands } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { Practice } from "./practice.js" */
/** @import { Study } from "./study.js" */

/** @type {(study: Study, practice: Practice) => Commands} */
export const practiceCommands = (study, practice) => ({
  undo: practice.answer && (() => study.practise(practice.index)),
  hint: !practice.answer && (() => practice.reveal()),
});

/**
 * @param {Study} study
 * @param {Practice} practice
 * @param {Board} board
 * @param {Translator} translator
 */
export function practiceView(study, practice, board, translator) {
  const { t } = translator;
  const { app, cursor, ownMarks } = study;
  const { mark, index, answer, isRevealed } = practice;
  const state = answer ? sketchAfter(cursor.state, answer.move) : cursor.state;
  const played = !answer && stepOf(mark.move);
  const better = !answer && isRevealed && mark.best && stepOf(mark.best);
  board.render(
    {
      ...boardView(
        state,
        [...cursor.path, ...(answer ? [answer.move] : [])],
        answer ? null : mark.side,
      ),
      flipped: app.storage.settings.values.flipped,
      verdicts: played ? [{ ...played, value: "loss", exact: false }] : [],
      arrows: better ? [better] : [],
    },
    translator,
  );

  const chain = mark.move === "stop" ? null : chainPrompt(state, (move) => study.play(move));
  const prompt = cursor.failed
    ? app.selector.failurePrompt(() => study.retry())
    : { text: study.remark ?? practice.question, actions: chain?.actions };
  const status = t("practice.status", { number: index + 1, of: ownMarks.length });
  const { undo, hint } = practiceCommands(study, practice);
  const isLast = index === ownMarks.length - 1;
  const buttons = html`
    ${iconButton({ id: "undo", icon: "undo", label: t("action.undo"), run: undo })}
    ${button({ id: "hint", icon: "hint", label: t("hint.show"), run: hint })}
    ${button({
      id: "practice-next",
      kind: "primary",
      label: isLast ? t("practice.done") : t("practice.next"),
      run: (answer?.isGood || isRevealed) && (() => study.practise(isLast ? null : index + 1)),
    })}
    ${iconButton({ id: "leave", icon: "close", label: t("action.close"), run: () => study.practise(null) })}`;
  const isWaiting = answer ? !answer.isGood : !cursor.confirmed;
  return boardScreen(
    {
      name: "practice",
      phase: cursor.failed ? "failed" : isWaiting ? "waiting" : "ready",
      heading: html`<span>${t("action.review")}</span>`,
      state,
      board,
      message: statusLine({ side: mark.side, status, prompt }, t),
      buttons,
    },
    t,
  );
}
