/** "Learn from your mistakes": the player looks for a better move at one of their marks. */

import { isAsGood, lineStartsBefore, resultOf } from "../../backend/review.js";
import { moveName } from "../../game/words.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { SwitchingBackend } from "../../backend/types.js" */
/** @import { Exercise, Miss, Task } from "../../exercise/types.js" */
/** @import { Action } from "../../types.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {Study} study shows the position before the marked move
 * @param {number} index among the player's own marks
 * @returns {Task}
 */
export function practiceTask(study, index) {
  const { app, rules, cursor, ownMarks } = study;
  const mark = ownMarks[index];
  const isLast = index === ownMarks.length - 1;
  const run = () => study.practise(isLast ? null : index + 1);
  /** @type {Action} */
  const next = { label: (t) => (isLast ? t("practice.done") : t("drill.next")), run };
  /** @type {Task["question"]} */
  const question = (t) => t(`practice.find.${mark.side}`, { move: moveName(mark.move, t) });
  return {
    exercise: exerciseAt(app.backend, { rules, position: cursor.node.position }, mark),
    title: (t) => t("action.review"),
    detail: (t) => t("practice.status", { number: index + 1, of: ownMarks.length }),
    question,
    reminder: () => question,
    mistake: mark.move,
    skip: { label: (t) => t("puzzles.skip"), run },
    ending: ([move]) => ({
      text: (t) => t("practice.right", { move: moveName(move, t) }),
      actions: [next],
    }),
  };
}

/**
 * @param {SwitchingBackend} backend
 * @param {Pick<Exercise, "rules" | "position">} before
 * @param {ReviewedMove} mark
 * @returns {Exercise}
 */
export function exerciseAt(backend, before, mark) {
  return {
    ...before,
    answer: () => mark.best ?? "",
    async judge(_played, move, signal) {
      if (move === mark.move) return wrong(mark);
      if (await isAsGood(backend, before, mark, move, { signal })) {
        return { kind: "right", reply: [], solved: true };
      }
      const { holds, fault } = await resultOf(backend, before, move, { signal });
      if (fault) return wrong(fault);
      return { kind: holds ? "aside" : "wrong", line: [], say: (t) => t("practice.wrong") };
    },
  };
}

/** @type {(fault: Pick<ReviewedMove, "why" | "line">) => Miss} A missed chance is not given away. */
const wrong = ({ why, line }) => ({
  kind: "wrong",
  line: lineStartsBefore({ why }) ? [] : (line ?? []),
  say: (t) => (why ? t(`why.${why}`) : t("practice.wrong")),
});
