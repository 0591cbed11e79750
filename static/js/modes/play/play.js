/** The mode in which a game is played, and its earlier positions are looked at. */

import { isPlayed, isUnaided } from "../../game/game.js";
import { stepOf } from "../../game/notation.js";
import { computer, isRemote, levelOf } from "../../game/seats.js";
import { moveText, sentences, standingText } from "../../game/words.js";
import { boardView } from "../moving.js";
import { afterScore, introduce } from "./climb.js";
import { answerOf, ideaOf } from "./hint.js";
import {
  attempt,
  bothHere,
  liveBoard,
  promptFor,
  sideHere,
  statusText,
  whyIgnored,
} from "./present.js";
import { spoken } from "./speech.js";

/** @import { Backend, MoveAnalysis } from "../../backend/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Choice } from "../../game/seats.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Session, SessionEvent } from "./session.js" */

/** @implements {Mode} */
export class Play {
  /** How many moves lead to the earlier position on show; null for the live game. @type {number | null} */
  #viewed = null;
  /** Stands until the game moves on. @type {Phrase | null} */
  #remark = null;
  /** The remark on a new opponent, which outlasts that opponent's move. @type {Phrase | null} */
  #introduction = null;
  /** @type {{text: Phrase, answer: Action} | null} */
  #question = null;
  /** `best` is missing while it is sought. @type {{best?: MoveAnalysis, isShown?: true} | null} */
  #hint = null;
  /** How far the computer looked, while its move is the last. @type {number | undefined} */
  #depth;
  #parts;

