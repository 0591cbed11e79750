/** What the screens of a lesson and of a puzzle have in common: one task at a time, on one board. */

import { html, nothing } from "lit-html";
import { boardView, EMPTY_BOARD } from "../../game/moving.js";
import { stepOf } from "../../game/notation.js";
import { boardScreen, createBoard, statusLine } from "../../ui/boardScreen.js";
import { answers, button, iconButton } from "../../ui/controls.js";
import { troubleView } from "../../ui/trouble.js";
import { Drill } from "./drill.js";

/** @import { BoardView } from "../../board/board.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { Phase, Prompt } from "../../types.js" */
/** @import { Task } from "./types.js" */

/** @type {Record<Drill["step"], Phase>} */
const PHASES = {
  loading: "loading",
  asking: "ready",
  answering: "waiting",
  refuted: "ready",
  solved: "ready",
  failed: "failed",
};

/** @implements {Screen} */
export class DrillScreen {
  /** Why there is no task to show. @type {Prompt | null} */
  trouble = null;
  /** @type {Drill | null} */
  #drill = null;
  #board = createBoard({
    onMove: (from, to) => this.#drill?.onMove(from, to),
    onTap: (point) => this.#drill?.onTap(point),
  });

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#drill?.stop());
  }

  get title() {
    return this.#drill?.task.title;
  }

  get rules() {
    return this.#drill?.task.exercise.rules;
  }

  /**
   * Puts a task on the board. The history keeps the memo and the right moves, for a reload.
   * @param {Task} task
   * @param {string} address
   * @param {{found?: string[]}} memo
   */
  pose(task, address, memo) {
    this.app.router.rewrite({ address, memo });
    this.trouble = null;
    this.#drill?.stop();
    this.#drill = new Drill(this.app, task, memo.found ?? [], (found) => this.note({ found }));
    this.#drill.start();
  }

  /** @param {object} changes to the memo */
  note(changes) {
    const { router } = this.app;
    router.rewrite({ memo: { ...router.route.memo, ...changes } });
  }

  /** @param {Prompt} [trouble] by default, that the address names nothing */
  giveUp(trouble = { text: (t) => t("learn.unknown") }) {
    const { router, page } = this.app;
    /** @type {NonNullable<Prompt["actions"]>} */
    const toMenu = [{ label: (t) => t("learn.menu"), run: () => router.go("#learn") }];
    this.trouble = { actions: toMenu, ...trouble };
    page.speak(trouble.text);
  }

  commands() {
    const drill = this.#drill;
    const isRefuted = drill?.step === "refuted";
    return {
      undo: isRefuted && (() => drill.resume()),
      hint: (isRefuted || drill?.step === "asking") && (() => drill.showHint()),
    };
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    if (this.trouble) return troubleView(this.trouble, t);
    const drill = this.#drill;
    const board = this.#board;
    // The last task stays on the board until the next has come.
    if (drill?.shown || !board.element.isConnected) board.render(boardOf(drill), translator);
    const detail = this.app.storage.isSaved ? drill?.task.detail(t) : t("unsaved");
    return boardScreen(
      {
        name: `drill ${drill?.step ?? ""}`,
        phase: PHASES[drill?.step ?? "loading"],
        heading: html`<span><span id="task">${drill?.task.title(t) ?? t("learn.title")}</span>
          <small id="standing">${detail}</small></span>`,
        state: drill?.shown?.state ?? null,
        board,
        message: message(drill, t),
        buttons: this.#buttons(t),
      },
      t,
    );
  }

  /** @param {Translate} t */
  #buttons(t) {
    const { step, actions = [], task } = this.#drill ?? {};
    const { hint } = this.commands();
    const toMenu = () => this.app.router.go("#learn");
    const skip = task?.skip;
    const mayPass = step === "asking" && skip?.run;
    return html`
      ${iconButton({ id: "to-learn", icon: "back", label: t("learn.menu"), run: toMenu })}
      ${step === "solved" ? nothing : button({ id: "hint", icon: "hint", label: t("action.hint"), run: hint })}
      ${skip && actions.length === 0 ? button({ id: "skip", label: skip.label(t), run: mayPass }) : nothing}
      ${answers(actions, t)}`;
  }
}

/**
 * @param {Drill | null} drill
 * @returns {BoardView}
 */
function boardOf(drill) {
  if (!drill?.shown) return EMPTY_BOARD;
  const { shown, step, side, hint, marked } = drill;
  const arrow = hint?.isShown && stepOf(hint.move);
  return {
    ...boardView(shown.state, shown.moves, step === "asking" ? side : null),
    threatened: [],
    flipped: false, // The lessons speak of up and down.
    marked,
    arrows: arrow ? [arrow] : [],
  };
}

/**
 * @param {Drill | null} drill
 * @param {Translate} t
 */
function message(drill, t) {
  if (!drill) return statusLine({ side: "geese", status: t("puzzles.loading") }, t);
  const { side, step } = drill;
  const isJudged = step === "solved" || step === "refuted";
  const status = isJudged ? t(`drill.${step}`) : t(`status.turn.${side}`);
  return statusLine({ side, status, prompt: { text: (t) => drill.text(t) } }, t);
}
