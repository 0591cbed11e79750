/** Draws a drill. */

import { html, nothing } from "lit-html";
import { boardView, EMPTY_BOARD } from "../game/moving.js";
import { stepOf } from "../game/notation.js";
import { boardScreen, statusLine } from "../ui/boardScreen.js";
import { answers, button, iconButton } from "../ui/controls.js";

/** @import { Board, BoardView } from "../board/board.js" */
/** @import { Translate, Translator } from "../translator.js" */
/** @import { Action, Phase } from "../types.js" */
/** @import { Drill } from "./drill.js" */

/** @type {Record<Drill["step"], Phase>} */
const PHASES = {
  loading: "loading",
  asking: "ready",
  answering: "waiting",
  wrong: "ready",
  aside: "ready",
  solved: "ready",
  failed: "failed",
};

/**
 * @param {Drill | null} drill null while there is no task yet
 * @param {{board: Board, leave: Action, flipped?: boolean, warning?: string | null}} frame a
 *   warning stands in place of the task's detail
 * @param {Translator} translator
 */
export function drillView(drill, { board, leave, flipped = false, warning }, translator) {
  const { t } = translator;
  // The last task stays on the board until the next has come.
  if (drill?.shown || !board.element.isConnected) {
    board.render({ ...boardOf(drill), flipped }, translator);
  }
  return boardScreen(
    {
      name: `drill ${drill?.step ?? ""}`,
      phase: PHASES[drill?.step ?? "loading"],
      heading: html`<span><span id="task">${drill?.task.title(t) ?? t("learn.title")}</span>
        <small id="standing">${warning ?? drill?.task.detail(t)}</small></span>`,
      state: drill?.shown?.state ?? null,
      board,
      message: message(drill, t),
      buttons: buttons(drill, leave, t),
    },
    t,
  );
}

/** @type {(drill: Drill | null) => BoardView} */
function boardOf(drill) {
  if (!drill?.shown) return EMPTY_BOARD;
  const { shown, step, side, hint, marked, task } = drill;
  const arrow = hint?.isShown && stepOf(hint.move);
  const mistake = drill.isAtStart && task.mistake && stepOf(task.mistake);
  return {
    ...boardView(shown.state, shown.moves, step === "asking" ? side : null),
    threatened: [],
    marked,
    arrows: arrow ? [arrow] : [],
    verdicts: mistake ? [{ ...mistake, value: "loss", exact: false }] : [],
  };
}

/** @type {(drill: Drill | null, t: Translate) => unknown} */
function message(drill, t) {
  if (!drill) return statusLine({ side: "geese", status: t("puzzles.loading") }, t);
  const prompt = { text: () => drill.text(t) };
  return statusLine({ side: drill.side, status: drill.status(t), prompt }, t);
}

/** @type {(drill: Drill | null, leave: Action, t: Translate) => unknown} */
function buttons(drill, leave, t) {
  const { step, actions = [], task, commands } = drill ?? {};
  // A new label, so that a double tap does not pay for a hint.
  const hint = drill?.hintCost ? t("drill.take-hint") : t("action.hint");
  const skip = actions.length === 0 && task?.skip;
  return html`
    ${iconButton({ id: "leave", icon: "back", label: leave.label(t), run: leave.run })}
    ${step === "solved" ? nothing : button({ id: "hint", icon: "hint", label: hint, run: commands?.hint })}
    ${skip ? button({ id: "skip", label: skip.label(t), run: step === "asking" && skip.run }) : nothing}
    ${answers(actions, t)}`;
}
