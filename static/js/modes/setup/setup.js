/** The mode in which a position is built, by hand or from its text. */

import { ApiError } from "../../backend/index.js";
import { readPieces, turnOf, writePosition } from "../../game/notation.js";

/** @import { Backend, Side, State } from "../../backend/types.js" */
/** @import { Placement } from "../../game/notation.js" */
/** @import { Mode, Phrase, Scene, Screen } from "../types.js" */
/** @typedef {"goose" | "fox" | "none"} Brush */
/** @typedef {{text: string, pieces: Placement, turn: Side}} Draft */

/** @implements {Mode} */
export class SetUp {
  /** @type {Brush} */
  brush = "goose";
  /** Why the draft was refused. @type {Phrase | null} */
  complaint = null;
  /** The draft is the last. Once there are several, they stay until it is played. @type {Draft[]} */
  #drafts = [];
  #backend;
  #screen;
  #stateAt;
  #ply = 0;

  /**
   * @param {Backend} backend
   * @param {Screen} screen
   * @param {(ply: number) => State} stateAt in the game on the board, whose rules apply
   */
  constructor(backend, screen, stateAt) {
    this.#backend = backend;
    this.#screen = screen;
    this.#stateAt = stateAt;
  }

  get draft() {
    return this.#drafts[this.#drafts.length - 1];
  }

  /** The game's own, which the draft leaves alone. */
  get ply() {
    return this.#ply;
  }

  /** @param {number} ply */
  enter(ply) {
    this.#ply = ply;
    this.complaint = null;
    if (this.#drafts.length > 1) return;
    this.#drafts = [];
    this.copyGame();
  }

  leave() {}

  /** The draft has become a game, so the next begins afresh. */
  discard() {
    this.#drafts = [this.draft];
  }

  /** @param {string} text the board shows as much of it as can be read */
  write(text) {
    const position = tidy(text);
    const read = readPieces(position);
    const pieces = read && { fox: read.foxes[0] ?? null, geese: read.geese };
    this.#change(pieces ? { text, pieces, turn: turnOf(position) } : { ...this.draft, text });
  }

  /** @param {Side} turn */
  giveTurn(turn) {
    this.#arrange(this.draft.pieces, turn);
  }

  clear() {
    this.#arrange({ fox: null, geese: [] });
  }

  copyGame() {
    this.write(this.#stateAt(this.#ply).position);
  }

  async copyStart() {
    const start = await this.#backend.state({ rules: this.#stateAt(0).rules }).catch(() => null);
    if (start) this.write(start.position);
    else this.#complain((t) => t("status.failed"));
  }

  /** @returns {Promise<State | null>} the draft, if it can be played; else it complains */
  async check() {
    const { rules, options } = this.#stateAt(0);
    const position = tidy(this.draft.text);
    try {
      const state = await this.#backend.state({ rules, position });
      const { outcome } = state;
      if (!outcome) return state;
      this.#complain((t) =>
        outcome.reason === "too-few-geese"
          ? t("setup.too-few", { count: options.min_geese })
          : `${t("setup.over")} ${t(`ending.${outcome.reason}`)}`,
      );
    } catch (error) {
      const isRefusal = error instanceof ApiError;
      this.#complain(isRefusal ? objection(position, options.geese) : (t) => t("status.failed"));
    }
    return null;
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    const kind = this.#kindAt(point) === this.brush ? "none" : this.brush;
    this.#arrange(put(this.draft.pieces, point, kind));
    this.#screen.speak((t) => `${point}, ${t(`board.piece.${kind}`)}`);
  }

  /** @type {Mode["onMove"]} */
  onMove(from, to) {
    this.#arrange(put(put(this.draft.pieces, from, "none"), to, this.#kindAt(from)));
  }

  /** @returns {Scene} */
  scene() {
    const { pieces, turn } = this.draft;
    const movable = pieces.fox ? [pieces.fox, ...pieces.geese] : pieces.geese;
    const undo = () => {
      this.#drafts.pop();
      this.complaint = null;
      this.#screen.redraw();
    };
    return {
      phase: "ready",
      board: { pieces, lines: this.#stateAt(0).lines, movable, editing: true },
      status: (t) => t("setup.status"),
      side: turn,
      note: { text: (t) => t("setup.prompt") },
      commands: { undo: this.#drafts.length > 1 && undo },
    };
  }

  /** @param {string} point */
  #kindAt(point) {
    const { fox, geese } = this.draft.pieces;
    return point === fox ? "fox" : geese.includes(point) ? "goose" : "none";
  }

  /**
   * @param {Placement} pieces
   * @param {Side} turn
   */
  #arrange(pieces, turn = this.draft.turn) {
    this.#change({ text: writePosition(pieces, turn), pieces, turn });
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#drafts.push(draft);
    this.complaint = null;
    this.#screen.redraw();
  }

  /** @param {Phrase} phrase */
  #complain(phrase) {
    this.complaint = phrase;
    this.#screen.speak(phrase);
    this.#screen.redraw();
  }
}

/**
 * @param {Placement} pieces
 * @param {string} point
 * @param {Brush} kind
 * @returns {Placement}
 */
function put({ fox, geese }, point, kind) {
  const others = geese.filter((other) => other !== point);
  return {
    fox: kind === "fox" ? point : fox === point ? null : fox,
    geese: kind === "goose" ? [...others, point] : others,
  };
}

/** @type {(position: string) => string} */
const tidy = (position) => position.trim().replace(/\s+/g, " ");

/**
 * Says in the player's language why the backend refused a position.
 * @param {string} position
 * @param {number} flock the geese that the rules start with
 * @returns {Phrase}
 */
function objection(position, flock) {
  const read = readPieces(position);
  if (!read) return (t) => t("setup.unreadable");
  if (read.foxes.length !== 1) return (t) => t("setup.one-fox");
  if (read.geese.length > flock) return (t) => t("setup.too-many", { count: flock });
  return (t) => t("setup.bad-turn");
}
