/** Draws the live analysis: a bar for who is ahead, the depth, and every move with its line. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { otherSide } from "../../game/notation.js";
import { geeseMoves } from "../../game/par.js";
import { childOf } from "../../game/tree.js";
import { dotted, moveName, reasonText, sentences } from "../../game/words.js";
import { button, unbroken } from "../../ui/controls.js";

/** @import { MoveAnalysis, Side } from "../../backend/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Study } from "./study.js" */

const SIGNS = { win: "+", draw: "=", loss: "−" };
const MOVES_SHOWN = 6;
/** So many moves are drawn on the board, and listed until the player asks for all. */
export const BEST_FEW = 4;
/** An estimate of this size fills three quarters of what an estimate can. */
const SCORE_SCALE = 600;

/**
 * @param {Study} study
 * @param {Translate} t
 */
export function linesView(study, t) {
  const { analysis, cursor } = study;
  const { reply, phase } = analysis;
  const { outcome, turn } = cursor.state;
  if (outcome) return html`<p id="analysis-summary" class="aside">${t("analysis.over")}</p>`;
  const moves = reply?.moves ?? [];
  const depth = reply ? t("analysis.depth", { depth: reply.depth }) : t("analysis.asking");
  const share = moves[0] ? geeseShare(moves[0], turn) : 0.5;
  const certainty = moves.every(({ exact }) => exact) ? "exact" : "estimate";
  const legend = [t(`analysis.for.${turn}`), t(`analysis.${certainty}`), t("analysis.order")];
  /** @type {(verdict: MoveAnalysis, rank: number) => boolean} */
  const isFolded = ({ move }, rank) =>
    !study.showsAllMoves && rank >= BEST_FEW && move !== study.playedHere;
  // The rows outlive each depth, so that a press or the focus is not lost to the next.
  const rows = repeat(
    moves,
    ({ move }) => move,
    (verdict, rank) =>
      html`<li ?hidden=${isFolded(verdict, rank)}>${row(study, verdict, moves, t)}</li>`,
  );
  const count = moves.filter(isFolded).length;
  const unfold = {
    id: "all-moves",
    label: t("analysis.all", { count }),
    run: () => study.unfold(),
  };
  return html`<div class="pane-head">
      <div>
        <p id="depth">${phase === "failed" ? t("analysis.failed") : depth}</p>
        <div id="balance" class=${phase} .style=${`--geese: ${share}`}></div>
      </div>
      ${button({ id: "analysis-control", ...control(study, t) })}
    </div>
    <ol id="verdicts">${rows}</ol>
    ${count > 0 ? button(unfold) : nothing}
    ${reply ? html`<p id="analysis-summary" class="aside">${sentences(...legend)}</p>` : nothing}`;
}

/**
 * Who stands better, or how near the trap is.
 * @param {MoveAnalysis} best
 * @param {Side} turn
 * @param {Translate} t
 */
export function outlook(best, turn, t) {
  const { value, exact, trap_in } = best;
  if (trap_in) return trapText(best, "geese", t);
  const leader = { win: turn, draw: null, loss: otherSide(turn) }[value];
  return t(`outlook.${exact ? "exact" : "estimate"}.${leader ?? "draw"}`);
}

/** @type {(verdict: MoveAnalysis, side: Side, t: Translate) => string} */
const trapText = ({ trap_in, trap_exact }, side, t) =>
  t(`trap.${trap_exact ? "exact" : "estimate"}.${side}`, { moves: geeseMoves(trap_in ?? 0) });

/**
 * From 0 to 1. Only a certain win fills the bar.
 * @param {MoveAnalysis} best
 * @param {Side} turn
 */
function geeseShare({ score, value, exact }, turn) {
  const lead = exact ? { win: 1, draw: 0, loss: -1 }[value] : 0.9 * Math.tanh(score / SCORE_SCALE);
  return (1 + (turn === "geese" ? lead : -lead)) / 2;
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function control(study, t) {
  const { analysis } = study;
  if (analysis.phase === "failed") return { label: t("action.retry"), run: () => study.retry() };
  if (analysis.phase === "running")
    return { label: t("analysis.stop"), run: () => analysis.stop() };
  return { label: t("analysis.deeper"), run: analysis.canDeepen && (() => analysis.deepen()) };
}

/**
 * @param {Study} study
 * @param {MoveAnalysis} verdict
 * @param {MoveAnalysis[]} moves
 * @param {Translate} t
 */
function row(study, verdict, moves, t) {
  const { move, value, exact, win_in, trap_in, pv } = verdict;
  const { node, state } = study.cursor;
  const isPlayed = study.playedHere === move;
  const known = isPlayed ? t("analysis.played") : childOf(node, move) && t("analysis.tried");
  const proved = win_in !== null && t("pace.proved", { count: Math.ceil(Math.abs(win_in) / 2) });
  const certainty = exact ? "exact" : "estimate";
  const worth = trap_in
    ? trapText(verdict, state.turn, t)
    : dotted(t(`value.${certainty}.${value}`), proved);
  const shown = pv.slice(0, MOVES_SHOWN);
  // The tail of a line that is not proved is guesswork, and would crowd the tree.
  const line = proved ? pv : shown;
  const names = shown.slice(1).map((next) => moveName(next, t));
  return html`<button type="button" class=${certainty} data-move=${move} data-value=${value}
    @click=${() => study.tryLine(line)}>
    <i aria-hidden="true">${SIGNS[value]}</i>
    <b>${moveName(move, t)}</b>
    <span>${worth}</span>
    <small>${sentences(known, paceText(verdict, moves, t), reasonText(verdict, t))}</small>
    <small class="line">${unbroken(sentences(...names, line.length > shown.length && "…"))}</small>
  </button>`;
}

/**
 * Where there is no distance, how soon a move wins or how long it lasts beside the others.
 * @param {MoveAnalysis} verdict
 * @param {MoveAnalysis[]} moves best first
 * @param {Translate} t
 */
function paceText({ value, score, win_in, trap_in }, moves, t) {
  if (value === "draw" || win_in || trap_in) return "";
  const scores = moves.filter((other) => other.value === value).map((other) => other.score);
  if (scores[0] === scores.at(-1)) return "";
  if (score === scores[0]) return t(`pace.${value}.best`);
  return score === scores.at(-1) ? t(`pace.${value}.worst`) : t(`pace.${value}.between`);
}
