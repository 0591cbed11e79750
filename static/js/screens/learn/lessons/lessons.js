/** The lessons. tools/lessons has judged every move beforehand, so they need no engine. */

import stored from "./lessons.json";

/** @import { Exercise, Verdict } from "../types.js" */

/**
 * Every text is a key of static/locales/lessons.
 * @typedef {object} Lesson
 * @property {string} id never changes, since progress is stored by it
 * @property {"start" | "geese" | "fox" | "variants"} group
 * @property {string} title
 * @property {string} moral shown at the end
 * @property {Step[]} steps
 *
 * @typedef {Exercise & { say: string, points: string[] }} Step `points` are marked on the board
 */

/**
 * lessons.json, in which a list of moves or points is one text with spaces.
 * @typedef {{ id: string, group: Lesson["group"], steps: StoredStep[] }} StoredLesson
 * @typedef {{ rules: string, position: string, points: string, prompts: boolean, turn: Turn }} StoredStep
 *
 * @typedef {object} Turn the verdicts at one move of the learner
 * @property {Record<string, { reply?: string, next?: Turn }>} right
 * @property {{ why: string, line?: string, say?: string, moves?: string }[]} wrong the last lists
 *   no moves, and answers all that are left
 */

/** @type {(text?: string) => string[]} */
const split = (text) => (text ? text.split(" ") : []);

/** @type {(turn: Turn, played: string[]) => Turn} */
function turnAfter(turn, [move, ...rest]) {
  if (!move) return turn;
  const { reply, next } = turn.right[move];
  return turnAfter(/** @type {Turn} */ (next), rest.slice(split(reply).length));
}

/** @type {(step: StoredStep, key: string) => Step} */
function readStep({ rules, position, points, prompts, turn }, key) {
  /** @type {(turn: Turn, move: string) => Verdict} */
  function judge({ right, wrong }, move) {
    if (move in right) {
      const { reply, next } = right[move];
      const say = next ? (prompts ? `${key}.then` : undefined) : `${key}.done`;
      return { right: true, reply: split(reply), solved: !next, say };
    }
    const [{ why, line, say }] = wrong.filter(({ moves }) => !moves || split(moves).includes(move));
    const words = say === "tempting" ? `${key}.wrong` : say && `lesson.${say}`;
    return { right: false, why, line: split(line), say: words };
  }

  return {
    rules,
    position,
    say: key,
    points: split(points),
    judge: (played, move) => judge(turnAfter(turn, played), move),
    answer: (played) => Object.keys(turnAfter(turn, played).right)[0],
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
