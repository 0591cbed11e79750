/** Draws set-up. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { groundOf } from "../../game/moving.js";
import { SIDES } from "../../game/notation.js";
import { areInRange } from "../../game/rules.js";
import { rulesName } from "../../game/words.js";
import { boardScreen, statusLine } from "../../ui/boardScreen.js";
import { button, choice, fieldOf, iconButton } from "../../ui/controls.js";
import { rulesForm } from "../../ui/rulesForm.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { SetUp } from "./setUp.js" */

/**
 * @param {SetUp} setUp
 * @param {Board} board
 * @param {Translator} translator
 */
export function setUpView(setUp, board, translator) {
  const { t } = translator;
  const { draft, usual, complaint, canUndo, app } = setUp;
  const { pieces, turn, options } = draft;
  const { flipped } = app.storage.settings.values;
  const movable = pieces.fox ? [pieces.fox, ...pieces.geese] : pieces.geese;
  board.render({ pieces, ...groundOf(usual), movable, flipped, editing: true }, translator);
  const isValid = areInRange(options);
  const prompt = complaint ?? { text: () => t("setup.prompt") };
  const buttons = html`
    ${iconButton({ id: "undo", icon: "undo", label: t("action.undo"), run: canUndo && (() => setUp.undo()) })}
    ${button({ id: "setup-analyse", kind: "primary", label: t("setup.analyse"), run: isValid && (() => setUp.analyse()) })}
    ${button({ id: "setup-play", label: t("setup.play"), run: isValid && (() => setUp.play()) })}
    ${iconButton({ id: "leave", icon: "close", label: t("action.close"), run: () => setUp.leave() })}`;
  return boardScreen(
    {
      name: `analyse set-up ${complaint ? "refused" : ""}`,
      phase: "ready",
      heading: html`<span>${t("setup.status")}</span>`,
      state: null,
      board,
      message: statusLine({ side: turn, status: t(`status.turn.${turn}`), prompt }, t),
      buttons,
      panel: html`<div class="panes"><div class="pane">${fields(setUp, t)}</div></div>`,
    },
    t,
  );
}

/**
 * @param {SetUp} setUp
 * @param {Translate} t
 */
function fields(setUp, t) {
  const { draft, brush, usual, complaint } = setUp;
  const clear = () => setUp.arrange({ fox: null, geese: [] });
  const summary = html`${t("guide.link")}: <b>${rulesName(setUp.rules, t)}</b>`;
  return html`
    ${choice({
      name: "brush",
      label: t("setup.brush"),
      options: [
        { value: "goose", label: t("setup.goose"), figure: "geese" },
        { value: "fox", label: t("side.fox"), figure: "fox" },
        { value: "none", label: t("setup.remove") },
      ],
      value: brush,
      onChange: (brush) => setUp.choose(brush),
    })}
    ${choice({
      name: "turn",
      label: t("setup.turn"),
      options: SIDES.map((value) => ({ value, label: t(`side.${value}`) })),
      value: draft.turn,
      onChange: (turn) => setUp.arrange(draft.pieces, turn),
    })}
    <div class="buttons">
      ${button({ id: "setup-start", label: t("setup.start"), run: () => setUp.write(usual.position) })}
      ${button({ id: "setup-copy", label: t("setup.copy"), run: () => setUp.copySubject() })}
      ${button({ id: "setup-clear", label: t("setup.clear"), run: clear })}
    </div>
    <label class="field">
      <span>${t("setup.text")}</span>
      <input id="setup-text" class="code" .value=${live(draft.text)} aria-invalid=${complaint !== null}
        aria-describedby="note" autocomplete="off" autocapitalize="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => setUp.write(fieldOf(event).value)}>
    </label>
    ${rulesForm({ options: draft.options, onChange: (options) => setUp.setRules(options), summary }, t)}`;
}
