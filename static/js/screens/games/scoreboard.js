/** The ladder and the results, for one rule set at a time. */

import { html, nothing } from "lit-html";
import { beatenUnaided, highestBeaten, isAbove, summitOf } from "../../game/ladder.js";
import { otherSide, SIDES } from "../../game/notation.js";
import { bestOf, bestText } from "../../game/par.js";
import { LEVELS, opponentCode, RUNGS } from "../../game/seats.js";
import { levelName, rulesName } from "../../game/words.js";
import { button, select } from "../../ui/controls.js";
import { figure } from "../../ui/icons.js";

/** @import { Side } from "../../game/notation.js" */
/** @import { Score } from "../../game/score.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */

export class Scoreboard {
  isReady = false;
  /** @type {Score[]} */
  #scores = [];
  /** What Reset has taken away, by rule set. @type {Map<string, [string, Score][]>} */
  #cleared = new Map();
  #rules;
  #app;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    this.#rules = app.storage.settings.values.rules;
    app.storage.subscribe(() => this.#load(), signal);
    this.#load();
  }

  /** @param {Translate} t */
  view(t) {
    const rules = this.#rules;
    const scores = this.#scores.filter((score) => score.rules === rules);
    const isCleared = scores.length === 0 && this.#cleared.has(rules);
    const reset = isCleared
      ? { label: t("scores.restore"), run: () => this.#restore(rules) }
      : { label: t("scores.reset"), run: () => this.#clear(rules) };
    const none = isCleared ? t("scores.cleared", { rules: rulesName(rules, t) }) : t("scores.none");
    return html`<section id="scores" data-rules=${rules}>
      <h3>${t("scores.ladder", { rules: rulesName(rules, t) })}</h3>
      ${this.#rulesChoice(t)}
      ${SIDES.map((side) => ladder(scores, rules, side, t))}
      <p class="aside"><span aria-hidden="true">★</span> ${t("scores.star")}</p>
      <div class="titled">
        <h3>${t("scores.title")}</h3>
        ${scores.length > 0 || isCleared ? button({ id: "reset-scores", ...reset }) : nothing}
      </div>
      ${scores.length > 0 ? tables(scores, t) : html`<p id="no-scores" class="aside">${none}</p>`}
    </section>`;
  }

  /** @param {Translate} t */
  #rulesChoice(t) {
    const { settings } = this.#app.storage;
    const played = new Set(this.#scores.map(({ rules }) => rules));
    const all = new Set([settings.values.rules, this.#rules, ...this.#cleared.keys(), ...played]);
    if (all.size === 1) return nothing;
    return select({
      id: "scores-rules",
      label: t("scores.rules"),
      options: [...all].sort().map((value) => ({ value, label: rulesName(value, t) })),
      value: this.#rules,
      onChange: (rules) => {
        this.#rules = rules;
        this.#app.page.redraw();
      },
    });
  }

  /** @param {string} rules */
  async #clear(rules) {
    const cleared = await this.#app.storage.scores.clear(rules);
    this.#cleared.set(rules, [...(this.#cleared.get(rules) ?? []), ...cleared]);
    await this.#load();
    this.#app.page.speak((t) => t("scores.cleared", { rules: rulesName(rules, t) }));
  }

  /** @param {string} rules */
  async #restore(rules) {
    await this.#app.storage.scores.restore(this.#cleared.get(rules) ?? []);
    await this.#load();
  }

  async #load() {
    this.#scores = await this.#app.storage.scores.all();
    this.isReady = true;
    this.#app.page.redraw();
  }
}

/**
 * The levels, filled as far as a side has come, and starred where it won without help.
 * @param {Score[]} scores under these rules
 * @param {string} rules
 * @param {Side} side
 * @param {Translate} t
 */
function ladder(scores, rules, side, t) {
  const highest = highestBeaten(scores, side);
  const starred = beatenUnaided(scores, side);
  const rungs = RUNGS.map((level, index) => {
    const beyond = isAbove(level, summitOf(rules, side)) ? "beyond" : nothing;
    const star = starred.includes(level) ? html`<b>★</b>` : nothing;
    return html`<i class=${highest && !isAbove(level, highest) ? "beaten" : beyond}
      >${index + 1}${star}</i>`;
  });
  const text = highest && t(`ladder.beaten.${side}`, { level: levelName(highest, t) });
  const levels = starred.map((level) => levelName(level, t)).join(", ");
  const best = bestOf(scores, side);
  return html`<div class="ladder">
    ${figure(side)}
    <p id="beaten-${side}">${text ?? t(`ladder.none.${side}`)}</p>
    <div id="rungs-${side}" class="rungs" aria-hidden="true">${rungs}</div>
    ${best ? html`<p id="best-${side}" class="aside">${bestText(best, t)}</p>` : nothing}
    ${levels ? html`<p class="unseen">${t("scores.starred", { levels })}</p>` : nothing}
  </div>`;
}

/** @type {(scores: Score[], t: Translate) => unknown} */
function tables(scores, t) {
  const against = (/** @type {string} */ code) =>
    scores.filter(({ opponent }) => opponentCode(opponent) === code);
  const rowsFor = (/** @type {string} */ level) =>
    SIDES.flatMap((side) => {
      const heading = html`<b>${levelName(level, t)}</b> ${t(`scores.as.${side}`)}`;
      const own = against(level).filter((score) => score.side === side);
      return row(`${level} ${side}`, heading, own, side);
    });
  const table = (/** @type {string[]} */ columns, /** @type {unknown[]} */ rows) => {
    const heads = [...columns, t("scores.draws")].map((text) => html`<th scope="col">${text}</th>`);
    if (rows.length === 0) return nothing;
    return html`<table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
  };
  const results = [t("scores.wins"), t("scores.losses")];
  const pairs = row("human", html`<b>${t("opponent.human")}</b>`, against("human"), "geese");
  return [
    table([t("scores.computer"), ...results], LEVELS.flatMap(rowsFor)),
    table([t("scores.friends"), ...results], rowsFor("friend")),
    table([t("scores.human"), t("side.geese"), t("side.fox")], pairs),
  ];
}

/**
 * One side's wins, losses and draws, if it has any.
 * @type {(name: string, heading: unknown, scores: Score[], side: Side) => unknown[]}
 */
function row(name, heading, scores, side) {
  if (scores.length === 0) return [];
  const cells = [side, otherSide(side), null].map((winner) => {
    const count = scores.filter((score) => score.winner === winner).length;
    return html`<td class=${count ? nothing : "nil"}>${count}</td>`;
  });
  return [html`<tr data-board=${name}><th scope="row">${heading}</th>${cells}</tr>`];
}
