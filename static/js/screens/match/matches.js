/** The player's matches, whichever screen is on show. It stores them, and says when one waits. */

import { idOfMatchGame } from "../../game/game.js";
import { otherSide } from "../../game/notation.js";
import { Alerts } from "./alerts.js";
import { hasCode, MatchClient } from "./client.js";
import { MatchController } from "./controller.js";
import { gameOfMatch, isCalledOff, isOwnClockRunning } from "./facts.js";
import { Follower } from "./follower.js";
import { MatchRows } from "./rows.js";
import { troubleText } from "./words.js";

/** @import { Side } from "../../backend/types.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Match, MatchEvent } from "./types.js" */
/** @typedef {Pick<App, "backend" | "matchesUrl" | "page" | "router" | "storage">} Services */
/**
 * @typedef {{side: Side, rules: string, position?: string | null, moves?: string[],
 *   clock?: import("../../game/clock.js").TimeControl}} Plan
 */

/** The server's limit for one request. */
const MOST_FOLLOWED = 100;
/** So many of the latest finished matches are asked whether a rematch is on offer. */
const FINISHED_ASKED = 10;
/** For so long a finished match stays in the long poll, where it takes up room on the server. */
const FINISHED_FOLLOWED_MS = 24 * 3600 * 1000;

export class Matches {
  /**
   * Those that go on, whose end the player has not seen, or in which a rematch is on offer.
   * @type {MatchController[]}
   */
  open = [];
  /** The matches begun since the page was loaded. @type {Map<number, Promise<string>>} */
  creations = new Map();
  /** @type {MatchController[]} */
  #finished = [];
  /** @type {Map<string, MatchController>} */
  #controllers = new Map();
  /** What `#sync` last saw of the seats. */
  #seen = "";
  #app;
  #client;
  #follower;
  #alerts;

  /** @param {Services} app */
  constructor(app) {
    this.#app = app;
    this.#alerts = new Alerts(app);
    this.#client = new MatchClient(String(app.matchesUrl));
    this.#follower = new Follower(this.#client, (isFirst) => this.#wanted(isFirst));
    app.storage.subscribe(() => this.#sync());
    this.#sync();
  }

  /** How many wait for the player's move or answer. */
  get waiting() {
    return this.open.filter(({ needsPlayer }) => needsPlayer).length;
  }

  /** @param {string} id */
  get(id) {
    const known = this.#controllers.get(id);
    if (known) return known;
    const services = { client: this.#client, follower: this.#follower, storage: this.#app.storage };
    const controller = new MatchController(id, services);
    this.#controllers.set(id, controller);
    controller.subscribe((event) => this.#hear(controller, event));
    return controller;
  }

  /** @param {App} app gets the list for the Games screen, which is asked for afresh */
  rows(app) {
    this.#follower.wake();
    return new MatchRows(app);
  }

  /**
   * Keeps a match current for a screen, whether the player has a seat in it or not.
   * @param {string} id
   * @param {AbortSignal} signal the screen's
   */
  show(id, signal) {
    const controller = this.get(id);
    /** @param {boolean} isOnScreen */
    const place = (isOnScreen) => {
      controller.isOnScreen = isOnScreen;
      this.#follower.wake();
    };
    this.#alerts.clear(id);
    controller.refusal = null;
    place(true);
    signal.addEventListener("abort", () => {
      place(false);
      const { match } = controller;
      if (match && isOwnClockRunning(match)) this.#alerts.update(controller, match, false);
    });
    return controller;
  }

  /**
   * Takes the seat that a private link names, if the server knows its token.
   * @param {string} id
   * @param {string} token
   * @returns {Promise<boolean>} false if that would cost this browser the other seat
   */
  async claim(id, token) {
    const { seats } = this.#app.storage;
    const { side } = await this.#client.read(id, token);
    const own = seats.get(id);
    if (!side || (own?.token && own.side !== side)) return false;
    seats.take(id, { ...own, side, token });
    this.#sync();
    return true;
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
  async #create({ side, rules, position = null, moves = [], clock }) {
    const { backend, storage } = this.#app;
    const start = moves.length > 0 ? await backend.state({ rules, position, moves }) : { position };
    const seat = await this.#client.create({ side, rules, position: start.position, clock });
    storage.seats.take(seat.match.id, { side: seat.side, token: seat.token });
    this.get(seat.match.id).receive(seat.match, null);
    return seat.match.id;
  }

  /** Reads the seats again, and has the long poll follow any that are new. */
  #sync() {
    const { matchesUrl, storage, page } = this.#app;
    const seats = matchesUrl ? storage.seats.all : [];
    const finished = seats.filter(([, { over }]) => over).slice(0, FINISHED_ASKED);
    this.open = seats.filter(([, { over }]) => !over).map(([id]) => this.get(id));
    this.#finished = finished.map(([id]) => this.get(id));
    const seen = `${seats.map(([id, { token, over }]) => [id, token, over])}`;
    if (seen !== this.#seen) this.#follower.wake();
    this.#seen = seen;
    page.redraw();
  }

  /** @param {boolean} isFirst */
  #wanted(isFirst) {
    const since = isFirst ? 0 : Date.now() - FINISHED_FOLLOWED_MS;
    const onScreen = [...this.#controllers.values()].filter(({ isOnScreen }) => isOnScreen);
    const finished = this.#finished.filter(
      ({ match, seat }) => !match?.next && Number(seat?.at) > since,
    );
    const all = new Set([...onScreen, ...this.open, ...finished]);
    return [...all].filter(({ refusal }) => !refusal).slice(0, MOST_FOLLOWED);
  }

  /**
   * @param {MatchController} controller
   * @param {MatchEvent} event
   */
  #hear(controller, { before, trouble }) {
    const { page, storage } = this.#app;
    const { id, match, seat, refusal, isOnScreen } = controller;
    if (trouble) page.notify(trouble);
    if (hasCode(refusal, "match-not-found", "wrong-token")) {
      if (!isOnScreen && seat?.over === false) page.notify(troubleText(refusal));
      this.#alerts.clear(id);
      storage.seats.mark(id, true);
      controller.saved.keepMatch(null);
    } else if (match?.side && match !== before) {
      // If no backend answers, the next reply tries again.
      this.#store(controller, match, before).catch(() => {});
      if (before && before.revision !== match.revision) {
        this.#alerts.update(controller, before, this.#follower.isAway);
      }
    }
    this.#sync();
  }

  /** @type {(controller: MatchController, match: Match, before: Match | null) => Promise<void>} */
  async #store({ id, seat, saved, isOnScreen }, match, before) {
    const { seats, games } = this.#app.storage;
    const { result, next, offers } = match;
    if (!seat) return;
    if (next && !seats.get(next)) {
      seats.take(next, { side: otherSide(seat.side), token: seat.token, label: seat.label });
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
    this.#sync();
    await saved.keepMatch(isOver ? null : match);
  }
}