  /**
   * @param {object} parts
   * @param {Session} parts.session
   * @param {Keeper} parts.keeper
   * @param {Library} parts.library
   * @param {Backend} parts.backend
   * @param {Screen} parts.screen
   * @param {() => unknown} parts.onReview
   * @param {() => Action | null} parts.firstLesson for a player who has had none
   */
  constructor(parts) {
    this.#parts = parts;
    parts.session.subscribe((event) => this.#hear(event));
  }

  /** The number of moves that lead to the position on show. */
  get ply() {
    return this.#viewed ?? this.#parts.session.game?.moves.length ?? 0;
  }

  /** @param {number} ply */
  enter(ply) {
    this.#view(ply);
  }

  leave() {
    this.#remark = this.#question = this.#hint = null;
  }

  /** @param {number} ply shows the position after that many moves */
  goTo(ply) {
    const { session, screen } = this.#parts;
    this.leave();
    this.#view(ply);
    const hop = session.hopTo(this.ply);
    screen.speak((t) => sentences(hop && moveText(hop, t), this.#status(t)));
    screen.redraw();
  }

  /** @param {Partial<Choice>} changes */
  async choose(changes) {
    const { keeper } = this.#parts;
    this.leave();
    await keeper.choose(changes);
    if (changes.opponent || !keeper.left) this.#introduce();
  }

  #introduce() {
    const { keeper, screen } = this.#parts;
    const { next } = keeper;
    if (next.opponent.kind === "friend") screen.speak((t) => t("friend.pitch"));
    if (next.opponent.kind !== "computer") return;
    this.#introduction = (t) => introduce(next, t);
    this.say(this.#introduction);
  }

  /** @type {Mode["onMove"]} */
  async onMove(from, to) {
    this.say(await attempt(this.#parts.session, this.#parts.backend, from, to));
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    if (this.#viewed === null) this.say(whyIgnored(this.#parts.session, point));
  }

  /** @returns {Scene} */
  scene() {
    const { session, library } = this.#parts;
    const { game, phase, outcome } = session;
    const viewed = this.#viewed;
    const { ply } = this;
    const state = viewed === null ? session.state : session.stateAt(viewed);
    const arrow = this.#hint?.isShown && this.#hint.best && stepOf(this.#hint.best.move);
    const mayPlay = session.canPlay && viewed === null;
    const mayResign = !outcome && (phase === "ready" || phase === "thinking");
    return {
      phase,
      state,
      board:
        game && state && viewed !== null
          ? boardView(state, game.moves.slice(0, viewed), null)
          : { ...liveBoard(session), arrows: arrow ? [arrow] : [] },
      status: (t) => this.#status(t),
      side: (viewed === null && outcome?.winner) || (state?.turn ?? "geese"),
      over: viewed === null && outcome !== null,
      standing: game && ((t) => (library.isSaved ? standingText(game, t) : t("unsaved"))),
      note: game && this.#note(game),
      commands: {
        undo: session.canUndo && (() => session.undo()),
        redo: session.canRedo && (() => session.redo()),
        hint: mayPlay && (() => this.#showHint()),
        resign: mayResign && (() => this.#askToResign()),
        "offer-draw": session.canPlay && (() => this.#askToDraw()),
        "go-first": ply > 0 && (() => this.goTo(0)),
        "go-back": ply > 0 && (() => this.goTo(ply - 1)),
        "go-forward": viewed !== null && (() => this.goTo(ply + 1)),
        "go-last": viewed !== null && (() => this.goTo(Infinity)),
      },
    };
  }

  /** @param {number} ply */
  #view(ply) {
    this.#viewed = ply < (this.#parts.session.game?.moves.length ?? 0) ? ply : null;
  }

  /** @param {Translate} t */
  #status(t) {
    const { session } = this.#parts;
    const of = session.game?.moves.length ?? 0;
    return this.#viewed === null
      ? statusText(session, t)
      : t("status.browsing", { ply: this.#viewed, of });
  }

  /**
   * @param {Game} game
   * @returns {Note}
   */
  #note(game) {
    const { keeper } = this.#parts;
    if (this.#question) {
      const { text, answer } = this.#question;
      const cancel = () => this.dropQuestion();
      const run = () => {
        cancel();
        answer.run();
      };
      return { text, actions: [{ ...answer, run }], cancel };
    }
    const { left } = keeper;
    const prompt = this.#viewed === null ? this.#prompt(game) : this.#browsingNote(game);
    /** @type {Action[]} */
    const back = left ? [{ label: (t) => t("recent.back"), run: () => keeper.reopen(left) }] : [];
    /** @type {Phrase} */
    const idle = (t) => (back.length > 0 ? t("recent.kept") : this.#idleText(game, t));
    /** @type {Action[]} */
    const reveal =
      this.#hint?.best && !this.#hint.isShown
        ? [{ label: (t) => t("hint.show"), run: () => this.#showHint() }]
        : [];
    const actions = [...(prompt?.actions ?? []), ...reveal, ...back];
    const lesson =
      actions.length === 0 &&
      !isRemote(game.seats) &&
      this.#isNewcomer(game) &&
      this.#parts.firstLesson();
    return { text: this.#remark ?? prompt?.text ?? idle, actions: lesson ? [lesson] : actions };
  }

  /**
   * @param {Game} game
   * @returns {Note | null}
   */
  #prompt(game) {
    const { session, keeper, library, onReview } = this.#parts;
    if (keeper.next.opponent.kind === "friend" && !isRemote(game.seats)) {
      /** @type {Action} */
      const invite = { label: (t) => t("friend.create"), run: () => keeper.start() };
      return { text: (t) => t("friend.pitch"), actions: [invite] };
    }
    const prompt = promptFor(session);
    if (!prompt || !game.finished) return prompt;
    const score = library.score(game.id);
    const climb =
      score &&
      afterScore(score, library.scores, async (level) => {
        await keeper.startWith({ side: score.side, opponent: computer(level) });
        this.#introduce();
      });
    /** @type {Action[]} */
    const actions = [...(climb?.actions ?? [])];
    if (game.moves.length > 0) actions.push({ label: (t) => t("action.review"), run: onReview });
    return { text: (t) => sentences(prompt.text(t), climb?.text(t)), actions };
  }

  /**
   * @param {Game} game
   * @returns {Note}
   */
  #browsingNote(game) {
    const { comments, moves } = game;
    const { ply } = this;
    const playOn = () => this.#parts.keeper.playFrom(moves.slice(0, ply));
    /** @type {Action[]} */
    const actions = [{ label: (t) => t("action.to-game"), run: () => this.goTo(Infinity) }];
    if (!isUnaided(game)) actions.push({ label: (t) => t("action.from-here"), run: playOn });
    return { text: (t) => comments[ply] ?? t("prompt.browsing"), actions };
  }

  /**
   * @param {Game} game
   * @param {Translate} t
   */
  #idleText(game, t) {
    const { session } = this.#parts;
    if (game.origin === "import" && !isPlayed(game) && bothHere(session)) return t("prompt.go-on");
    const hop = session.hopTo(game.moves.length);
    // A newcomer who has the fox is told how to start, though the geese have moved.
    if (session.canPlay && (!hop || this.#isNewcomer(game)))
      return t(`prompt.begin.${sideHere(session)}`);
    if (!hop) return "";
    const deep = levelOf(game.seats[hop.side]) === "hard" && session.canPlay && this.#depth;
    return sentences(moveText(hop, t), deep ? t("prompt.depth", { count: deep }) : "");
  }

  /** @param {Game} game */
  #isNewcomer(game) {
    return game.origin === "new" && !isPlayed(game) && this.#parts.library.scores.length === 0;
  }

  /** @param {Phrase | null} phrase */
  say(phrase) {
    if (!phrase) return;
    this.#remark = phrase;
    this.#parts.screen.speak(phrase);
    this.#parts.screen.redraw();
  }

  /**
   * @param {Phrase} question
   * @param {Action} answer
   */
  ask(question, answer) {
    const { session, screen } = this.#parts;
    const unplayed = session.game?.origin === "new" && !isPlayed(session.game);
    /** @type {Phrase} */
    const text = (t) => sentences(question(t), unplayed && t("prompt.unplayed"));
    this.#viewed = null;
    this.#question = { text, answer };
    screen.speak(text);
    screen.redraw();
  }

  dropQuestion() {
    this.#question = null;
    this.#parts.screen.redraw();
  }

  #askToResign() {
    const { session } = this.#parts;
    const side = sideHere(session);
    const named = bothHere(session);
    this.ask((t) => (named ? t(`resign.question.${side}`) : t("resign.question")), {
      label: (t) => t("resign.confirm"),
      run: () => session.resign(side),
    });
  }

  #askToDraw() {
    const { session } = this.#parts;
    const paired = bothHere(session);
    this.ask((t) => (paired ? t("draw.question") : t("draw.question.computer")), {
      label: (t) => (paired ? t("draw.accept") : t("draw.confirm")),
      run: async () => {
        const { game } = session;
        if (!paired) this.say((t) => t("draw.waiting"));
        const declined = await session.offerDraw().catch(() => null);
        if (declined === false || game !== session.game) return;
        this.say((t) => (declined ? t("draw.declined") : t("analysis.failed")));
      },
    });
  }

  async #showHint() {
    const { session } = this.#parts;
    const known = this.#hint?.best;
    if (known) {
      this.#hint = { best: known, isShown: true };
      return this.say(answerOf(known));
    }
    const asking = {};
    this.#hint = asking;
    this.say((t) => t("hint.asking"));
    const best = await session.bestMove().catch(() => null);
    if (this.#hint !== asking) return;
    this.#hint = best && { best };
    this.say(best ? ideaOf(best, sideHere(session)) : (t) => t("analysis.failed"));
  }

  /** @param {SessionEvent} event */
  #hear(event) {
    const { session, screen } = this.#parts;
    const { type } = event;
    if (type === "level-lost") screen.notify((t) => t("notice.level"));
    if (type === "move") {
      if (this.#remark !== this.#introduction) this.#remark = null;
      this.#depth = event.depth;
    } else if (type !== "change" && type !== "fail" && type !== "level-lost") {
      this.leave();
      this.#viewed = null;
      this.#depth = undefined;
    }
    const words = spoken(event, session);
    if (words) screen.speak(words);
    screen.redraw();
  }
}
