/** The list of games. A deleted game keeps its row, with Undo in it, until the player leaves. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { addressOf } from "../../address.js";
import { idOfMatchGame } from "../../game/game.js";
import { piecesAfter, roundsIn } from "../../game/line.js";
import { FOX_START, flockAtStart, writePosition } from "../../game/notation.js";
import { readRules } from "../../game/rules.js";
import { isWonHere } from "../../game/score.js";
import { dotted, rulesName } from "../../game/words.js";
import { titleOf } from "../../record/game.js";
import { inListOrder } from "../../storage/games.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { smallBoard } from "../../ui/smallBoard.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Translate, Translator } from "../../translator.js" */

const FIRST_SHOWN = 10;
/** "Show more" multiplies the rows by this, so that a few taps reach the end of any list. */
const GROWTH = 3;

export class GameList {
  isReady = false;
  /** @type {Game[]} */
  #games = [];
  #total = 0;
  #limit;
  /** @type {Map<string, Game>} */
  #deleted = new Map();
  #app;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, { memo }, signal) {
    this.#app = app;
    this.#limit = Number(memo?.limit) || FIRST_SHOWN;
    app.storage.subscribe(() => this.#load(), signal);
    this.#load();
  }

  /** @param {Translator} translator */
  view({ t, lang }) {
    // A match whose end the player has not seen has its row among the matches.
    const above = this.#app.matches.open.map(({ id }) => idOfMatchGame(id));
    const games = [...this.#games, ...this.#deleted.values()]
      .filter(({ id }) => !above.includes(id))
      .sort(inListOrder);
    if (games.length === 0) return html`<p id="no-games" class="aside">${t("games.none")}</p>`;
    const days = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
    const section = (/** @type {"unfinished" | "finished"} */ name) => {
      const own = games.filter(({ finished }) => finished === (name === "finished"));
      if (own.length === 0) return nothing;
      const rows = repeat(
        own,
        ({ id }) => id,
        (game) => this.#row(game, t, days),
      );
      return html`<h3>${t(`games.${name}`)}</h3><ol id="${name}-games" class="rows">${rows}</ol>`;
    };
    const count = this.#total - this.#games.length;
    const more = { id: "more-games", label: t("games.more", { count }), run: () => this.#more() };
    return html`${section("unfinished")}${section("finished")}${count > 0 ? button(more) : nothing}`;
  }

  /** @type {(game: Game, t: Translate, days: Intl.DateTimeFormat) => unknown} */
  #row(game, t, days) {
    const { id, revision, position, rules, moves, started, updated } = game;
    const isDeleted = this.#deleted.has(id);
    return guard([revision, isDeleted, t], () => {
      const title = titleOf(game, t);
      const label = t(isDeleted ? "games.restore" : "games.delete", { title });
      // One button does both, so that the keyboard's focus stays on it.
      return html`<li data-game=${id} class=${isDeleted ? "deleted" : nothing}>
        <a href=${addressOf("play", id)}>
          ${smallBoard(piecesAfter(position ?? usualStart(rules), moves))}
          <span>
            <b>${title}</b>
            <span>${dotted(endingOf(game, t), t("games.moves", { count: roundsIn(moves) }))}</span>
            <small>${dotted(rulesName(rules, t), started !== null && days.format(updated))}</small>
          </span>
        </a>
        ${isDeleted ? html`<p>${t("games.deleted")}</p>` : nothing}
        <button type="button" class=${isDeleted ? nothing : "plain"} title=${label}
          aria-label=${label} @click=${() => (isDeleted ? this.#restore(id) : this.#delete(id))}
        >${isDeleted ? t("action.undo") : icon("delete")}</button>
      </li>`;
    });
  }

  #more() {
    this.#limit *= GROWTH;
    this.#app.router.rewrite({ memo: { limit: this.#limit } });
    return this.#load();
  }

  /** @param {string} id */
  async #delete(id) {
    const game = await this.#app.storage.games.delete(id);
    if (!game) return;
    this.#deleted.set(id, game);
    this.#games = this.#games.filter((other) => other.id !== id);
    this.#total -= 1;
    this.#app.page.speak((t) => t("games.deleted"));
  }

  /** @param {string} id */
  async #restore(id) {
    const game = this.#deleted.get(id);
    if (game) await this.#app.storage.games.restore(game);
    await this.#load();
    this.#app.page.speak((t) => t("games.restored"));
  }

  async #load() {
    const { games, total } = await this.#app.storage.games.list(this.#limit);
    this.#games = games;
    this.#total = total;
    this.isReady = true;
    for (const { id } of games) this.#deleted.delete(id);
    this.#app.page.redraw();
  }
}

/** @type {(rules: string) => string} */
const usualStart = (rules) =>
  writePosition({ fox: FOX_START, geese: flockAtStart(readRules(rules).geese) }, "geese");

/** @type {(game: Game, t: Translate) => string | null} */
function endingOf(game, t) {
  const { result, aided } = game;
  if (isWonHere(game, result)) return aided ? t("games.won-aided") : t("games.won");
  return result && t(`result.${result.winner ?? "draw"}`);
}
