/** The live analysis: a bar for who is ahead, the depth, and every move with its line. */

import { html, whenChanged } from "../../dom.js";
import { otherSide } from "../../game/notation.js";
import { dotted, moveName, reasonText, sentences } from "../../game/words.js";
import { byId, onClick, showText } from "../elements.js";

/** @import { MoveAnalysis, Side } from "../../backend/types.js" */
/** @import { Study } from "../../modes/study/study.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

const SIGNS = { win: "+", draw: "=", loss: "−" };
const MOVES_SHOWN = 6;
/** An estimate of this size fills three quarters of what an estimate can. */
const SCORE_SCALE = 600;

/** @param {{screen: PageScreen, stage: Stage, study: Study}} parts */
export function mountLines({ screen, stage, study }) {
  const { analysis } = study;
  const list = byId("verdicts");
  onClick("analysis-control", () => {
    if (study.failed) study.retry();
    else if (analysis.phase === "running") analysis.stop();
    else analysis.deepen();
  });

  /** The buttons outlive each depth, so that a press or the focus is not lost to the next. */
  const rowFor = (/** @type {string} */ move) =>
    list.querySelector(`[data-move="${move}"]`)?.parentElement ??
    html(
      "li",
      {},
      onClick(html("button", { "data-move": move }), () => tryLine(move)),
    );

  /** @param {string} move */
  function tryLine(move) {
    study.try(analysis.reply?.moves.find((other) => other.move === move)?.pv ?? [move]);
    byId("stepper").scrollIntoView({ block: "nearest" });
  }

  const drawList = whenChanged(
    (
      /** @type {MoveAnalysis[]} */ moves,
      /** @type {string | undefined} */ played,
      /** @type {string[]} */ tried,
      /** @type {Translator} */ { t },
    ) => {
      const rows = moves.map((verdict) => {
        const { move } = verdict;
        const row = rowFor(move);
        const isTried = tried.includes(move) && t("analysis.tried");
        const known = move === played ? t("analysis.played") : isTried;
        fillRow(/** @type {HTMLElement} */ (row.firstElementChild), verdict, moves, known, t);
        return row;
      });
      if (
        rows.length === list.children.length &&
        rows.every((row, n) => row === list.children[n])
      ) {
        return;
      }
      const focused = /** @type {HTMLElement | null} */ (list.querySelector(":focus"));
      list.replaceChildren(...rows);
      focused?.focus({ preventScroll: true });
    },
  );

  screen.onDraw((translator) => {
    if (stage.mode !== study) return;
    const { t } = translator;
    const { reply } = analysis;
    const { state, tree, subject } = study;
    const played = tree.isOnMainLine ? subject.moves[study.tree.ply] : undefined;
    drawList(reply?.moves ?? [], played, [...tree.cursor.children.keys()], translator);
    showText("analysis-summary", summary(study, t));
    showText("analysis-control", controlLabel(study, t));
    byId("outlook").hidden = state.outcome !== null;
    byId("outlook").dataset.phase = analysis.phase;
    const [best] = reply?.moves ?? [];
    const depth = reply && t("analysis.depth", { depth: reply.depth });
    byId("outlook-text").textContent = dotted(best && outlook(best, state.turn, t), depth);
    // The bar keeps its length until the next position has a value.
    if (best) byId("balance").style.setProperty("--geese", `${geeseShare(best, state.turn)}`);
  });
}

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
 * @param {MoveAnalysis} best
 * @param {Side} turn
 * @param {Translate} t
 */
function outlook({ value, exact }, turn, t) {
  const leader = { win: turn, draw: null, loss: otherSide(turn) }[value];
  return t(`outlook.${exact ? "exact" : "estimate"}.${leader ?? "draw"}`);
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function controlLabel({ analysis, failed }, t) {
  if (failed) return t("action.retry");
  if (analysis.phase === "running") return t("analysis.stop");
  return analysis.canDeepen ? t("analysis.deeper") : null;
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function summary({ state, analysis: { reply, canDeepen }, failed }, t) {
  if (state.outcome) return t("analysis.over");
  if (failed) return t("analysis.failed");
  if (!reply) return canDeepen ? "" : t("analysis.asking");
  const certainty = reply.moves.every(({ exact }) => exact) ? "exact" : "estimate";
  return sentences(
    t(`analysis.for.${state.turn}`),
    t(`analysis.${certainty}`),
    t("analysis.order"),
  );
}

/**
 * Where no distance is proved, how soon a move wins or how long it lasts beside the others.
 * @param {MoveAnalysis} verdict
 * @param {MoveAnalysis[]} moves best first
 * @param {Translate} t
 */
function paceText({ value, score, win_in }, moves, t) {
  if (value === "draw" || win_in !== null) return "";
  const scores = moves.filter((other) => other.value === value).map((other) => other.score);
  if (scores[0] === scores.at(-1)) return "";
  if (score === scores[0]) return t(`pace.${value}.best`);
  return score === scores.at(-1) ? t(`pace.${value}.worst`) : t(`pace.${value}.between`);
}

/**
 * @param {HTMLElement} button
 * @param {MoveAnalysis} verdict
 * @param {MoveAnalysis[]} moves
 * @param {string | false} known says that the move has been played or tried
 * @param {Translate} t
 */
function fillRow(button, verdict, moves, known, t) {
  const { move, value, exact, win_in, pv } = verdict;
  const proved = win_in !== null && t("pace.proved", { count: Math.ceil(Math.abs(win_in) / 2) });
  const certainty = exact ? "exact" : "estimate";
  const line = pv.slice(1, MOVES_SHOWN).map((next) => moveName(next, t));
  button.className = certainty;
  button.dataset.value = value;
  button.replaceChildren(
    html("i", { "aria-hidden": "true" }, SIGNS[value]),
    html("b", {}, moveName(move, t)),
    html("span", {}, dotted(t(`value.${certainty}.${value}`), proved)),
    html("small", {}, sentences(known, paceText(verdict, moves, t), reasonText(verdict, t))),
    html("small", { class: "line" }, sentences(...line, pv.length > MOVES_SHOWN && "…")),
  );
}
