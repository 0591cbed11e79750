/** `#learn`: the ways into the puzzles, and the list of lessons. */

import { html, nothing } from "lit-html";
import { addressOf } from "../../address.js";
import { now, today } from "../../calendar.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/icons.js";
import { firstUndone, LESSONS } from "./lessons/lessons.js";
import { hasBegunPlan, planMenu } from "./plan/menuView.js";
import { dailyId, THEMES } from "./puzzles/collection.js";
import { missed, ratingOf } from "./puzzles/progress.js";
import { hasDoneDaily, streakOf } from "./puzzles/streak.js";

/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { Lesson } from "./lessons/lessons.js" */
/** @import { Attempt, Run } from "./puzzles/types.js" */
/** @typedef {{learnt: Set<string>, dailies: Attempt[], rating: number, misses: number}} Progress */

const GROUPS = [...new Set(LESSONS.map(({ group }) => group))];

/** @implements {Screen} */
export class LearnScreen {
  /** @type {Screen["title"]} */
  title = (t) => t("learn.title");
  /** Null until it has been read. @type {Progress | null} */
  #progress = null;
  #app;

  /**
   * @param {App} app
   * @param {Route} _route
   * @param {AbortSignal} signal
   */
  constructor(app, _route, signal) {
    this.#app = app;
    app.storage.subscribe(() => this.#read(), signal);
    this.#read();
  }

  async #read() {
    const { storage, page } = this.#app;
    const { learnt, attempts } = await storage.progress.load();
    const dailies = attempts.filter(({ day }) => day);
    this.#progress = {
      learnt: new Set(learnt),
      dailies,
      rating: ratingOf(attempts),
      misses: missed(attempts).length,
    };
    page.redraw();
  }

  /** @param {Translator} translator */
  view({ t }) {
    const progress = this.#progress;
    return html`<div id="learn" class="page-screen" aria-busy=${!progress}>
      ${progress ? [this.#puzzles(progress, t), courses(progress.learnt, t)] : nothing}
    </div>`;
  }

  /**
   * @param {Progress} progress
   * @param {Translate} t
   */
  #puzzles({ dailies, rating, misses }, t) {
    const { router } = this.#app;
    const start = (/** @type {Run} */ run) => () => router.go("#puzzle", { memo: { run } });
    const count = streakOf(dailies, today(), now());
    const retries = {
      label: t("puzzles.missed", { count: misses }),
      run: start({ retries: true }),
    };
    return html`<section>
      <h2>${t("puzzles.title")}</h2>
      <div class="starts">
        <button type="button" id="puzzle-daily"
          @click=${() => router.go(addressOf("puzzle", dailyId(today())))}>
          ${figure("fox")}
          <span>${t("puzzles.daily")} ${hasDoneDaily(dailies, today()) ? tick(t) : nothing}</span>
          <small>${count > 0 ? t("puzzles.streak", { count }) : t("puzzles.no-streak")}</small>
        </button>
        <button type="button" id="puzzle-run" @click=${start({})}>
          ${figure("geese")}
          <span>${t("puzzles.run")}</span>
          <small>${t("puzzles.rating", { rating })}</small>
        </button>
      </div>
      ${misses > 0 ? button({ id: "puzzle-missed", ...retries }) : nothing}
      <details>
        <summary>${t("puzzles.themes")}</summary>
        <div id="themes" class="buttons">
          ${THEMES.map((theme) => button({ label: t(`themes.${theme}`), run: start({ theme }) }))}
        </div>
      </details>
      <details>
        <summary>${t("paper.title")}</summary>
        <div id="printing" class="buttons">
          ${button({ label: t("paper.worksheet"), run: () => router.go("#worksheet") })}
          ${button({ label: t("paper.board"), run: () => router.go("#board") })}
        </div>
      </details>
    </section>`;
  }
}

/** @param {Translate} t */
const tick = (t) => html`<b class="tick" role="img" aria-label=${t("lessons.learnt")}>✓</b>`;

/** @type {(learnt: Set<string>, t: Translate) => unknown} The one under way comes first. */
function courses(learnt, t) {
  const isAtPlan = hasBegunPlan(learnt) || !firstUndone(learnt);
  const sections = [lessons(learnt, t), planMenu(learnt, isAtPlan, tick(t), t)];
  return isAtPlan ? sections.reverse() : sections;
}

/**
 * @param {Set<string>} learnt
 * @param {Translate} t
 */
function lessons(learnt, t) {
  const suggested = firstUndone(learnt);
  const done = LESSONS.filter(({ id }) => learnt.has(id)).length;
  /** @param {Lesson} lesson */
  const row = (lesson) =>
    html`<li><a href=${addressOf("lesson", lesson.id)} class=${lesson === suggested ? "suggested" : ""}>
      ${t(lesson.title)} ${learnt.has(lesson.id) ? tick(t) : nothing}
    </a></li>`;
  return html`<section id="lessons">
    <h2>
      ${t("lessons.title")}
      <small id="lessons-learnt">${t("lessons.count", { done, of: LESSONS.length })}</small>
    </h2>
    ${GROUPS.map(
      (group) => html`<h3>${t(`lessons.group.${group}`)}</h3>
        <ol>${LESSONS.filter((lesson) => lesson.group === group).map(row)}</ol>`,
    )}
  </section>`;
}
