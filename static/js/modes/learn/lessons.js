/** A lesson as a run of tasks. */

import { sentences } from "../../game/words.js";
import { LESSONS } from "../../learn/lessons/index.js";

/** @import { Progress } from "../../storage/progress.js" */
/** @import { Action } from "../types.js" */
/** @import { Task } from "./drill.js" */

/** @typedef {typeof LESSONS[number]} Lesson */

export class Lessons {
  #progress;
  #pose;
  #onPlay;

  /**
   * @param {Progress} progress
   * @param {(task: Task) => unknown} pose
   * @param {() => unknown} onPlay
   */
  constructor(progress, pose, onPlay) {
    this.#progress = progress;
    this.#pose = pose;
    this.#onPlay = onPlay;
  }

  /** @param {Lesson} [after] the search begins there, and goes round */
  firstUndone(after) {
    const index = after ? LESSONS.indexOf(after) + 1 : 0;
    return [...LESSONS.slice(index), ...LESSONS].find(({ id }) => !this.#progress.hasLearnt(id));
  }

  /**
   * @param {Lesson} lesson
   * @returns {Task}
   */
  task(lesson, index = 0) {
    const { id, title, moral, steps } = lesson;
    const step = steps[index];
    return {
      exercise: step,
      title: (t) => t(title),
      question: (t) => t(step.say),
      reminder: (t) => t(step.say),
      standing: (t) => t("lessons.step", { number: index + 1, of: steps.length }),
      address: `#lesson=${id}`,
      points: step.points,
      onSolved: () => {
        if (index + 1 < steps.length) {
          const run = () => this.#pose(this.task(lesson, index + 1));
          return { text: () => "", actions: [{ label: (t) => t("practice.next"), run }] };
        }
        this.#progress.finishLesson(id);
        const next = this.firstUndone(lesson);
        /** @type {Action[]} */
        const onward = next
          ? [{ label: (t) => t("lessons.next"), run: () => this.#pose(this.task(next)) }]
          : [];
        return {
          text: (t) => sentences(t(moral), !next && t("lessons.all-done")),
          actions: [...onward, { label: (t) => t("lessons.play"), run: this.#onPlay }],
        };
      },
    };
  }
}
