/** What the Analyse screen keeps among the drafts. docs/storage.md describes the format. */

import { isFlag, isText, listOf, oneOf, optional, orNull, shaped } from "../../storage/checks.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Ply } from "../../game/tree.js" */
/** @import { Storage } from "../../storage/index.js" */

/**
 * What is studied: a stored game, or else a position with no game. Null is the usual start.
 * @typedef {Pick<Game, "rules" | "position"> & {game?: string}} Subject
 */
/**
 * What the screen shows. Set-up notes the subject that it came from, and the position there.
 * @typedef {{subject: Subject, setUp?: string}} Topic
 */
/** @typedef {{rules: string, text: string}} Draft */
/** @typedef {typeof PANES[number]} Pane */

/**
 * @typedef {object} Entries
 * @property {{topic: Topic, played: string}} last `played` is the game last played, as it was then
 * @property {Draft & {isUsed: boolean}} set-up
 * @property {Ply[][]} lines those tried in a subject
 * @property {{line: string[], ply: number, pane: Pane, practice: number | null, updated: number}} place
 * @property {ReviewedMove[]} review
 */

export const PANES = /** @type {const} */ (["lines", "moves", "review"]);

/** In each name, so that a release never overwrites what it cannot read. */
const VERSION = 1;

const isSubject = shaped({ rules: isText, position: orNull(isText), game: optional(isText) });

/** @type {Record<keyof Entries, (value: unknown) => boolean>} */
const CHECKS = {
  last: shaped({ topic: shaped({ subject: isSubject, setUp: optional(isText) }), played: isText }),
  "set-up": shaped({ rules: isText, text: isText, isUsed: isFlag }),
  lines: listOf(listOf(shaped({ move: isText, position: isText }))),
  place: shaped({ line: listOf(isText), ply: Number.isInteger, pane: oneOf(PANES) }),
  review: listOf(shaped({ index: Number.isInteger, move: isText, score: Number.isFinite })),
};

/** The entries of one subject or, without one, of the whole screen. */
export class Stored {
  #drafts;
  #suffix;

  /**
   * @param {Storage} storage
   * @param {Subject} [subject]
   */
  constructor({ drafts }, subject) {
    this.#drafts = drafts;
    const id = subject && (subject.game ?? `${subject.rules} ${subject.position ?? "start"}`);
    this.#suffix = id ? `.${id}` : "";
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   */
  async get(kind) {
    const value = await this.#drafts.get(this.#nameOf(kind));
    return CHECKS[kind](value) ? /** @type {Entries[Kind]} */ (value) : undefined;
  }

  /**
   * @template {keyof Entries} Kind
   * @param {Kind} kind
   * @param {Entries[Kind]} value
   */
  set(kind, value) {
    return this.#drafts.set(this.#nameOf(kind), value);
  }

  /** @param {keyof Entries} kind */
  #nameOf(kind) {
    return `analysis.v${VERSION}.${kind}${this.#suffix}`;
  }
}
