/** The Play screen: one game, which it keeps in sync with storage and so with other tabs. */

import { addressOf } from "../../address.js";
import { pairingOf } from "../../game/score.js";
import { choiceOf } from "../../game/seats.js";
import { moveName, moveText, sentences } from "../../game/words.js";
import { recordErrorText } from "../../record/game.js";
import { RecordError } from "../../record/index.js";
import { attempt, bothHere, promptFor, sideHere, whyIgnored } from "../../session/present.js";
import { Session } from "../../session/session.js";
import { spoken } from "../../session/speech.js";
import { createBoard } from "../../ui/boardScreen.js";
import { isAnimated } from "../../ui/preferences.js";
import { ShareSheet } from "../../ui/shareSheet.js";
import { cachingAdviser, findLostWin } from "./adviser.js";
import { Coach, verdictText, warningText } from "./coach.js";
import { answerOf, ideaOf } from "./hint.js";
import { afterScore } from "./levelPrompts.js";
import { pauseOutOfSight } from "./pausing.js";
import { playSheet } from "./sheets.js";
import { gameAt, matchAt } from "./start.js";
import { playView } from "./view.js";

/** @import { MoveAnalysis, Outcome } from "../../backend/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { SessionEvent } from "../../session/session.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { LevelPrompt } from "./levelPrompts.js" */

/** The tab where a person has just moved gets this long to make the computer's reply. */
const OTHER_TAB_MS = 2500;

