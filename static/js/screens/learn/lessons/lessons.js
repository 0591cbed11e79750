/** The lessons. tools/lessons has judged every move beforehand, so they need no engine. */

import { sentences } from "../../../game/words.js";
import stored from "./lessons.json";

/** @import { Exercise, Miss, Task, Verdict } from "../../../exercise/types.js" */

/**
 * Every text is a key of static/locales/lessons.
 * @typedef {object} Lesson
 * @property {string} id never changes, since progress is stored by it
 * @property {"start" | "geese" | "fox" | "variants"} group
 * @property {string} title
 * @property {string} moral shown at the end
 * @property {Step[]} steps
 *
 * @typedef {Exercise & Pick<Task, "points" | "reminder"> & { say: string }} Step
 */

/**
 * lessons.json, in which a list of moves or points is one text with spaces.
 * @typedef {{ id: string, group: Lesson["group"], steps: StoredStep[] }} StoredLesson
 *
 * @typedef {object} StoredStep as in tools/lessons/syllabus.toml
 * @property {string} rules
 * @property {string} position
 * @property {string} goal
 * @property {string} points
 * @property {boolean} prompts
 * @property {Turn} turn
 *
 * @typedef {object} Turn the verdicts at one move of the learner
 * @property {Record<string, { reply?: string, next?: Turn }>} right
 * @property {{ kind: Miss["kind"], why: string, line?: string, say?: string, moves?: string }[]} wrong
 *   the last lists no moves, and answers all that are left
 */

/** @type {(text?: string) => string[]} */
const split = (text) => (text ? text.split(" ") : []);

/** @type {(turn: Turn, played: string[]) => Turn} */
function turnAfter(turn, [move, ...rest]) {
  if (!move) return turn;
  const { reply, next } = turn.right[move] ?? {};
  if (!next) throw new RangeError(`the step does not go on after ${move}`);
  return turnAfter(next, rest.slice(split(reply).length));
}

/** @type {(turn: Turn) => number} All right lines from a turn are equally long. */
function movesLeft({ right }) {
  const [{ next }] = Object.values(right);
  return next ? 1 + movesLeft(next) : 1;
}

/** @type {(step: StoredStep, key: string) => Step} */
function readStep({ rules, position, goal, points, prompts, turn }, key) {
  /** @type {(turn: Turn, move: string) => Verdict} */
  function judge({ right, wrong }, move) {
    if (move in right) {
      const { reply, next } = right[move];
      return { kind: "right", reply: split(reply), solved: !next };
    }
    const [{ kind, why, line, say }] = wrong.filter(({ moves }) => moves?.includes(move) ?? true);
    const words = say === "tempting" ? `${key}.wrong` : say && `lesson.${say}`;
    return { kind, why, line: split(line), say: words ? (t) => t(words) : undefined };
  }

  return {
    rules,
    position,
    say: key,
    points: split(points),
    judge: (played, move) => judge(turnAfter(turn, played), move),
    answer: (played) => Object.keys(turnAfter(turn, played).right)[0],
    reminder: (played) => (t) => {
      if (prompts) return t(/** @type {string} */ (`${key}.then`));
      const count = movesLeft(turnAfter(turn, played));
      const left = count === 1 ? t(`drill.last.${goal}`) : t(`drill.left.${goal}`, { count });
      return sentences(t("drill.go-on"), left);
    },
  };
}

/** @type {Lesson[]} */
export const LESSONS = /** @type {StoredLesson[]} */ (/** @type {unknown} */ (stored)).map(
  ({ id, group, steps }) => ({
    id,
    group,
    title: `lesson.${id}.title`,
    moral: `lesson.${id}.moral`,
    steps: steps.map((step, index) => readStep(step, `lesson.${id}.${index + 1}`)),
  }),
);

/**
 * @param {Set<string>} learnt the ids of the lessons that are done
 * @param {Lesson} [after] the search begins there, and goes round
 */
export function firstUndone(learnt, after) {
  const index = after ? LESSONS.indexOf(after) + 1 : 0;
  return [...LESSONS.slice(index), ...LESSONS].find(({ id }) => !learnt.has(id));
}
