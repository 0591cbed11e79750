/** `#puzzle=ID`: a puzzle, what its answer counts for, and the one that comes next. */

import { addressOf, readAddress } from "../../../address.js";
import { now, today } from "../../../calendar.js";
import { turnOf } from "../../../game/notation.js";
import { dotted, sentences } from "../../../game/words.js";
import { shareLink } from "../../../ui/files.js";
import { DrillScreen } from "../drillScreen.js";
import { dailyId, loadCollection } from "./collection.js";
import { exerciseOf } from "./exercise.js";
import { nextInRun, ratingOf } from "./progress.js";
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

  /** @type {(run: Run, last?: string) => void} */
  #next(run, last) {
    this.#open(nextInRun(run, this.#puzzles, this.#attempts, last).id, { run });
  }

  /** @returns {Memo} */
  get #memo() {
    return this.app.router.route.memo;
  }

  /** @type {(id: string, memo: Memo) => void} */
  #open(id, memo) {
    const puzzle = this.#puzzles.find((puzzle) => puzzle.id === id);
    if (!puzzle) return this.giveUp();
    const { rating, position, goal, line } = puzzle;
    // Settled now, so that a puzzle begun before midnight counts for its own day.
    const { run, day = dailyId(today()) === id ? today() : undefined } = memo;
    /** @type {Task} */
    const task = {
      exercise: exerciseOf(puzzle),
      title: (t) => (day === today() ? t("puzzles.daily") : t("puzzles.one")),
      detail: (t) =>
        dotted(run.theme && t(`themes.${run.theme}`), t("puzzles.difficulty", { rating })),
      question: (t) => t(`goal.${goal}.${turnOf(position)}`, { count: Math.ceil(line.length / 2) }),
      reminder: () => (t) =>
        sentences(t("drill.go-on"), t(`puzzles.${goal === "finish" ? goal : "follow"}`)),
      skip: { label: (t) => t("puzzles.skip"), run: () => this.#next(run, id) },
      // At once, or else leaving would wipe the slate.
      onSlip: () => this.#memo.hasSlipped || this.#record(puzzle, { solved: false }),
      onSolved: () => {
        const solved = !this.#memo.hasSlipped;
        if (day) this.#record(puzzle, { solved, day });
        else if (solved) this.#record(puzzle, { solved });
      },
      ending: () => ({ text: this.#summary(puzzle), actions: this.#waysOn(id) }),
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

  /** @type {(puzzle: Puzzle) => Phrase} */
  #summary({ themes }) {
    const { change = 0, day } = this.#memo;
    const signed = change ? `\u00a0(${change > 0 ? "+" : "−"}${Math.abs(change)})` : "";
    return (t) => {
      const streak = day ? streakOf(this.#attempts, today(), now()) : 0;
      return sentences(
        `${dotted(...themes.map((theme) => t(`themes.${theme}`)))}.`,
        `${t("puzzles.rating", { rating: this.#rating })}${signed}.`,
        streak > 0 && `${t("puzzles.streak", { count: streak })}.`,
      );
    };
  }

  /** @type {(id: string) => Action[]} */
  #waysOn(id) {
    const { run, day } = this.#memo;
    const { rootUrl, page } = this.app;
    const isDailyDue = day && day !== today() && !hasDoneDaily(this.#attempts, today());
    return [
      isDailyDue
        ? { label: (t) => t("puzzles.daily"), run: () => this.#open(dailyId(today()), { run }) }
        : { label: (t) => t("puzzles.next"), run: () => this.#next(run, id) },
      {
        label: (t) => t("action.share"),
        run: () => shareLink(rootUrl + addressOf("puzzle", id), page),
      },
    ];
  }
}