/** @implements {Screen} */
export class PlayScreen {
  /** Null until the game has been found. @type {Session | null} */
  session = null;
  /** Why there is no game to show. @type {{text: Phrase, mayPass?: boolean} | null} */
  trouble = null;
  /** How many moves lead to the position being looked at; null when playing. @type {number | null} */
  viewed = null;
  /** An answer to what the player did. It stands until the game moves on. @type {Phrase | null} */
  remark = null;
  /** `best` is missing while it is sought. @type {{best?: MoveAnalysis, isShown?: true} | null} */
  hint = null;
  /** Null while the game is being saved and scored. @type {LevelPrompt | null} */
  levelPrompt = null;
  /**
   * The ply at which a dead game could last be won, or null. Undefined until that has been sought.
   * @type {number | null | undefined}
   */
  lostWin;
  /** Whether the player has never finished a game. */
  isNewcomer = false;
  board = createBoard(this);
  /** The game as it was last saved. @type {Game | null} */
  #saved = null;
  #route;
  #signal;
  #adviser;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, route, signal) {
    this.app = app;
    this.share = new ShareSheet(app);
    this.#route = route;
    this.#signal = signal;
    this.#adviser = cachingAdviser(app.backend, signal);
    this.coach = new Coach(this.#adviser);
    this.coach.subscribe(({ isNew }) => this.#hearCoach(isNew));
    signal.addEventListener("abort", () => this.session?.pause());
    app.selector.subscribe(() => this.retry(), signal);
    app.storage.subscribe(() => this.#catchUp(), signal);
    this.#open();
  }

  get rules() {
    return this.session?.game.rules;
  }

  get opponent() {
    return this.session && choiceOf(this.session.game.seats, "geese").opponent;
  }

  /** It is not ready until the game is in storage. */
  get phase() {
    const phase = this.coach.warning ? "ready" : (this.session?.phase ?? "loading");
    return phase === "ready" && !this.levelPrompt ? "waiting" : phase;
  }

  /** @param {Translator} translator */
  view(translator) {
    return playView(this, translator);
  }

  /** @type {NonNullable<Screen["sheet"]>} */
  sheet(name, { t }) {
    return this.session?.state ? playSheet(this, this.session, name, t) : null;
  }

  commands() {
    const { session } = this;
    const { ply, moves } = this.browsing;
    return {
      undo: session?.canUndo && (() => session.undo()),
      redo: session?.canRedo && (() => session.redo()),
      hint: session?.canPlay && this.isLive && (() => this.showHint(session)),
      back: ply > 0 && (() => this.goTo(ply - 1)),
      forward: this.viewed !== null && (() => this.goTo(ply + 1 < moves.length ? ply + 1 : null)),
    };
  }

  /** @returns {import("../../ui/moveList.js").Browsing} */
  get browsing() {
    const { game, positions = [] } = this.session ?? {};
    const moves = game?.moves.slice(0, positions.length) ?? [];
    const ply = this.viewed ?? moves.length;
    return { moves, positions, comments: game?.comments, ply, goTo: (ply) => this.goTo(ply) };
  }

  /** Whether the board shows the position after the last move. */
  get isLive() {
    return this.viewed === null || this.viewed === this.session?.game.moves.length;
  }

  /** @param {number | null} ply shows the position after that many moves; null returns to play */
  goTo(ply) {
    this.remark = this.hint = null;
    this.viewed = ply;
    const { ply: shown, moves } = this.browsing;
    const hop = this.session?.hopTo(shown);
    const place = { ply: shown, of: moves.length };
    this.app.page.speak((t) => sentences(hop && moveText(hop, t), t("status.browsing", place)));
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async onMove(from, to) {
    if (!this.session || this.coach.warning) return;
    this.say(await attempt(this.session, this.app.backend, from, to));
  }

  /** @param {string} point */
  onTap(point) {
    if (!this.session || !this.isLive || this.coach.warning) return;
    this.say(whyIgnored(this.session, point));
  }

  /** @param {Phrase | null} phrase */
  say(phrase) {
    if (!phrase || this.#signal.aborted) return;
    this.remark = phrase;
    this.app.page.speak(phrase);
  }

  /** @param {Session} session */
  async showHint(session) {
    const known = this.hint?.best;
    if (known) {
      this.hint = { best: known, isShown: true };
      return this.say(answerOf(known));
    }
    const asking = {};
    this.hint = asking;
    this.say((t) => t("hint.asking"));
    const best = await session.hint().catch(() => null);
    if (this.hint !== asking) return;
    this.hint = best && { best };
    this.say(best ? ideaOf(best, sideHere(session)) : (t) => t("analysis.failed"));
  }

  /** @param {Session} session */
  async offerDraw(session) {
    const { moves } = session.game;
    if (!bothHere(session)) this.say((t) => t("draw.waiting"));
    const declined = await session.offerDraw().catch(() => null);
    if (declined === false || moves !== session.game.moves) return;
    this.say((t) => (declined ? t("draw.declined") : t("analysis.failed")));
  }

  /**
   * @param {Session} session
   * @param {number} ply
   */
  returnToWin(session, ply) {
    const move = session.game.moves[ply];
    session.undo(ply);
    this.say((t) => t("prompt.win-again", { move: moveName(move, t) }));
  }

  /** Asks again for whatever failed. */
  retry() {
    return this.session ? this.session.resume() : this.#open();
  }

  async #open() {
    const { app } = this;
    let game;
    try {
      game = await gameAt(app, this.#route);
    } catch (error) {
      return this.#giveUp((t) => recordErrorText(error, t), !(error instanceof RecordError));
    }
    this.isNewcomer = await app.storage.scores.isEmpty();
    if (this.#signal.aborted || this.session) return;
    const match = matchAt(app, this.#route);
    if (match) return app.router.go(addressOf("match", match), { replace: true });
    if (!game) return this.#giveUp((t) => t("play.not-found"));
    this.#take(game);
    app.backend.prefetch(game.rules); // so that a variant is as strong offline
  }

  /**
   * @param {Phrase} text
   * @param {boolean} [mayPass] whether trying again could help
   */
  #giveUp(text, mayPass = false) {
    this.trouble = { text, mayPass };
    this.app.page.speak(text);
  }

  /**
   * @param {Game} game
   * @param {number} [holdMs]
   */
  #take(game, holdMs = 0) {
    const { backend, selector, storage } = this.app;
    /** @type {Session} */
    const session = new Session(game, backend, {
      animated: () => isAnimated(storage.settings.values),
      thinkingMs: () => selector.thinkingMs(),
      beforeReply: game.coach ? (signal) => this.coach.check(session, signal) : undefined,
    });
    this.session?.pause();
    this.session = session;
    this.trouble = null;
    session.subscribe((event) => this.#hear(event, session));
    pauseOutOfSight(this.app, session, this.#signal);
    session.resume(holdMs);
  }

  /**
   * @param {SessionEvent} event
   * @param {Session} session
   */
  #hear(event, session) {
    const { page, router, sound } = this.app;
    const { type } = event;
    if (type === "invalid") return this.#giveUp((t) => t("play.unplayable"));
    if (type !== "change" && type !== "fail") this.remark = this.hint = null;
    // Only what the player does brings them back from an earlier move.
    if (type === "play" || type === "undo" || type === "redo") this.viewed = null;
    if (type === "open" && Number(this.viewed) > session.game.moves.length) this.viewed = null;
    if (type === "move") sound(event);
    if (type === "end") sound(endingSound(session.game, event.outcome));
    if (session.game.finished && ["resign", "draw"].includes(router.route.sheet ?? "")) {
      router.closeSheet();
    }
    if (session.state && session.game !== this.#saved) this.#save(session.game, type);
    const words = spoken(event, session);
    if (words) page.speak(words);
    // The game goes on without this advice if the engine cannot give it.
    this.#advise(session, type).catch(() => {});
    page.redraw();
  }

  /**
   * Points out the computer's mistake, or where a dead game was last won.
   * @param {Session} session
   * @param {SessionEvent["type"]} cause
   */
  async #advise(session, cause) {
    const { positions, canPlay, deadlock } = session;
    if (!deadlock) this.lostWin = undefined;
    const chance = cause === "move" && canPlay && (await this.coach.findChance(session));
    const lostWin = deadlock && (await findLostWin(session, this.#adviser).catch(() => null));
    if (positions !== this.session?.positions || !session.canPlay) return;
    if (chance) this.say(chance);
    if (!deadlock) return;
    this.lostWin = lostWin;
    this.app.page.speak((t) => promptFor(session)?.text(t) ?? "");
  }

  /** @param {boolean} isNew */
  #hearCoach(isNew) {
    const { warning } = this.coach;
    const { page } = this.app;
    if (warning && isNew) {
      page.speak((t) => sentences(`${verdictText(warning, t)}.`, warningText(warning, t)));
    }
    page.redraw();
  }

  /**
   * @param {Game} game
   * @param {SessionEvent["type"]} cause
   */
  async #save(game, cause) {
    const { router, storage, page } = this.app;
    this.#saved = game;
    this.levelPrompt = null;
    storage.games.lastPlayed = game.id;
    // The home page keeps its address, so that it can be bookmarked and passed on.
    const address = router.route.address && addressOf("play", game.id);
    router.rewrite({ address, memo: { game: game.id } });
    if (!(await storage.games.save(game))) {
      if (cause !== "open" && cause !== "move") page.notify((t) => t("notice.other-tab"));
      return this.#catchUp(true);
    }
    const score = game.finished && (await storage.scores.of(game.id));
    const prompt = score && afterScore(score, await storage.scores.under(game.rules));
    if (game === this.#saved) this.levelPrompt = prompt || { remark: () => "", level: undefined };
    page.redraw();
  }

  /** Takes over what another tab has done. */
  async #catchUp(isRefused = false) {
    const stored = this.session && (await this.app.storage.games.get(this.session.game.id));
    const game = this.session?.game;
    if (!stored || stored.id !== game?.id || this.#signal.aborted) return;
    if (isRefused || stored.revision > game.revision) this.#take(stored, OTHER_TAB_MS);
  }
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function endingSound(game, { winner }) {
  const pairing = pairingOf(game);
  if (!winner) return "drawn";
  return pairing?.opponent.kind === "computer" && winner !== pairing.side ? "lost" : "won";
}
