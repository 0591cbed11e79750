/** What the screens under Learn have in common: one task at a time, on one board. */

import { Drill } from "../../exercise/drill.js";
import { drillView } from "../../exercise/drillView.js";
import { createBoard } from "../../ui/boardScreen.js";
import { troubleView } from "../../ui/trouble.js";

/** @import { Found, Task } from "../../exercise/types.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { Action, Prompt } from "../../types.js" */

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
  /** @type {Action} */
  #toMenu = { label: (t) => t("learn.menu"), run: () => this.app.router.go("#learn") };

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
   * @param {{found?: Found}} memo
   */
  pose(task, address, memo) {
    this.app.router.rewrite({ address, memo });
    this.trouble = null;
    this.#drill?.stop();
    this.#drill = new Drill(this.app, task, memo.found, (found) => this.note({ found }));
    this.#drill.start();
  }

  /** @param {object} changes to the memo */
  note(changes) {
    const { router } = this.app;
    router.rewrite({ memo: { ...router.route.memo, ...changes } });
  }

  /** @param {Prompt} [trouble] by default, that the address names nothing */
  giveUp(trouble = { text: (t) => t("learn.unknown") }) {
    this.trouble = { actions: [this.#toMenu], ...trouble };
    this.app.page.speak(trouble.text);
  }

  commands() {
    return this.#drill?.commands ?? {};
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    if (this.trouble) return troubleView(this.trouble, t);
    const warning = this.app.storage.isSaved ? null : t("unsaved");
    // Never flipped, since the lessons speak of up and down.
    return drillView(this.#drill, { board: this.#board, leave: this.#toMenu, warning }, translator);
  }
}
