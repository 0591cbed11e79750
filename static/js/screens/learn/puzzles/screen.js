/** `#puzzle=ID`: a puzzle, what its answer counts for, and the one that comes next. */

import { addressOf, readAddress } from "../../../address.js";
import { now, today } from "../../../calendar.js";
import { dotted, sentences } from "../../../game/words.js";
import { shareLink } from "../../../ui/files.js";
import { DrillScreen } from "../drillScreen.js";
import { dailyId, dayNumber, loadCollection } from "./collection.js";
import { exerciseOf, restOf } from "./exercise.js";
import { praise, question, reminder } from "./payoff.js";
import { costOfMiss, nextInRun, ratingOf, withShown } from "./progress.js";
import { hasDoneDaily, streakOf } from "./streak.js";

/** @import { Found, Task } from "../../../exercise/types.js" */
/** @import { Route } from "../../../shell/router.js" */
/** @import { App } from "../../../shell/types.js" */
/** @import { Action, Phrase } from "../../../types.js" */
/** @import { Attempt, Puzzle, Run } from "./types.js" */

/**
 * What the history keeps. The menu hands over a run, with no id in the address.
 * @typedef {object} Memo
 * @property {Run} run
 * @property {string} [day] on which it was begun, if it was that day's puzzle
 * @property {boolean} [hasSlipped]
 * @property {number} [change] in the player's rating
 * @property {Found} [found]
 */

export class PuzzleScreen extends DrillScreen {
  /** @type {Puzzle[]} */
  #puzzles = [];
  /** @type {Attempt[]} */
  #attempts = [];
  /** Kept, since a redraw should not go through every attempt. */
  #rating = 0;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, route, signal) {
    super(app, signal);
    app.storage.subscribe(() => this.#readProgress(), signal);
    this.#start(route);
  }

  /** @param {Route} route */
  async #start(route) {
    this.trouble = null;
    this.app.page.redraw();
    const [puzzles] = await Promise.all([loadCollection().catch(() => null), this.#readProgress()]);
    if (this.signal.aborted) return;
    if (!puzzles) {
      /** @type {Action} */
      const retry = { label: (t) => t("action.retry"), run: () => this.#start(route) };
      return this.giveUp({ text: (t) => t("puzzles.failed"), actions: [retry] });
    }
    this.#puzzles = puzzles;
    const { id } = readAddress(route.address);
    if (!id && route.memo) this.#next(route.memo.run);
    else this.#open(id, route.memo ?? { run: {} });
  }

  async #readProgress() {
    this.#setAttempts((await this.app.storage.progress.load()).attempts);
  }

  /** @param {Attempt[]} attempts */
  #setAttempts(attempts) {
    this.#attempts = attempts;
    this.#rating = ratingOf(attempts);
    this.app.page.redraw();
  }

  /** @type {(run: Run) => void} */
  #next(run) {
    this.#open(nextInRun(run, this.#puzzles, this.#attempts).id, { run });
  }

  /** @returns {Memo} */
  get #memo() {
    return this.app.router.route.memo;
  }

  /** @type {(id: string, memo: Memo) => void} */
  #open(id, memo) {
    const puzzle = this.#puzzles.find((puzzle) => puzzle.id === id);
    if (!puzzle) return this.giveUp();
    const { rating } = puzzle;
    // Settled now, so that a puzzle begun before midnight counts for its own day.
    const { run, day = dailyId(today()) === id ? today() : undefined } = memo;
    /** @type {Task} */
    const task = {
      exercise: exerciseOf(puzzle),
      title: (t) => t(titleKey(day), { id }),
      detail: (t) =>
        dotted(run.theme && t(`themes.${run.theme}`), t("puzzles.difficulty", { rating })),
      question: question(puzzle),
      reminder: (played) => reminder(puzzle, restOf(puzzle, played)),
      skip: this.#wayOn(id, "puzzles.skip"),
      hintCost: () => (this.#memo.hasSlipped ? null : hintCost(costOfMiss(puzzle, this.#attempts))),
      // At once, or else leaving would wipe the slate.
      onSlip: () => this.#memo.hasSlipped || this.#record(puzzle, { solved: false }),
      onSolved: () => {
        const solved = !this.#memo.hasSlipped;
        if (day) this.#record(puzzle, { solved, day });
        else if (solved) this.#record(puzzle, { solved });
      },
      ending: (played) => ({
        text: this.#summary(praise(puzzle, played)),
        actions: [this.#wayOn(id, "puzzles.next"), this.#share(id)],
      }),
    };
    this.pose(task, addressOf("puzzle", id), /** @type {Memo} */ ({ ...memo, day }));
  }

  /** @type {(puzzle: Puzzle, result: Pick<Attempt, "solved" | "day">) => Promise<void>} */
  async #record({ id, rating }, result) {
    const attempt = { puzzle: id, rating, ...now(), ...result };
    const before = this.#rating;
    this.#setAttempts([...this.#attempts, attempt]);
    this.note({ hasSlipped: !result.solved, change: this.#memo.change ?? this.#rating - before });
    await this.app.storage.progress.record(attempt);
    this.app.page.redraw(); // It may not have been saved.
  }

  /** @type {(praise: Phrase) => Phrase} */
  #summary(praise) {
    const { change = 0, day } = this.#memo;
    const signed = change ? `\u00a0(${change > 0 ? "+" : "−"}${Math.abs(change)})` : "";
    return (t) => {
      const streak = day ? streakOf(this.#attempts, today(), now()) : 0;
      return sentences(
        praise(t),
        `${t("puzzles.rating", { rating: this.#rating })}${signed}.`,
        streak > 0 && `${t("puzzles.streak", { count: streak })}.`,
      );
    };
  }

  /**
   * Leads to the next puzzle or, from an earlier day's, to today's.
   * @type {(id: string, key: "puzzles.skip" | "puzzles.next") => Action}
   */
  #wayOn(id, key) {
    const isDailyDue = () => {
      const { day } = this.#memo;
      return day && day !== today() && !hasDoneDaily(this.#attempts, today());
    };
    return {
      label: (t) => t(isDailyDue() ? "puzzles.daily" : key),
      run: () => {
        const run = withShown(this.#memo.run, id);
        if (isDailyDue()) this.#open(dailyId(today()), { run });
        else this.#next(run);
      },
    };
  }

  /** @type {(id: string) => Action} */
  #share(id) {
    const { rootUrl, page } = this.app;
    const run = () => shareLink(rootUrl + addressOf("puzzle", id), page);
    return { label: (t) => t("action.share"), run };
  }
}

/** @param {string} [day] whose puzzle it is */
function titleKey(day) {
  const age = day ? dayNumber(today()) - dayNumber(day) : -1;
  if (age > 1) return "puzzles.earlier";
  if (age === 1) return "puzzles.yesterday";
  return age === 0 ? "puzzles.daily" : "puzzles.one";
}

/** @type {(count: number) => Phrase} */
const hintCost = (count) => (t) =>
  count > 0 ? t("puzzles.hint-cost", { count }) : t("puzzles.hint-miss");
