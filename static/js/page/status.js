/** The lines around the board: whose turn it is, the counters, and what the player can do next. */

import { drawFigure } from "../board/art.js";
import { html, whenChanged } from "../dom.js";
import { inChain } from "../game/notation.js";
import { captureCount, endingText, moveText, quietText, statusText } from "../game/present.js";
import { byId, onClick, showText } from "./elements.js";
import { playFrom } from "./recent.js";

/** @import { App } from "./app.js" */
/** @typedef {NonNullable<App["note"]>} Note */

/** @param {App} app */
export function mountStatus(app) {
  const { session, t } = app;
  /** How far the computer looked, while its move is the last. @type {number | null} */
  let depth = null;
  /** @type {Note | null} */
  let prompt = null;
  let remarked = "";

  session.subscribe((event) => {
    const now = `${session.game.id} ${session.ply} ${session.game.ending?.reason}`;
    if (event.type === "move") depth = event.depth;
    // An open question is not swept away by the computer's move, unless that ends the game.
    const computerMoved = event.type === "move" && depth !== null && !session.outcome;
    if (now !== remarked && !(computerMoved && app.note?.action)) app.note = null;
    remarked = now;
    if (event.type === "open" || event.type === "undo" || event.type === "redo") depth = null;
    if (event.type === "level-lost") app.notices.show((t) => t("notice.level"));
  });
  onClick("note-action", () => prompt?.action?.run());
  onClick("note-answer", () => app.note?.action?.run());

  const drawPortrait = whenChanged((/** @type {string} */ side) => {
    byId("portrait").replaceChildren(drawFigure(side === "fox" ? "fox" : "goose"));
  });
  const drawPips = whenChanged((/** @type {number} */ taken, /** @type {number} */ needed) => {
    const pips = Array.from({ length: needed }, (_, n) =>
      html("i", { class: n < taken ? "taken" : "" }),
    );
    byId("pips").replaceChildren(...pips);
  });

  app.onRender(() => {
    const { state, phase, outcome, browsing } = session;
    const editing = app.tool === "setup";
    prompt = promptFor(app, depth);
    const note = phase === "failed" ? null : app.note;
    byId("game").dataset.phase = phase;
    byId("game").classList.toggle("over", outcome !== null && !browsing && !editing);
    showText("status", editing ? t("setup.status") : statusText(session, t));
    showText("note", (note ?? prompt)?.phrase(t));
    showText("note-answer", note?.action?.label(t));
    // There is seldom room for two buttons, but the way out of a chain must always show.
    const crowded = note?.action && !state?.legal_moves.includes("stop");
    showText("note-action", crowded ? null : prompt?.action?.label(t));
    if (!state) return;

    drawPortrait((!browsing && outcome?.winner) || state.turn);
    const { taken, captures } = captureCount(state);
    drawPips(taken, captures);
    showText("captured", t("status.captured", { taken, captures }));
    showText("quiet", quietText(state, t));
  });
}

/**
 * What there is to say and do when nothing has been remarked.
 * @param {App} app
 * @param {number | null} depth
 * @returns {Note | null}
 */
function promptFor(app, depth) {
  const { session } = app;
  const { state, game, outcome } = session;
  if (session.phase === "failed") {
    return {
      phrase: (t) => t(`prompt.failed.${app.backend.mode}`),
      action: { label: (t) => t("action.retry"), run: () => app.retry() },
    };
  }
  if (!state) return null;
  if (app.tool === "setup") return { phrase: (t) => t("setup.prompt") };
  if (session.browsing) {
    const { ply } = session;
    return {
      phrase: (t) => game.comments[ply] ?? t("prompt.browsing"),
      action: { label: (t) => t("action.from-here"), run: () => playFrom(app, ply) },
    };
  }
  if (outcome) {
    const review = { label: (/** @type {App["t"]} */ t) => t("action.review"), run: startReview };
    return {
      phrase: (t) => endingText(outcome, t),
      action: game.moves.length > 0 && app.tool !== "analysis" ? review : undefined,
    };
  }
  if (session.canPlay && inChain(state.position)) {
    return state.legal_moves.includes("stop")
      ? {
          phrase: (t) => t("prompt.chain"),
          action: { label: (t) => t("action.stop"), run: () => session.play("stop") },
        }
      : { phrase: (t) => t("prompt.chain-forced") };
  }
  if (session.canPlay && state.stalled) {
    return {
      phrase: (t) => t("prompt.stalled"),
      action: { label: (t) => t("action.end-drawn"), run: () => session.agreeDraw() },
    };
  }
  const move = game.moves.at(-1);
  const last = move && session.line?.played(session.ply, move);
  // A beginner who has the fox is told how to start, though the geese have moved.
  if (!last || (!session.canUndo && game.opponent === "easy")) {
    return session.canPlay ? { phrase: (t) => t(`prompt.begin.${state.turn}`) } : null;
  }
  const looked = (/** @type {App["t"]} */ t) =>
    depth && game.opponent === "hard" && session.canPlay ? t("prompt.depth", { count: depth }) : "";
  return { phrase: (t) => `${moveText(last, t)} ${looked(t)}`.trim() };

  function startReview() {
    app.openTool("analysis");
    byId("review-start").click();
  }
}
