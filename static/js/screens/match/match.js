/** The Match screen: a match with a friend elsewhere, played or watched. */

import { addressOf } from "../../address.js";
import { idOfMatchGame } from "../../game/game.js";
import { hopBetween } from "../../game/line.js";
import { playOrRefuse, whyNotPicked } from "../../game/moving.js";
import { inChain } from "../../game/notation.js";
import { startsWith } from "../../game/tree.js";
import { endingText, moveText, sentences } from "../../game/words.js";
import { createBoard } from "../../ui/boardScreen.js";
import { ShareSheet } from "../../ui/shareSheet.js";
import { hasCode, isFinal } from "./client.js";
import { isCalledOff, moversOf, offerToAnswer, positionsOf } from "./facts.js";
import { readMatchLink } from "./links.js";
import { isSheetOutdated, matchSheet } from "./sheets.js";
import { matchView } from "./view.js";
import { headline, newsOf, presenceText, statusText, troubleText } from "./words.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { Phrase, Prompt } from "../../types.js" */
/** @import { MatchController } from "./controller.js" */
/** @import { Match, MatchEvent } from "./types.js" */

/** @implements {Screen} */
export class MatchScreen {
  /** Null until the match exists and may be asked for. @type {MatchController | null} */
  controller = null;
  /** What stands between the player and the match. @type {Prompt | null} */
  obstacle = null;
  /** How many moves lead to the position being looked at; null when playing. @type {number | null} */
  viewed = null;
  /** It stands until the match moves on. @type {Phrase | null} */
  remark = null;
  /** The finished match, to review or share. @type {Game | null} */
  game = null;
  board = createBoard(this);
  /** Points to an offer that the status line has no room for. @type {AbortController | null} */
  #offerNotice = null;
  #signal;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, route, signal) {
    this.app = app;
    this.share = new ShareSheet(app);
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#offerNotice?.abort());

