/** Decides which game is on the board, and keeps it the same in storage and in other tabs. */

import { branchOff, createGame, isPlayed, isUnaided, isWorthKeeping } from "../../game/game.js";
import { turnOf } from "../../game/notation.js";
import { choiceOf, computer, isRemote, levelOf, sameSeat, seatsFor } from "../../game/seats.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Choice } from "../../game/seats.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Settings } from "../../storage/settings.js" */
/** @import { Screen } from "../types.js" */
/** @import { Session, SessionEvent } from "./session.js" */

/** The tab where a person has just moved gets this long to make the computer's reply. */
const OTHER_TAB_MS = 2500;

export class Keeper {
  /** The id of a game that was left for this one, until a person moves. @type {string | null} */
  #left = null;
  /** The game as it was last saved. @type {Game | null} */
  #saved = null;
  /** Whether a match has been on the board since then. */
  #wasAtMatch = false;
  /** The game last taken over from another tab. It may still be opening. @type {Game | null} */
  #followed = null;
  /** @type {Choice} */
  #choice;
  #session;
  #library;
  #settings;
  #screen;
  #canPlay;
  #invite;

  /**
   * @param {object} parts
   * @param {Session} parts.session
   * @param {Library} parts.library
   * @param {Settings} parts.settings
   * @param {Screen} parts.screen
   * @param {(level: string, rules: string) => boolean} parts.canPlay whether the backend has a level
   * @param {(game: Partial<Game> & Choice & {rules: string}) => unknown} parts.invite starts a match
   */
  constructor({ session, library, settings, screen, canPlay, invite }) {
    this.#invite = invite;
    this.#session = session;
    this.#library = library;
    this.#settings = settings;
    this.#screen = screen;
    this.#canPlay = canPlay;
    this.#choice = this.#storedChoice;
    session.subscribe((event) => this.#save(event));
  }

  /** What the controls show, and so what New game starts. No game's facts depend on it. */
  get next() {
    const rules = this.#session.intended?.rules ?? this.#settings.values.rules;
    return { ...this.#playable(rules), rules };
  }

  /** The game to offer the way back to. */
  get left() {
    return this.#left === null ? undefined : this.#library.game(this.#left);
  }

  /** Opens the last game, or a new one on a first visit. */
  async resume() {
    const { current } = this.#library;
    if (!(current && (await this.reopen(current)))) await this.#startAsStored();
  }

  /** Goes back to the player's own games. */
  leaveMatch() {
    this.#choice = this.#storedChoice;
    return this.resume();
  }

  /** Asks again for whatever failed. A saved game that turns out to be illegal gives way. */
  async retry() {
    try {
      await this.#session.retry();
    } catch {
      if (!this.#session.game) await this.#startAsStored();
    }
  }

  /**
   * Starts the game that the controls show, but for the given differences. Rejects if the backend refuses it.
   * @param {Partial<Game>} [facts]
   */
  async start(facts) {
    const rules = facts?.rules ?? this.next.rules;
    const choice = this.#playable(rules);
    if (choice.opponent.kind === "friend") return void this.#invite({ ...facts, ...choice, rules });
    const opened = await this.#session.open(
      createGame({ rules, seats: seatsFor(choice), ...facts }),
    );
    if (opened) this.#remember();
  }

  /** @param {Choice} choice */
  startWith(choice) {
    this.#choice = choice;
    return this.start();
  }

  /**
   * Another opponent takes over a game that is under way. Another side is another game, unless
   * this one does not count anyway. A friend takes over nothing, and nobody takes over a match.
   * @param {Partial<Choice>} changes
   */
  async choose(changes) {
    const game = this.#session.intended;
    const { side, opponent } = { ...this.next, ...changes };
    if (opponent.kind === "friend" && game && isRemote(game.seats)) {
      return void this.#invite({ side, opponent, rules: game.rules });
    }
    this.#choice = { side, opponent };
    if (opponent.kind === "friend") return this.#screen.redraw();
    this.#settings.change(this.#choice);
    if (!game) return;
    if (isRemote(game.seats)) return this.start().catch(() => {});
    const takesOver = game.roster.some((old) => old.side === side && old.seat.kind === "computer");
    const swapped = opponent.kind === "computer" && (changes.side !== undefined || takesOver);
    const isBlank = !isPlayed(game) && !this.#session.canRedo;
    const afresh = game.finished
      ? swapped && changes.side !== undefined
      : game.origin === "new" && (swapped || isBlank);
    if (afresh) await this.start().catch(() => {});
    else this.#session.reseat(seatsFor(this.#choice));
  }

  /**
   * Plays on from a position of this game, or of a line that was tried in it.
   * @param {string[]} moves
   */
  async playFrom(moves) {
    const { game, positions } = this.#session;
    if (!game) return;
    const branch = branchOff(game, moves, {});
    if (branch.inherited === game.moves.length && !game.finished) {
      const [move, ...more] = moves.slice(branch.inherited);
      if (!move) return;
      if (more.length === 0 && this.#session.canPlay) return this.#session.play(move);
    }
    // A record's players are not here: the person takes the side that they were trying moves for.
    const unattended = (game.origin === "import" && game.finished) || isRemote(game.seats);
    const side = turnOf(positions[branch.inherited] ?? "");
    const seats = unattended ? seatsFor({ opponent: this.#opponentHere, side }) : game.seats;
    await this.#session.open({ ...branch, seats });
  }

  /**
   * @param {Game} game a stored one
   * @returns {Promise<boolean>} false if the backend refuses it. It stays stored all the same.
   */
  async reopen(game) {
    try {
      await this.#session.open(this.#library.game(game.id) ?? game);
      return true;
    } catch {
      this.#screen.notify((t) => t("notice.unplayable"));
      return false;
    }
  }

  /** Takes over what another tab has done. */
  catchUp() {
    const game = this.#session.intended;
    if (!game) return;
    // A blank game that another tab has replaced is gone, and this tab goes on to the new one.
    const wasStored = game === this.#saved || game === this.#followed;
    const isBlank = wasStored && !isWorthKeeping(game);
    const stored = this.#library.game(game.id) ?? (isBlank ? this.#library.latest : undefined);
    if (stored && JSON.stringify(stored) !== JSON.stringify(game)) {
      this.#followed = stored;
      this.#session.open(stored, OTHER_TAB_MS).catch(() => {});
    }
    if (game.finished) this.#choice = this.#storedChoice;
  }

  /** Takes over imported settings. A game that is under way keeps its players. */
  async adoptSettings() {
    const game = this.#session.intended;
    if (game && !game.finished && (isWorthKeeping(game) || isRemote(game.seats))) return;
    this.#choice = this.#storedChoice;
    if (!game?.finished) await this.#startAsStored();
  }

  /** Stores what is shown, for the next visit and for other tabs. */
  #remember() {
    const { side, opponent, rules } = this.next;
    if (opponent.kind === "friend") return;
    const stored = this.#settings.values;
    const isKnown =
      side === stored.side && rules === stored.rules && sameSeat(opponent, stored.opponent);
    if (!isKnown) this.#settings.change({ side, opponent, rules });
  }

  /** The one that is chosen or, if that is a friend, the one before. */
  get #opponentHere() {
    const { opponent } = this.#choice;
    return opponent.kind === "friend" ? this.#storedChoice.opponent : opponent;
  }

  get #storedChoice() {
    const { side, opponent } = this.#settings.values;
    return { side, opponent };
  }

  /** @param {string} rules */
  #playable(rules) {
    const level = levelOf(this.#choice.opponent);
    const missing = level !== null && !this.#canPlay(level, rules);
    return missing ? { ...this.#choice, opponent: computer("hard") } : this.#choice;
  }

  /** Rules from a later release give way to the classic ones. */
  #startAsStored() {
    const { rules } = this.#settings.values;
    return this.start({ rules }).catch(() => this.start({ rules: "classic" }));
  }

  /**
   * The server keeps a match until its end, so there is nothing to save but the way back to it.
   * @param {Game} game
   * @param {SessionEvent["type"]} type
   */
  #sitAt(game, type) {
    this.#left = null;
    this.#wasAtMatch = true;
    if (!isUnaided(game)) return;
    this.#choice = choiceOf(game.seats, this.#choice.side);
    if (type === "open") this.#library.putOnBoard(game.id);
  }

  /** @param {SessionEvent} event */
  #save({ type }) {
    const { game, state } = this.#session;
    const before = this.#saved;
    if (!game || !state || game === before) return;
    if (isRemote(game.seats) && !this.#library.game(game.id)) return this.#sitAt(game, type);
    this.#saved = game;
    // The other tab may have replaced its blank game while that was opening here.
    const isBorrowed = type === "open" && game.id === this.#followed?.id && !isWorthKeeping(game);
    if (isBorrowed && !this.#library.game(game.id)) return queueMicrotask(() => this.catchUp());
    const old = before ?? this.#library.current;
    if (type === "open" && !this.#wasAtMatch && old && old.id !== game.id && isWorthKeeping(old)) {
      this.#left = !old.finished || game.origin === "branch" ? old.id : null;
    }
    this.#wasAtMatch = false;
    if (this.#left === game.id) this.#left = null;
    if (type === "play") this.#left = null;
    if (type === "play" && game.origin === "new") this.#remember();
    if (!game.finished) {
      const isNewImport = game.origin === "import" && game.id !== before?.id;
      this.#choice = choiceOf(game.seats, isNewImport ? state.turn : this.#choice.side);
    } else if (type === "open" && !isRemote(game.seats)) {
      this.#choice = { ...this.#choice, opponent: this.#opponentHere };
    }
    if (!this.#library.save(game, before)) {
      if (type !== "open" && type !== "move") this.#screen.notify((t) => t("notice.other-tab"));
      // Once the other listeners have heard this event.
      queueMicrotask(() => this.catchUp());
    }
  }
}
