/** The board and the lines around it, drawn from the active mode's scene. */

import { drawFigure } from "../board/art.js";
import { Board } from "../board/board.js";
import { html, whenChanged } from "../dom.js";
import { captureCount, dotted, quietText, rulesName } from "../game/words.js";
import { all, byId, enable, onClick, showText } from "./elements.js";

/** @import { Action, Command, Note } from "../modes/types.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Computing } from "./computing.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Settings} parts.settings
 * @param {Computing} parts.computing
 * @param {() => unknown} parts.retry
 * @param {() => boolean} parts.marksThreats
 */
export function mountStatus({ screen, stage, settings, computing, retry, marksThreats }) {
  const board = new Board(byId("board"), {
    onMove: (from, to) => stage.mode.onMove(from, to),
    onTap: (point) => stage.mode.onTap(point),
  });
  const commandButtons = all("[data-command]");
  const commandOf = (/** @type {HTMLElement} */ button) =>
    /** @type {Command} */ (button.dataset.command);
  const answerButtons = all("[data-answer]");

  /** @returns {Note | null | undefined} */
  function currentNote() {
    const { phase, note } = stage.mode.scene();
    if (phase !== "failed") return note;
    const { mode } = computing.backend;
    /** @type {Action[]} */
    const actions = [{ label: (t) => t("action.retry"), run: retry }];
    if (computing.hasServer && mode === "device") {
      actions.push({ label: (t) => t("action.use-server"), run: () => computing.choose("server") });
    }
    return { text: (t) => t(`prompt.failed.${mode}`), actions };
  }

  for (const button of commandButtons) onClick(button, () => stage.run(commandOf(button)));
  for (const [index, button] of answerButtons.entries()) {
    onClick(button, () => currentNote()?.actions?.[index]?.run());
  }
  onClick("note-cancel", () => currentNote()?.cancel?.());

  const drawPortrait = whenChanged((/** @type {string} */ side) => {
    byId("portrait").replaceChildren(drawFigure(side === "fox" ? "fox" : "goose"));
  });
  const drawPips = whenChanged((/** @type {number} */ taken, /** @type {number} */ needed) => {
    const pips = Array.from({ length: needed }, (_, n) =>
      html("i", { class: n < taken ? "taken" : "" }),
    );
    byId("pips").replaceChildren(...pips);
  });
  const drawQuestion = whenChanged((/** @type {boolean} */ asking) => {
    byId("note-cancel").hidden = !asking;
    // Not on the answer, which a second Enter would then give.
    if (asking) byId("note-cancel").focus();
  });

  screen.onDraw((translator) => {
    const { t } = translator;
    const { flipped } = settings.values;
    const scene = stage.mode.scene();
    const { state } = scene;
    const note = currentNote();
    const threatened = marksThreats() ? scene.board.threatened : [];
    board.render({ flipped, ...scene.board, threatened }, translator);
    byId("game").dataset.phase = scene.phase;
    byId("game").classList.toggle("over", scene.over ?? false);
    showText("status", scene.status(t));
    drawPortrait(scene.side);

    showText("note", note?.text(t));
    for (const [index, button] of answerButtons.entries()) {
      showText(button.id, note?.actions?.[index]?.label(t));
    }
    answerButtons[0].classList.toggle("accent", note?.isUrging ?? true);
    drawQuestion(note?.cancel !== undefined);
    for (const button of commandButtons) {
      enable(button.id, Boolean(scene.commands[commandOf(button)]));
    }

    const variant = state && state.rules !== "classic" && rulesName(state.rules, t);
    showText("standing", dotted(variant, scene.standing?.(t)));
    byId("counters").hidden = !state;
    if (!state) return;
    const { taken, captures } = captureCount(state);
    drawPips(taken, captures);
    showText("captured", t("status.captured", { taken, captures }));
    showText("quiet", quietText(state, t));
  });
  return board;
}
