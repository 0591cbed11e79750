/** `#lesson=ID`: a lesson, step by step. */

import { addressOf, readAddress } from "../../../address.js";
import { sentences } from "../../../game/words.js";
import { DrillScreen } from "../drillScreen.js";
import { MODEL_GAME } from "../plan/course.js";
import { firstUndone, LESSONS } from "./lessons.js";

/** @import { Found, Task } from "../../../exercise/types.js" */
/** @import { Route } from "../../../shell/router.js" */
/** @import { App } from "../../../shell/types.js" */
/** @import { Action, Phrase } from "../../../types.js" */
/** @import { Lesson } from "./lessons.js" */

export class LessonScreen extends DrillScreen {
  /** @type {Set<string>} */
  #learnt = new Set();

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, { address, memo }, signal) {
    super(app, signal);
    const lesson = LESSONS.find(({ id }) => id === readAddress(address).id);
    if (lesson) this.#open(lesson, lesson.steps[memo?.step] ? memo : { step: 0 });
    else this.giveUp();
    app.storage.subscribe(() => this.#readProgress(), signal);
    this.#readProgress();
  }

  async #readProgress() {
    for (const id of await this.app.storage.progress.learnt()) this.#learnt.add(id);
    this.app.page.redraw();
  }

  /**
   * @param {Lesson} lesson
   * @param {{step: number, found?: Found}} memo
   */
  #open(lesson, memo) {
    const { id, title, steps } = lesson;
    const exercise = steps[memo.step];
    const number = memo.step + 1;
    const isLast = number === steps.length;
    /** @type {Action} */
    const next = { label: (t) => t("drill.next"), run: () => this.#open(lesson, { step: number }) };
    /** @type {Phrase} */
    const done = (t) => t(/** @type {string} */ (`${exercise.say}.done`));
    /** @type {Task} */
    const task = {
      exercise,
      title: (t) => t(title),
      detail: (t) => t("lessons.step", { number, of: steps.length }),
      question: (t) => t(exercise.say),
      reminder: exercise.reminder,
      points: exercise.points,
      onSolved: () => isLast && this.#finish(id),
      ending: () => (isLast ? this.#ending(lesson, done) : { text: done, actions: [next] }),
    };
    this.pose(task, addressOf("lesson", id), memo);
  }

  /** @param {string} id */
  async #finish(id) {
    this.#learnt.add(id);
    await this.app.storage.progress.finishLesson(id);
    this.app.page.redraw(); // It may not have been saved.
  }

  /** @type {(lesson: Lesson, done: Phrase) => ReturnType<Task["ending"]>} */
  #ending(lesson, done) {
    const next = firstUndone(this.#learnt, lesson);
    /** @type {Action[]} */
    const actions = [{ label: (t) => t("lessons.play"), run: () => this.app.router.go("") }];
    actions.unshift(
      next
        ? { label: (t) => t("lessons.next"), run: () => this.#open(next, { step: 0 }) }
        : { label: (t) => t("plan.title"), run: () => this.app.router.go(MODEL_GAME.address) },
    );
    /** @type {Phrase} */
    const text = (t) => sentences(done(t), t(lesson.moral), !next && t("lessons.all-done"));
    return { text, actions };
  }
}
