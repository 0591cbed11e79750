/** Draws a study: the board, what is said of it, and the panes beside it. */

import { html, nothing } from "lit-html";
import { drillView } from "../../exercise/drillView.js";
import { boardView, foxPrompt } from "../../game/moving.js";
import { stepOf } from "../../game/notation.js";
import { movesOf, startsWith } from "../../game/tree.js";
import {
  dotted,
  endingText,
  moveName,
  reasonText,
  rulesName,
  sentences,
} from "../../game/words.js";
import { titleOf } from "../../record/game.js";
import { boardScreen, statusLine } from "../../ui/boardScreen.js";
import { button, choice, iconButton } from "../../ui/controls.js";
import { BEST_FEW, linesView, outlook } from "./linesView.js";
import { markName, markText } from "./review.js";
import { reviewView } from "./reviewView.js";
import { PANES } from "./stored.js";
import { treeView } from "./treeView.js";

/** @import { Board, BoardView } from "../../board/board.js" */
/** @import { Commands } from "../../shell/types.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { Action } from "../../types.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {Study} study
 * @returns {Commands}
 */
export function studyCommands(study) {
  if (study.practice) return study.practice.drill.commands;
  const { ply, line } = study.cursor;
  const back = ply > 0 && (() => study.stepTo(ply - 1));
  const forward = ply < line.length && (() => study.stepTo(ply + 1));
  return { back, forward, undo: !study.isOnMainLine && back, redo: forward };
}

/**
 * @param {Study} study
 * @param {Board} board
 * @param {Translator} translator
 */
export function studyView(study, board, translator) {
  if (study.practice) {
    /** @type {Action} */
    const leave = { label: (t) => t("action.close"), run: () => study.practise(null) };
    const { flipped } = study.app.storage.settings.values;
    return drillView(study.practice.drill, { board, leave, flipped }, translator);
  }
  const { t } = translator;
  const { state, confirmed, failed } = study.cursor;
  board.render(boardOf(study), translator);
  return boardScreen(
    {
      name: "analyse",
      phase: failed ? "failed" : confirmed ? "ready" : "waiting",
      heading: heading(study, t),
      state,
      board,
      message: message(study, t),
      buttons: buttons(study, t),
      panel: panel(study, t),
    },
    t,
  );
}

/**
 * @param {Study} study
 * @returns {BoardView}
 */
function boardOf({ cursor: { state, path }, analysis, markHere, pane, app }) {
  const moves = analysis.reply?.moves ?? [];
  const best = markHere?.best ?? moves[0]?.move;
  const arrow = best && stepOf(best);
  const others =
    pane === "lines" ? moves.slice(0, BEST_FEW).filter(({ move }) => move !== best) : [];
  return {
    ...boardView(state, path, state.outcome ? null : state.turn),
    flipped: app.storage.settings.values.flipped,
    arrows: arrow ? [arrow] : [],
    verdicts: others.flatMap(({ move, value, exact }) => {
      const step = stepOf(move);
      return step ? [{ ...step, value, exact }] : [];
    }),
  };
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function heading({ game, subject, rules, placeText }, t) {
  const position = subject.position ? t("analysis.own-position") : t("setup.start");
  const title = game ? titleOf(game, t) : position;
  const detail = dotted(placeText(t), rules !== "classic" && rulesName(rules, t));
  return html`<span><span id="subject">${title}</span><small id="place">${detail}</small></span>`;
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function message(study, t) {
  const { cursor, analysis, game, isOnMainLine, app } = study;
  const { state, ply } = cursor;
  const { turn, outcome } = state;
  const side = outcome?.winner ?? turn;
  const toMove = t(`status.turn.${turn}`);
  if (cursor.failed) {
    const prompt = app.selector.failurePrompt(() => study.retry());
    return statusLine({ side, status: toMove, prompt }, t);
  }
  const mark = study.lesson?.mark ?? study.markHere;
  const best = analysis.reply?.moves[0];
  const asked = foxPrompt(state, (move) => study.tryLine([move]));
  const ending = outcome ?? (isOnMainLine && ply === study.moves.length && game?.result);

  function status() {
    if (mark) return markName(mark, t);
    if (outcome) return t(`result.${outcome.winner ?? "draw"}`);
    return best ? outlook(best, turn, t) : toMove;
  }
  function note() {
    if (mark) return markText(mark, t);
    if (asked) return asked.text(t);
    const advice = best && t(`analysis.best.${turn}`, { move: moveName(best.move, t) });
    const said = sentences(
      isOnMainLine && game?.comments[ply],
      ending && endingText(ending, t),
      advice,
      best && reasonText(best, t),
    );
    return said || (study.isEngineHeld ? t("prompt.trying") : "");
  }
  const prompt = { text: study.remark ?? note, actions: asked?.actions };
  return statusLine(
    { side: mark?.side ?? (best?.trap_in ? "geese" : side), status: status(), prompt },
    t,
  );
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function buttons(study, t) {
  const { cursor, lesson, moves, app } = study;
  const { back, forward } = studyCommands(study);
  const first = back && (() => study.stepTo(0));
  // Where a line goes on from the game's last move, that move is a stop on the way.
  const isInGame = cursor.ply < moves.length && startsWith(movesOf(cursor.line), moves);
  const last = forward && (() => study.stepTo((isInGame ? moves : cursor.line).length));
  const mayPlay = lesson || !cursor.state.outcome;
  return html`
    ${iconButton({ id: "go-first", icon: "first", label: t("moves.first"), run: first })}
    ${iconButton({ id: "go-back", icon: "back", label: t("moves.back"), run: back })}
    ${iconButton({ id: "go-forward", icon: "forward", label: t("moves.forward"), run: forward })}
    ${iconButton({ id: "go-last", icon: "last", label: t("moves.last"), run: last })}
    ${button({
      id: "play-on",
      label: study.isLive && !lesson ? t("action.play-on") : t("action.from-here"),
      run: mayPlay && (() => study.playOn()),
    })}
    ${iconButton({ id: "more", icon: "more", label: t("action.more"), run: () => app.router.openSheet("more") })}`;
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function panel(study, t) {
  const { pane, review } = study;
  const panes = PANES.filter((name) => review || name !== "review");
  return html`<div class="panes" data-pane=${pane}>
    <div class="pane-row">
      ${choice({
        name: "pane",
        label: t("analysis.panes"),
        options: panes.map((value) => ({ value, label: t(`analysis.pane.${value}`) })),
        value: pane,
        onChange: (pane) => study.choosePane(pane),
      })}
      ${button({ id: "set-up", label: t("setup.open"), run: () => study.setUp() })}
    </div>
    ${pane === "moves" ? nothing : html`<div class="pane">${enginePane(study, t)}</div>`}
    ${treeView(study, t)}
  </div>`;
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function enginePane(study, t) {
  if (study.isEngineHeld) {
    const run = () => study.showEngine();
    return html`<div class="pane-head">
      <p>${t("analysis.held")}</p>
      ${button({ id: "show-engine", kind: "primary", label: t("analysis.show"), run })}
    </div>`;
  }
  const { pane, review } = study;
  return pane === "review" && review ? reviewView(study, review, t) : linesView(study, t);
}
