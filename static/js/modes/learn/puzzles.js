/** The puzzles as tasks: which comes next, and what an answer counts for. */

import { assetUrl } from "../../assets.js";
import { dayOf, now } from "../../calendar.js";
import { turnOf } from "../../game/notation.js";
import { dotted, sentences } from "../../game/words.js";
import {
  dailyPuzzle,
  exerciseOf,
  missed,
  nextPuzzle,
  ratingOf,
  readCollection,
  streakOf,
} from "../../learn/puzzles/index.js";

/** @import { Puzzle } from "../../learn/puzzles/types.js" */
/** @import { Progress } from "../../storage/progress.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Action, Note } from "../types.js" */
/** @import { Task } from "./drill.js" */

/** @typedef {{theme?: string, retries?: true}} Run Without either, it follows the player's rating. */

export async function loadCollection() {
  const response = await fetch(assetUrl("puzzles/collection.tsv"));
  if (!response.ok) throw new Error(`The puzzles answered ${response.status}.`);
  return readCollection(await response.text());
}

export class Puzzles {
  #all;
  #progress;
  #pose;
  #share;

  /**
   * @param {Puzzle[]} all
   * @param {Progress} progress
   * @param {(task: Task) => unknown} pose
   * @param {(address: string) => unknown} share
   */
  constructor(all, progress, pose, share) {
    this.#all = all;
    this.#progress = progress;
    this.#pose = pose;
    this.#share = share;
  }

  daily() {
    return this.#task(dailyPuzzle(this.#all, dayOf(Date.now())), {});
  }

  /** @param {string} id */
  withId(id) {
    const puzzle = this.#all.find((puzzle) => puzzle.id === id);
    return puzzle && this.#task(puzzle, {});
  }

  /**
   * @param {Run} run when no miss is left to try again, it goes on with new puzzles
   * @param {Puzzle} [last]
   * @returns {Task}
   */
  next(run, last) {
    const { attempts } = this.#progress;
    const ids = run.retries ? missed(attempts).filter((id) => id !== last?.id) : [];
    const [again] = ids.flatMap((id) => this.#all.filter((puzzle) => puzzle.id === id));
    const puzzle =
      again ??
      nextPuzzle(
        this.#all.filter((puzzle) => puzzle !== last),
        attempts,
        { ...run, random: Math.random },
      );
    return this.#task(puzzle, run);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Run} run
   * @returns {Task}
   */
  #task(puzzle, run) {
    const progress = this.#progress;
    const { id, rating } = puzzle;
    // Settled now, so that a puzzle begun before midnight counts for its own day.
    const today = dayOf(Date.now());
    const isDaily = dailyPuzzle(this.#all, today).id === id;
    const ratingBefore = ratingOf(progress.attempts);
    const address = `#puzzle=${id}`;
    const onward = () => this.#pose(this.next(run, puzzle));
    let slipped = false;
    const record = (/** @type {{day?: string}} */ more = {}) =>
      progress.record({ puzzle: id, rating, ...now(), solved: !slipped, ...more });
    return {
      exercise: exerciseOf(puzzle),
      title: (t) => (isDaily ? t("puzzles.daily") : t("puzzles.one")),
      question: (t) => goalText(puzzle, t),
      reminder: (t) => (puzzle.goal === "finish" ? t("puzzles.finish") : t("puzzles.follow")),
      standing: (t) =>
        dotted(run.theme && t(`themes.${run.theme}`), t("puzzles.difficulty", { rating })),
      address,
      skip: { label: (t) => t("puzzles.skip"), run: onward },
      // At once, or else a reload would wipe the slate.
      onSlip() {
        if (slipped) return;
        slipped = true;
        record();
      },
      onSolved: () => {
        if (isDaily) record({ day: today });
        else if (!slipped) record();
        /** @type {Action[]} */
        const actions = [
          { label: (t) => t("puzzles.next"), run: onward },
          { label: (t) => t("action.share"), run: () => this.#share(address) },
        ];
        return { text: this.#summary(puzzle, ratingBefore, isDaily && today), actions };
      },
    };
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} ratingBefore
   * @param {string | false} day
   * @returns {Note["text"]}
   */
  #summary({ themes }, ratingBefore, day) {
    const { attempts } = this.#progress;
    const rating = ratingOf(attempts);
    const change = rating - ratingBefore;
    const signed = `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
    const streak = day && streakOf(attempts, day, now());
    return (t) =>
      sentences(
        `${dotted(...themes.map((theme) => t(`themes.${theme}`)))}.`,
        `${t("puzzles.rating", { rating })}${change ? ` (${signed})` : ""}.`,
        streak ? `${t("puzzles.streak", { count: streak })}.` : "",
      );
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Translate} t
 */
function goalText({ position, goal, line }, t) {
  return t(`goal.${goal}.${turnOf(position)}`, { count: Math.ceil(line.length / 2) });
}