    const { id, token = route.memo?.token } = readMatchLink(route.address);
    // Whoever copies the address must not get the token.
    if (token) app.router.rewrite({ address: addressOf("match", id), memo: { token } });
    const begin = () =>
      !id ? this.#create(route) : token ? this.#claim(id, token) : this.#open(id);
    const isCreated = app.matches.creations.has(route.visit);
    if (!app.matchesUrl) this.obstacle = { text: (t) => t("trouble.no-matches") };
    else if (!id && !route.memo?.side)
      this.obstacle = { text: (t) => t("trouble.match-not-found") };
    else if (!id && route.memo.wasAsked && !isCreated) {
      this.#ask(
        (t) => t("friend.interrupted"),
        (t) => t("friend.create"),
        begin,
      );
    } else if (app.selector.keepsToDevice && !isCreated && !app.storage.seats.get(id)) {
      this.#ask(
        (t) => t("friend.consent"),
        (t) => t("friend.agree"),
        begin,
      );
    } else begin();
  }

  /** @returns {Phrase | null} */
  get title() {
    const match = this.controller?.shown;
    return match ? (t) => headline(match, t) : null;
  }

  get rules() {
    return this.controller?.match?.rules;
  }

  /** @param {Translator} translator */
  view(translator) {
    return matchView(this, translator);
  }

  /** @type {NonNullable<Screen["sheet"]>} */
  sheet(name, { t }) {
    const { controller } = this;
    return controller?.shown ? matchSheet(this, controller, controller.shown, name, t) : null;
  }

  commands() {
    const { controller } = this;
    const match = controller?.match;
    const { ply, moves } = this.browsing;
    const mayUndo = this.mayOffer("undo") && match?.side && moversOf(match).includes(match.side);
    return {
      undo: mayUndo && (() => controller?.act({ action: "offer-undo" })),
      back: ply > 0 && (() => this.goTo(ply - 1)),
      forward: this.viewed !== null && (() => this.goTo(ply + 1 < moves.length ? ply + 1 : null)),
    };
  }

  /**
   * Not while one of that kind stands: the server would take it for accepting the friend's.
   * @param {"draw" | "undo"} kind
   */
  mayOffer(kind) {
    const { match, unsent } = this.controller ?? {};
    if (!match?.side || match.result || match.open_seat || unsent?.length) return false;
    return match.offers[0]?.kind !== kind;
  }

  /** @returns {import("../../ui/moveList.js").Browsing} */
  get browsing() {
    const match = this.controller?.shown;
    const [moves, positions] = match ? [match.moves, positionsOf(match)] : [[], []];
    const ply = Math.min(this.viewed ?? Infinity, moves.length);
    return { moves, positions, ply, goTo: (ply) => this.goTo(ply) };
  }

  /** Whether the board shows the position after the last move. */
  get isLive() {
    return this.viewed === null || this.viewed >= Number(this.controller?.shown?.moves.length);
  }

  /** @param {number | null} ply shows the position after that many moves; null returns to play */
  goTo(ply) {
    this.viewed = ply;
    const { ply: shown, moves, positions } = this.browsing;
    const hop = shown > 0 && hopBetween(moves[shown - 1], positions[shown - 1], positions[shown]);
    const place = { ply: shown, of: moves.length };
    this.app.page.speak((t) => sentences(hop && moveText(hop, t), t("status.browsing", place)));
    this.#pointToOffer();
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async onMove(from, to) {
    const { controller, app } = this;
    const match = controller?.match;
    if (!match || !controller.canPlay) return this.#say(this.#whyWait());
    const play = (/** @type {string} */ move) => {
      this.viewed = this.remark = null;
      controller.play(move);
    };
    const refusal = await playOrRefuse(app.backend, match.state, { from, to }, play);
    if (match.revision === controller.match?.revision) this.#say(refusal);
  }

  /** @param {string} point */
  onTap(point) {
    const match = this.controller?.shown;
    const refusal = match && this.isLive && whyNotPicked(match.state, point);
    if (refusal) this.#say(this.controller?.canPlay ? refusal : this.#whyWait());
  }

  /** @param {object} memo for the Analyse screen */
  async analyse(memo) {
    const { game, app } = this;
    if (!game) return;
    // A spectator's game is stored only now, and a player may have deleted theirs.
    const { games } = app.storage;
    const { id } =
      game.origin === "import" ? await games.add(game) : await games.restore(game).then(() => game);
    if (!this.#signal.aborted) app.router.go(addressOf("analysis", id), { memo });
  }

  /** @returns {Phrase | null} */
  #whyWait() {
    const match = this.controller?.shown;
    if (!match || match.result) return null;
    if (!match.side) return (t) => t("refused.watching");
    return (t) => (match.state.turn === match.side ? t("refused.busy") : t("refused.friend"));
  }

  /** @param {Phrase | null} phrase */
  #say(phrase) {
    if (!phrase || this.#signal.aborted) return;
    this.remark = phrase;
    this.app.page.speak(phrase);
  }

  /** @type {(text: Phrase, label: Phrase, run: () => unknown) => void} */
  #ask(text, label, run) {
    this.obstacle = { text, actions: [{ label, run }] };
    this.app.page.speak(text);
  }

  /** @param {Route} route */
  async #create(route) {
    const { router, page } = this.app;
    this.obstacle = null;
    // A reload loses the reply, and must not quietly begin a second match.
    router.rewrite({ memo: { ...route.memo, wasAsked: true } });
    page.redraw();
    try {
      const id = await this.app.matches.create(route.memo, route.visit);
      if (this.#signal.aborted || this.controller) return;
      router.rewrite({ address: addressOf("match", id), memo: null });
      this.#open(id);
      if (!router.route.sheet) router.openSheet("invite");
    } catch (error) {
      this.#offerRetry(error, () => this.#create(route));
    }
  }

  /** @type {(id: string, token: string) => Promise<void>} */
  async #claim(id, token) {
    const { matches, router, page } = this.app;
    this.obstacle = null;
    page.redraw();
    try {
      const isTaken = await matches.claim(id, token);
      if (this.#signal.aborted || this.controller) return;
      if (!isTaken) page.notify((t) => t("friend.seat.other"));
      router.rewrite({ memo: null });
      this.#open(id);
    } catch (error) {
      this.#offerRetry(error, () => this.#claim(id, token));
      if (hasCode(error, "wrong-token")) this.obstacle = { text: (t) => t("friend.seat.wrong") };
    }
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  #offerRetry(error, retry) {
    if (this.#signal.aborted) return;
    this.#ask(troubleText(error), (t) => t("action.retry"), retry);
    if (isFinal(error)) this.obstacle = { text: troubleText(error) };
  }

  /** @param {string} id */
  #open(id) {
    this.obstacle = null;
    const controller = this.app.matches.show(id, this.#signal);
    this.controller = controller;
    controller.subscribe((event) => this.#hear(controller, event), this.#signal);
    // The router is still making this screen.
    queueMicrotask(() => this.#signal.aborted || this.#hear(controller, { before: null }));
  }

  /** @type {(controller: MatchController, event: MatchEvent) => void} */
  #hear(controller, { before }) {
    const { router, page } = this.app;
    const { id, match, refusal } = controller;
    page.redraw();
    if (router.route.sheet && isSheetOutdated(router.route, controller)) router.closeSheet();
    if (hasCode(refusal, "match-not-found")) this.#showSavedGame(id);
    this.#pointToOffer();
    if (!match || match === before) return;
    this.#noteLastPlayed(match);
    if (match.result && !this.game) this.#makeGame(match);
    if (!before) return page.speak((t) => headline(match, t));
    if (match.next && match.side && !before.next) return router.go(addressOf("match", match.next));
    if (match.revision !== before.revision) this.#announce(before, match, controller);
    else if (`${match.present}` !== `${before.present}`) page.speak((t) => presenceText(match, t));
  }

  /** @type {(before: Match, match: Match, controller: MatchController) => void} */
  #announce(before, match, { unsent }) {
    const { page, sound } = this.app;
    const { moves, result, side } = match;
    const hasMoved = moves.length > before.moves.length && startsWith(moves, before.moves);
    // A remark outlasts the further hops of the friend's chain.
    if (!hasMoved || !inChain(before.state.position)) this.remark = null;
    if (hasMoved) {
      const [from, to] = positionsOf(match).slice(-2);
      const hop = hopBetween(String(moves.at(-1)), from, to);
      sound(hop);
      page.speak((t) => sentences(moveText(hop, t), !result && statusText(match, t)));
    }
    if (result && !before.result) {
      if (isCalledOff(match)) return page.speak((t) => t("friend.called-off"));
      sound(result.winner ? (side && result.winner !== side ? "lost" : "won") : "drawn");
      page.speak((t) => sentences(endingText(result, t), statusText(match, t)));
    }
    const offer = offerToAnswer(match);
    if (offer && !this.#offerNotice) page.speak((t) => t(`offer.got.${offer.kind}`));
    this.#say(newsOf(before, match, unsent.length > 0));
  }

  /** Shows a notice for as long as an earlier move or a chain keeps an offer off the status line. */
  #pointToOffer() {
    const { page, router } = this.app;
    const match = this.controller?.shown;
    const offer = match && offerToAnswer(match);
    const isInChain = this.controller?.canPlay && inChain(match?.state.position ?? "");
    if (!offer || (this.isLive && !isInChain)) {
      this.#offerNotice?.abort();
      this.#offerNotice = null;
    } else if (!this.#offerNotice) {
      this.#offerNotice = new AbortController();
      // It is worded when drawn, since one offer may replace another.
      const now = () => this.controller?.match ?? match;
      page.notify((t) => t(`offer.got.${(offerToAnswer(now()) ?? offer).kind}`), {
        action: {
          label: (t) => t("offer.answer"),
          run: () => router.openSheet("offer", now().revision),
        },
        signal: this.#offerNotice.signal,
      });
    }
  }

  /** @param {Match} match is what the home page takes up, unless it was called off */
  async #noteLastPlayed(match) {
    const { games } = this.app.storage;
    const id = idOfMatchGame(match.id);
    if (match.side && !match.result) games.lastPlayed = id;
    if (!isCalledOff(match) || games.lastPlayed !== id) return;
    const [latest] = (await games.list(1)).games;
    games.lastPlayed = latest && !latest.finished ? latest.id : null;
  }

  /** @param {Match} match */
  async #makeGame(match) {
    const stored = await this.app.storage.games.get(idOfMatchGame(match.id));
    this.game = stored ?? (await this.app.matches.gameOf(match).catch(() => null));
    this.app.page.redraw();
  }

  /** @param {string} id a finished match that has expired lives on as a game */
  async #showSavedGame(id) {
    const { router, storage } = this.app;
    const game = await storage.games.get(idOfMatchGame(id));
    if (game && !this.#signal.aborted) router.go(addressOf("play", game.id), { replace: true });
  }
}
