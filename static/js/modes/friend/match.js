/** The mode in which a match is played or watched. It is play, with the server as the referee. */

import { lastTurn } from "../../game/line.js";
import { inChain } from "../../game/notation.js";
import { dotted, sentences } from "../../game/words.js";
import { sameMoves } from "./mirror.js";
import { headline, presenceText, troubleText } from "./words.js";

/** @import { Play } from "../play/play.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Mirror } from "./mirror.js" */
/** @import { Deed, Match } from "./types.js" */

/** @implements {Mode} */
export class MatchMode {
  /** What is on its way to the server, other than a move. @type {Deed["action"] | null} */
  #sending = null;
  #parts;

  /**
   * @param {object} parts
   * @param {Connection} parts.connection
   * @param {Mirror} parts.mirror
   * @param {Session} parts.session
   * @param {Play} parts.play
   * @param {Screen} parts.screen
   * @param {() => boolean} parts.isSaved whether the seat will be there after a reload
   * @param {() => boolean} parts.isShown whether no other mode has the board
   * @param {() => unknown} parts.onShow
   * @param {() => unknown} parts.onInvite
   * @param {() => unknown} parts.onJoin
   * @param {(id: string) => unknown} parts.onOpen
   */
  constructor(parts) {
    this.#parts = parts;
    parts.connection.subscribe((before) => this.#tell(before));
  }

  get ply() {
    return this.#parts.play.ply;
  }

  /** @param {number} ply */
  enter(ply) {
    this.#parts.play.enter(ply);
  }

  leave() {
    this.#parts.play.leave();
  }

  /** @type {Mode["onMove"]} */
  onMove(from, to) {
    this.#parts.play.onMove(from, to);
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    this.#parts.play.onTap(point);
  }

  /** @returns {Scene} */
  scene() {
    const { connection, mirror, session, play, isSaved } = this.#parts;
    const { match } = connection;
    const { side, result, open_seat } = match;
    const usual = play.scene();
    const mayAct = side && !result && !mirror.hasUnsent && !this.#sending && !connection.refusal;
    const mayOffer = mayAct && !open_seat;
    const turns = session.positions.slice(0, match.moves.length);
    return {
      ...usual,
      board: side ? { ...usual.board, threatened: [] } : usual.board,
      isInvitation: !side && open_seat !== null,
      address: `#match=${match.id}`,
      standing: (t) =>
        dotted(
          !connection.isLost && presenceText(match, t),
          side && (result || !isSaved()) && usual.standing?.(t),
        ),
      note: this.#note(usual),
      commands: {
        ...usual.commands,
        hint: false,
        undo:
          mayOffer &&
          lastTurn(turns, (mover) => mover === side) >= 0 &&
          (() => this.#act("offer-undo")),
        resign: mayAct && (() => this.#askToResign()),
        "offer-draw":
          mayOffer &&
          (() =>
            play.ask((t) => t("friend.draw-question"), {
              label: (t) => t("draw.confirm"),
              run: () => this.#act("offer-draw"),
            })),
      },
    };
  }

  /**
   * @param {Scene} usual
   * @returns {Note | null}
   */
  #note({ note = null, commands }) {
    const { connection, mirror, session, onInvite, onJoin, onOpen } = this.#parts;
    const { match, refusal, isLost } = connection;
    const { side, result, open_seat, next } = match;
    if (refusal) return { text: troubleText(refusal) };
    const isInChain = session.canPlay && inChain(session.state?.position ?? "");
    const isBrowsing = commands["go-last"];
    if (!note || note.cancel || isInChain || isBrowsing) return note;
    if (isLost) return { text: (t) => (mirror.hasUnsent ? t("friend.unsent") : t("friend.lost")) };

    /** @type {(label: Phrase, run: () => unknown) => Note} */
    const adding = (label, run) => ({
      ...note,
      actions: [{ label, run }, ...(note.actions ?? [])],
    });
    if (next)
      return adding(
        (t) => t("friend.to-rematch"),
        () => onOpen(next),
      );
    if (!side) {
      const isCalledOff = result?.reason === "resignation" && match.moves.length < 2;
      if (!open_seat) return isCalledOff ? { text: (t) => t("friend.called-off") } : note;
      /** @type {Action} */
      const join = { label: (t) => t("friend.join"), run: onJoin };
      return {
        text: (t) => sentences(t(`friend.invited.${open_seat}`), t("friend.kept")),
        actions: [join],
      };
    }
    if (open_seat) return adding((t) => t("friend.invite"), onInvite);
    const rematch = () => this.#act("offer-rematch");
    return this.#offerNote() ?? (result ? adding((t) => t("friend.rematch"), rematch) : note);
  }

  /** @returns {Note | null} */
  #offerNote() {
    const { side, offers } = this.#parts.connection.match;
    const [offer] = offers;
    if (!offer || this.#parts.mirror.hasUnsent) return null;
    const decline = () => this.#act("decline");
    if (offer.by === side) {
      return {
        text: (t) => t(`offer.made.${offer.kind}`),
        actions: [{ label: (t) => t("offer.withdraw"), run: decline }],
      };
    }
    return {
      text: (t) => t(`offer.got.${offer.kind}`),
      actions: [
        { label: (t) => t("draw.accept"), run: () => this.#act("accept") },
        { label: (t) => t("offer.decline"), run: decline },
      ],
    };
  }

  #askToResign() {
    const { connection, play } = this.#parts;
    const isUnanswered = connection.match.open_seat !== null;
    play.ask((t) => (isUnanswered ? t("friend.withdraw-question") : t("resign.question")), {
      label: (t) => (isUnanswered ? t("offer.withdraw") : t("resign.confirm")),
      run: () => this.#act("resign"),
    });
  }

  /** @param {Exclude<Deed["action"], "move">} action */
  async #act(action) {
    const { connection, play, screen } = this.#parts;
    const seen = connection.match;
    if (this.#sending) return;
    this.#sending = action;
    screen.redraw();
    // Only a resignation is still meant once anything else has happened, and no withdrawal is one.
    const isMeant = (/** @type {Match} */ now) =>
      action === "resign"
        ? !now.result && now.open_seat === seen.open_seat
        : now.revision === seen.revision;
    await connection.act({ action }, isMeant).catch((error) => play.say(troubleText(error)));
    this.#sending = null;
    screen.redraw();
  }

  /**
   * Tells of what the board does not show.
   * @param {Match} before
   */
  #tell(before) {
    const { connection, play, screen } = this.#parts;
    const { match } = connection;
    const { side, result, moves, offers, next } = match;
    screen.redraw();
    if (!side || match === before) return;
    if (before.open_seat !== match.open_seat) play.dropQuestion();
    if (!this.#parts.isShown()) return this.#callBack(before);
    const [old] = before.offers;
    const isDeclined =
      old?.by === side &&
      offers.length === 0 &&
      !next &&
      this.#sending !== "decline" &&
      sameMoves(moves, before.moves) &&
      !result === !before.result;
    if (before.open_seat && !match.open_seat && !result) play.say((t) => t("friend.joined"));
    else if (moves.length < before.moves.length) screen.notify((t) => t("spoken.undone"));
    else if (isDeclined) play.say((t) => t("offer.declined"));
    else if (offers[0] && match.revision > before.revision) {
      screen.speak((t) => this.#offerNote()?.text(t) ?? "");
    } else if (`${match.present}` !== `${before.present}`) {
      screen.speak((t) => presenceText(match, t));
    }
  }

  /**
   * Tells a player who is at a lesson or a review of what needs them.
   * @param {Match} before
   */
  #callBack(before) {
    const { connection, screen, onShow } = this.#parts;
    const { match } = connection;
    const [offer] = match.offers;
    const isOffered = offer && offer.by !== match.side;
    const isDue = match.result ? !before.result : match.state.turn === match.side;
    if (match.revision === before.revision || !(isOffered || isDue)) return;
    screen.notify(
      (t) =>
        isOffered ? t(`offer.got.${offer.kind}`) : `${t("friend.match")}: ${headline(match, t)}`,
      { label: (t) => t("action.to-game"), run: onShow },
    );
  }
}
