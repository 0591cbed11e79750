/** The player's matches, whichever screen is on show. It stores them, and says when one waits. */

import { addressOf } from "../../address.js";
import { idOfMatchGame } from "../../game/game.js";
import { otherSide } from "../../game/notation.js";
import { hasCode, MatchClient } from "./client.js";
import { MatchController } from "./controller.js";
import { gameOfMatch, isCalledOff, needsPlayer } from "./facts.js";
import { Pacer } from "./pacer.js";
import { MatchRows } from "./rows.js";
import { headline, troubleText } from "./words.js";

/** @import { Side } from "../../backend/types.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Match, MatchEvent } from "./types.js" */
/** @typedef {Pick<App, "backend" | "matchesUrl" | "page" | "router" | "storage">} Services */
/** @typedef {{side: Side, rules: string, position?: string | null, moves?: string[]}} Plan */

/** So many of the latest finished matches are asked whether a rematch is on offer. */
const FINISHED_ASKED = 10;

export class Matches {
  /** The matches begun since the page was loaded. @type {Map<number, Promise<string>>} */
  creations = new Map();
  /** @type {Map<string, MatchController>} */
  #controllers = new Map();
  /** Each takes a match's notice away. @type {Map<string, AbortController>} */
  #notices = new Map();
  #following = new AbortController();
  #app;
  #services;

  /** @param {Services} app */
  constructor(app) {
    const { matchesUrl, storage } = app;
    this.#app = app;
    this.#services = { client: new MatchClient(String(matchesUrl)), pacer: new Pacer(), storage };
    storage.subscribe(() => {
      const all = [...this.#controllers.values()];
      if (all.some(({ match, side }) => match && match.side !== side)) this.#services.pacer.wake();
      if (this.open.some(({ match }) => !match)) this.refresh();
    });
    addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.refresh();
  }

  /** Those that go on, whose end the player has not seen, or in which a rematch is on offer. */
  get open() {
    const { matchesUrl, storage } = this.#app;
    return matchesUrl ? storage.seats.open.map(([id]) => this.get(id)) : [];
  }

  /** @param {string} id */
  get(id) {
    const known = this.#controllers.get(id);
    if (known) return known;
    const controller = new MatchController(id, this.#services);
    this.#controllers.set(id, controller);
    controller.subscribe((event) => this.#hear(controller, event));
    return controller;
  }

  /** The list for the Games screen, which is asked for afresh. */
  rows() {
    this.refresh();
    this.refreshFinished();
    return new MatchRows(this, this.#app.storage.seats);
  }

  /** Asks after the open matches. */
  refresh() {
    return Promise.all(this.open.map((controller) => controller.refresh()));
  }

  /** Asks after the latest finished matches, in which a rematch may have been offered since. */
  refreshFinished() {
    const { matchesUrl, storage } = this.#app;
    const finished = (matchesUrl ? storage.seats.all : [])
      .filter(([, { over, token }]) => over && token)
      .sort(([, a], [, b]) => b.at - a.at)
      .slice(0, FINISHED_ASKED)
      .map(([id]) => this.get(id))
      .filter(({ match, refusal }) => !match?.next && !refusal);
    return Promise.all(finished.map((controller) => controller.refresh()));
  }

  /**
   * Keeps a match current for a screen. If the player has a seat, it is still followed once they
   * have left the screen, until another takes its place.
   * @param {string} id
   * @param {AbortSignal} signal the screen's
   */
  show(id, signal) {
    const controller = this.get(id);
    this.#following.abort();
    const following = new AbortController();
    this.#following = following;
    this.#notices.get(id)?.abort();
    controller.isOnScreen = true;
    controller.follow(following.signal);
    this.#services.pacer.wake();
    signal.addEventListener("abort", () => {
      controller.isOnScreen = false;
      if (this.#app.storage.seats.get(id)) this.#services.pacer.wake();
      else following.abort();
    });
    return controller;
  }

  /**
   * Begins a match, and gives its id. One entry of the history never begins two.
   * @param {Plan} plan
   * @param {number} visit
   */
  create(plan, visit) {
    const creation = this.creations.get(visit) ?? this.#create(plan);
    this.creations.set(visit, creation);
    creation.catch(() => this.creations.delete(visit));
    return creation;
  }

  /**
   * Rejects if no backend answers.
   * @param {Match} match
   */
  async gameOf(match) {
    const start = await this.#app.backend.state({ rules: match.rules });
    return gameOfMatch(match, start.position !== match.position);
  }

  /** @param {Plan} plan */
  async #create({ side, rules, position = null, moves = [] }) {
    const { backend, storage } = this.#app;
    const start = moves.length > 0 ? await backend.state({ rules, position, moves }) : { position };
    const seat = await this.#services.client.create({ side, rules, position: start.position });
    storage.seats.take(seat.match.id, { side: seat.side, token: seat.token });
    this.get(seat.match.id).receive(seat.match, null);
    return seat.match.id;
  }

  /**
   * @param {MatchController} controller
   * @param {MatchEvent} event
   */
  #hear(controller, { before, trouble }) {
    const { page, storage } = this.#app;
    const { id, match, refusal, isOnScreen } = controller;
    page.redraw();
    if (trouble) page.notify(trouble);
    if (hasCode(refusal, "match-not-found", "wrong-token")) {
      if (!isOnScreen && storage.seats.get(id)?.over === false) page.notify(troubleText(refusal));
      this.#notices.get(id)?.abort();
      storage.seats.mark(id, true);
      controller.saved.keepMatch(null);
    } else if (match?.side && match !== before) {
      // If no backend answers, the next reply tries again.
      this.#store(controller, match, before).catch(() => {});
      if (before && before.revision !== match.revision) this.#notify(controller, match, before);
    }
  }

  /** @type {(controller: MatchController, match: Match, before: Match | null) => Promise<void>} */
  async #store({ id, saved, isOnScreen }, match, before) {
    const { page, storage } = this.#app;
    const { seats, games } = storage;
    const { result, next, offers } = match;
    const seat = seats.get(id);
    if (!seat) return;
    if (next && !seats.get(next)) {
      seats.take(next, { side: otherSide(seat.side), token: seat.token });
      this.get(next).refresh();
    }
    const isGame = result && !isCalledOff(match);
    if (isGame && !seat.over && !(await games.get(idOfMatchGame(id)))) {
      await games.save(await this.gameOf(match));
    }
    if (match !== this.get(id).match) return;
    const isSeen =
      isOnScreen || seat.over || !isGame || !!next || before?.offers[0]?.kind === "rematch";
    const isOver = result !== null && offers.length === 0 && isSeen;
    seats.mark(id, isOver);
    page.redraw();
    await saved.keepMatch(isOver ? null : match);
  }

  /**
   * Tells a player who is on another screen that a match waits for them.
   * @type {(controller: MatchController, match: Match, before: Match) => void}
   */
  #notify({ id, isOnScreen, unsent }, match, before) {
    const { page, router } = this.#app;
    this.#notices.get(id)?.abort();
    const hasEnded = match.result && !before.result && !isCalledOff(match);
    const isNews = needsPlayer(match) || hasEnded || match.next;
    if (isOnScreen || unsent.length > 0 || !isNews) return;
    const target = match.next ?? id;
    const notice = new AbortController();
    this.#notices.get(target)?.abort();
    this.#notices.set(target, notice);
    page.notify((t) => `${t("friend.match")}: ${headline(match, t)}`, {
      action: { label: (t) => t("friend.open"), run: () => router.go(addressOf("match", target)) },
      signal: notice.signal,
    });
  }
}
