/** `#worksheet=THEME&difficulty=easy&sheet=1`: six puzzles to print, and their answers. */

import { html } from "lit-html";
import { addressOf } from "../../../address.js";
import { PRESETS } from "../../../definitions.js";
import { typeset } from "../../../game/notation.js";
import { dotted } from "../../../game/words.js";
import { button, select } from "../../../ui/controls.js";
import { troubleView } from "../../../ui/trouble.js";
import { loadCollection, THEMES } from "../puzzles/collection.js";
import { praise, question } from "../puzzles/payoff.js";
import { DIFFICULTIES, worksheetOf } from "./choice.js";
import { diagram } from "./diagram.js";

/** @import { Route } from "../../../shell/router.js" */
/** @import { App, Screen } from "../../../shell/types.js" */
/** @import { Translate, Translator } from "../../../translator.js" */
/** @import { Action } from "../../../types.js" */
/** @import { Puzzle } from "../puzzles/types.js" */
/** @typedef {{theme: string, difficulty: string, sheet: number}} Choice no theme means any */

/** @implements {Screen} */
export class WorksheetScreen {
  /** @type {Screen["title"]} */
  title = (t) => t("paper.worksheet");
  /** @type {Puzzle[] | "loading" | "failed"} */
  #puzzles = "loading";
  #choice;
  #app;

  /**
   * @param {App} app
   * @param {Route} route
   */
  constructor(app, { address }) {
    this.#app = app;
    this.#choice = readChoice(address);
    this.#load();
  }

  async #load() {
    this.#puzzles = await loadCollection().catch(() => /** @type {const} */ ("failed"));
    this.#app.page.redraw();
  }

  /** @param {Partial<Choice>} changes */
  #choose(changes) {
    const { router, page } = this.#app;
    this.#choice = { ...this.#choice, sheet: 1, ...changes };
    const { theme, difficulty, sheet } = this.#choice;
    router.rewrite({ address: `#worksheet=${theme}&difficulty=${difficulty}&sheet=${sheet}` });
    page.redraw();
  }

  /** @param {Translator} translator */
  view({ t }) {
    const puzzles = this.#puzzles;
    if (puzzles === "failed") {
      /** @type {Action} */
      const retry = { label: (t) => t("action.retry"), run: () => this.#load() };
      return troubleView({ text: (t) => t("puzzles.failed"), actions: [retry] }, t);
    }
    const isLoaded = puzzles !== "loading";
    return html`<div id="worksheet" class="page-screen paper" data-phase=${isLoaded ? "ready" : "loading"}>
      ${this.#controls(isLoaded, t)}
      ${isLoaded ? this.#pages(worksheetOf(puzzles, this.#choice), t) : t("puzzles.loading")}
    </div>`;
  }

  /** @type {(isLoaded: boolean, t: Translate) => unknown} */
  #controls(isLoaded, t) {
    const { theme, difficulty, sheet } = this.#choice;
    const next = () => this.#choose({ sheet: sheet + 1 });
    return html`<div class="buttons screen-only">
      ${select({
        id: "worksheet-theme",
        label: t("paper.theme"),
        options: ["", ...THEMES].map((value) => ({ value, label: themeName(value, t) })),
        value: theme,
        onChange: (theme) => this.#choose({ theme }),
      })}
      ${select({
        id: "worksheet-difficulty",
        label: t("paper.difficulty"),
        options: DIFFICULTIES.map((value) => ({ value, label: t(`paper.difficulty.${value}`) })),
        value: difficulty,
        onChange: (difficulty) => this.#choose({ difficulty }),
      })}
      ${button({ id: "worksheet-next", label: t("paper.others"), run: isLoaded && next })}
      ${button({ id: "print", icon: "print", kind: "primary", label: t("action.print"), run: isLoaded && print })}
    </div>`;
  }

  /** @type {(puzzles: Puzzle[], t: Translate) => unknown} */
  #pages(puzzles, t) {
    const { theme, difficulty, sheet } = this.#choice;
    const name = dotted(themeName(theme, t), t(`paper.difficulty.${difficulty}`), `${sheet}`);
    return html`<section>
        <h2>${t("paper.worksheet")} <small>${name}</small></h2>
        <p class="aside">${t("paper.how", { count: PRESETS.classic.min_geese })}</p>
        <ol id="questions">
          ${puzzles.map(
            (puzzle, index) => html`<li>
              ${diagram(puzzle.position)}
              <p><b>${index + 1}.</b> ${question(puzzle)(t)}</p>
            </li>`,
          )}
        </ol>
      </section>
      <section id="solutions">
        <h2>${t("paper.answers")} <small>${name}</small></h2>
        <p class="aside">${t("paper.other-ways")}</p>
        <ol>${puzzles.map((puzzle) => answer(puzzle, t))}</ol>
      </section>`;
  }
}

/** @type {(theme: string, t: Translate) => string} */
const themeName = (theme, t) => (theme ? t(`themes.${theme}`) : t("paper.any-theme"));

/** @type {(puzzle: Puzzle, t: Translate) => unknown} The solver's moves are bold. */
function answer(puzzle, t) {
  const moves = puzzle.line
    .map(typeset)
    .map((move, ply) => (ply % 2 ? html`<span>${move}</span> ` : html`<b>${move}</b> `));
  return html`<li>
    <p class="line">${moves}</p>
    <p>${praise(puzzle, puzzle.line)(t)}
      <a href=${addressOf("puzzle", puzzle.id)}>${t("puzzles.one", { id: puzzle.id })}</a></p>
  </li>`;
}

/** @type {(address: string) => Choice} The controls show what an unknown value has become. */
function readChoice(address) {
  const fields = new URLSearchParams(address.slice(1));
  const sheet = Number(fields.get("sheet"));
  return {
    theme: THEMES.find((each) => each === fields.get("worksheet")) ?? "",
    difficulty: DIFFICULTIES.find((each) => each === fields.get("difficulty")) ?? "easy",
    sheet: Number.isSafeInteger(sheet) && sheet > 0 ? sheet : 1,
  };
}
