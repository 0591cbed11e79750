/** The New game sheet. Nothing that is chosen here touches any game until Start is pressed. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isLocalhost } from "../address.js";
import { cardOf } from "../game/cards.js";
import { isAbove, summitOf } from "../game/ladder.js";
import { SIDES } from "../game/notation.js";
import { areInRange, readRules, writeRules } from "../game/rules.js";
import { computer, FRIEND, levelOf, PERSON, RUNGS } from "../game/seats.js";
import { dotted, levelName, levelStyle } from "../game/words.js";
import { startGame } from "../screens/play/start.js";
import { clockChoice } from "../ui/clocks.js";
import { button, choice, toggle } from "../ui/controls.js";
import { ruleCards } from "../ui/ruleCards.js";
import { rulesForm } from "../ui/rulesForm.js";

/** @import { Options, Side } from "../backend/types.js" */
/** @import { TimeControl } from "../game/clock.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Seat } from "../game/seats.js" */
/** @import { Translate, Translator } from "../translator.js" */
/** @import { Route } from "./router.js" */
/** @import { App } from "./types.js" */

/**
 * What a screen may hand to the sheet, to play on from a position.
 * @typedef {Pick<Game, "origin" | "rules" | "position" | "moves"> & {side: Side, opponent?: Seat}} Start
 */
/**
 * @typedef {{side: Side, kind: Seat["kind"], level: string, options: Options,
 *   coach: boolean, clock?: TimeControl | undefined}} Draft
 */

export class NewGameSheet {
  #app;
  /** @type {Start | null} */
  #start;
  /** @type {Draft} */
  #draft;

  /**
   * @param {App} app
   * @param {Route} route
   */
  constructor(app, { input }) {
    this.#app = app;
    this.#start = input;
    const last = app.storage.settings.values;
    const opponent = this.#start?.opponent ?? last.opponent;
    this.#draft = {
      side: this.#start?.side ?? last.side,
      kind: opponent.kind,
      level: levelOf(opponent) ?? levelOf(last.opponent) ?? "easy",
      options: readRules(this.#start?.rules ?? last.rules),
      coach: last.coach,
    };
    app.selector.refresh();
  }

  /** @param {Translator} translator */
  content({ t }) {
    const { side, kind, options, clock } = this.#draft;
    /** @type {Seat["kind"][]} */
    const kinds = this.#app.matchesUrl ? ["computer", "person", "friend"] : ["computer", "person"];
    // The cards may be out of sight, so the button names any rules but the classic ones.
    const card = cardOf(writeRules(options)) ?? "own";
    const start = kind === "friend" ? t("friend.create") : t("new.start");
    const body = html`
      <div class="stack">
      ${choice({
        name: "opponent",
        label: t("match.opponent"),
        options: kinds.map((value) => ({ value, label: t(`new.opponent.${value}`) })),
        value: kind,
        onChange: (kind) => this.#change({ kind }),
      })}
      ${choice({
        name: "side",
        label: t("match.side"),
        options: SIDES.map((value) => ({ value, label: t(`side.${value}`), figure: value })),
        value: side,
        disabled: kind === "person",
        onChange: (side) => this.#change({ side }),
      })}
      <div class="opponent-detail">
        ${kind === "computer" ? this.#levels(t) : html`<p>${t(`new.about.${kind}`)}</p>`}
        ${kind === "computer" ? this.#coach(t) : clockChoice(clock, (clock) => this.#change({ clock }), t)}
      </div>
      </div>
      ${this.#start ? html`<p class="aside">${t("new.unscored")}</p>` : this.#rules(t)}
      <div class="sheet-foot">
        ${button({
          id: "start",
          label: dotted(start, !this.#start && card !== "classic" && t(`card.${card}`)),
          kind: "primary",
          run: areInRange(options) && (() => this.#begin()),
        })}
      </div>`;
    return {
      title: this.#start ? t("action.from-here") : t("action.new-game"),
      body,
      isWide: !this.#start,
    };
  }

  /** The chosen level, or Hard where that is Perfect and the server lacks the tables. */
  get #level() {
    const { level, options } = this.#draft;
    const isMissing = level === "perfect" && !this.#app.selector.hasPerfect(writeRules(options));
    return isMissing ? "hard" : level;
  }

  /** @param {Translate} t */
  #levels(t) {
    const { selector, backend } = this.#app;
    const rules = writeRules(this.#draft.options);
    const chosen = this.#level;
    const levels = selector.hasPerfect(rules) ? [...RUNGS, "perfect"] : RUNGS;
    const summit = summitOf(rules, "fox");
    const about =
      this.#draft.side === "fox" && isAbove(chosen, summit)
        ? t("ladder.out-of-reach", { summit: levelName(summit, t) })
        : levelStyle(chosen, t);
    const couldSolve =
      isLocalhost() && backend.mode === "server" && selector.info && rules === "classic";
    return html`<fieldset class="choice levels">
        <legend>${t("new.level")}</legend>
        <div>
          ${levels.map(
            (level, index) => html`<label class=${Number(level) ? "" : `named ${level}`}>
              <input type="radio" name="level" value=${level} .checked=${live(level === chosen)}
                aria-label=${levelName(level, t)} @click=${() => this.#change({ level })}>
              ${level === "perfect" ? nothing : html`<span>${index + 1}</span>`}
              ${Number(level) ? nothing : html`<b>${levelName(level, t)}</b>`}
            </label>`,
          )}
        </div>
      </fieldset>
      <p id="level-style">${about}</p>
      ${
        couldSolve && levels === RUNGS
          ? html`<p id="get-perfect" class="aside">${t("new.get-perfect")} <code>foxgeese solve</code></p>`
          : nothing
      }`;
  }

  /** @param {Translate} t */
  #coach(t) {
    return toggle({
      id: "coach",
      label: t("coach.name"),
      detail: t("coach.about"),
      checked: this.#draft.coach,
      onChange: (coach) => this.#change({ coach }),
    });
  }

  /** @param {Translate} t */
  #rules(t) {
    const { options } = this.#draft;
    const rules = writeRules(options);
    const onChange = (/** @type {Options} */ options) => this.#change({ options });
    const summary = t("card.own");
    return html`<div class="rules-choice">
      ${ruleCards(rules, onChange, t)}
      ${rulesForm({ options, onChange, summary, startsOpen: !cardOf(rules) }, t)}
    </div>`;
  }

  /** @param {Partial<Draft>} changes */
  #change(changes) {
    this.#draft = { ...this.#draft, ...changes };
    this.#app.page.redraw();
  }

  #begin() {
    const { router, storage } = this.#app;
    const { side, kind, level, options, coach } = this.#draft;
    const clock = kind === "computer" ? undefined : this.#draft.clock;
    const game = { ...this.#start, side, clock, rules: writeRules(options) };
    if (kind === "friend") return router.go("#match", { memo: { ...game, opponent: FRIEND } });
    // Perfect stays the choice for the next game, even if Hard has to play this one.
    const opponent = kind === "person" ? PERSON : computer(level);
    if (!this.#start) storage.settings.change({ side, opponent, rules: game.rules, coach });
    return startGame(this.#app, {
      ...game,
      coach,
      opponent: kind === "person" ? PERSON : computer(this.#level),
    });
  }
}
