/** Builds a position, by hand or from its text, and its rules. */

import { ApiError } from "../../backend/errors.js";
import { mustPlace, readPieces, turnOf, writePosition } from "../../game/notation.js";
import { areInRange, FLOCKS, readRules, writeRules } from "../../game/rules.js";
import { Stored } from "./stored.js";

/** @import { Options, Side, State } from "../../backend/types.js" */
/** @import { Placement } from "../../game/notation.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Phrase, Prompt } from "../../types.js" */
/** @import { Subject } from "./stored.js" */
/** @typedef {"goose" | "fox" | "none"} Brush */
/** @typedef {{text: string, pieces: Placement, turn: Side, options: Options}} Draft */

export class SetUp {
  /** @type {Brush} */
  brush = "goose";
  /** Why the draft was refused. @type {Prompt | null} */
  complaint = null;
  /** The draft is the last, and Undo leads to the others. @type {Draft[]} */
  #drafts;
  #subject;
  #position;
  #signal;

  /**
   * Takes up the stored draft. One that has been played or analysed gives way to a new one.
   * @param {App} app
   * @param {Subject} subject the one that the player came from
   * @param {string} position the one on show there
   * @param {boolean | undefined} isNew whether the player has just asked for set-up
   * @param {AbortSignal} signal
   */
  static async open(app, subject, position, isNew, signal) {
    const stored = await new Stored(app.storage).get("set-up");
    const kept = stored ? [draftOf(stored.text, readRules(stored.rules))] : [];
    const isFresh = !stored || (stored.isUsed && isNew);
    const drafts = isFresh ? [...kept, draftOf(position, readRules(subject.rules))] : kept;
    const rules = writeRules(drafts[drafts.length - 1].options);
    const usual = await app.backend.state({ rules }, { signal });
    const setUp = new SetUp(app, subject, position, drafts, usual, signal);
    if (isFresh) setUp.#save(true);
    return setUp;
  }

  /**
   * @param {App} app
   * @param {Subject} subject
   * @param {string} position
   * @param {Draft[]} drafts
   * @param {State} usual the usual start under the draft's rules
   * @param {AbortSignal} signal
   */
  constructor(app, subject, position, drafts, usual, signal) {
    this.app = app;
    this.usual = usual;
    this.#subject = subject;
    this.#position = position;
    this.#drafts = drafts;
    this.#signal = signal;
  }

  get draft() {
    return this.#drafts[this.#drafts.length - 1];
  }

  /** The last that were in range. */
  get rules() {
    const drafts = this.#drafts.filter(({ options }) => areInRange(options));
    return writeRules((drafts.at(-1) ?? this.usual).options);
  }

  get canUndo() {
    return this.#drafts.length > 1;
  }

  undo() {
    this.#drafts.pop();
    this.#changed();
  }

  /** @param {Brush} brush */
  choose(brush) {
    this.brush = brush;
    this.app.page.redraw();
  }

  /** @param {string} text */
  write(text) {
    this.#change(draftOf(text, this.draft.options, this.draft));
  }

  /**
   * @param {Placement} pieces
   * @param {Side} turn
   */
  arrange(pieces, turn = this.draft.turn) {
    this.write(writePosition(pieces, turn));
  }

  /** @param {Options} options */
  setRules(options) {
    this.#change({ ...this.draft, options });
  }

  copySubject() {
    this.#change(draftOf(this.#position, readRules(this.#subject.rules)));
  }

  /** @param {string} point */
  onTap(point) {
    const kind = this.#kindAt(point) === this.brush ? "none" : this.brush;
    this.arrange(put(this.draft.pieces, point, kind));
    this.app.page.speak((t) => `${point}, ${t(`board.piece.${kind}`)}`);
  }

  /** @type {(from: string, to: string) => void} */
  onMove(from, to) {
    this.arrange(put(put(this.draft.pieces, from, "none"), to, this.#kindAt(from)));
  }

  async play() {
    const start = await this.#check();
    if (!start) return;
    const { rules, position, turn: side } = start;
    this.app.router.openSheet("new", { origin: "set-up", rules, position, moves: [], side });
  }

  async analyse() {
    const start = await this.#check();
    if (!start) return;
    const isUsual = start.rules === this.usual.rules && start.position === this.usual.position;
    const subject = { rules: start.rules, position: isUsual ? null : start.position };
    this.app.router.go("#analysis", { memo: { topic: { subject } } });
  }

  /** Returns to what was being studied. The draft stays. */
  leave() {
    this.app.router.go("#analysis", { memo: { topic: { subject: this.#subject } }, replace: true });
  }

  /** Fetches the board of the draft's rules. An untouched usual start becomes theirs. */
  async retry() {
    const { rules, usual: before } = this;
    if (rules === before.rules) return;
    const usual = await this.app.backend
      .state({ rules }, { signal: this.#signal })
      .catch(() => null);
    if (!usual || rules !== this.rules) return;
    this.usual = usual;
    const { text, options } = this.draft;
    if (text === before.position && text !== usual.position) {
      this.#drafts.splice(-1, 1, draftOf(usual.position, options));
      this.#save(false);
    }
    this.app.page.redraw();
  }

  /** @returns {Promise<State | null>} the draft, if it can be played; else it complains */
  async #check() {
    const { draft, rules, app } = this;
    const asking = app.backend.state({ rules, position: tidy(draft.text) || "?" });
    const answer = await asking.catch((/** @type {Error} */ error) => error);
    if (this.#signal.aborted || draft !== this.draft) return null;
    if (answer instanceof ApiError) this.complaint = this.#objection();
    else if (answer instanceof Error) this.complaint = { text: (t) => t("setup.failed") };
    else if (answer.outcome)
      this.complaint = { text: whyOver(answer.outcome.reason, draft.options) };
    else {
      this.complaint = null;
      this.#save(true);
      return answer;
    }
    app.page.speak(this.complaint.text);
    return null;
  }

  /** @returns {Prompt} why the backend refused the draft, in the player's language */
  #objection() {
    const { text, options } = this.draft;
    const read = readPieces(tidy(text));
    if (!read) return { text: (t) => t("setup.unreadable") };
    if (read.foxes.length !== 1) return { text: (t) => t("setup.one-fox") };
    if (read.geese.length <= options.geese) return { text: (t) => t("setup.bad-turn") };
    const geese = FLOCKS.find((flock) => flock >= read.geese.length);
    if (!geese) return { text: (t) => t("setup.no-rules", { count: Math.max(...FLOCKS) }) };
    const run = () => this.setRules({ ...options, geese });
    return {
      text: (t) => t("setup.too-many", { count: options.geese }),
      actions: [{ label: (t) => t("setup.allow", { count: geese }), run }],
    };
  }

  /** @param {string} point */
  #kindAt(point) {
    const { fox, geese } = this.draft.pieces;
    return point === fox ? "fox" : geese.includes(point) ? "goose" : "none";
  }

  /** @param {Draft} draft */
  #change(draft) {
    this.#drafts.push(draft);
    this.#changed();
  }

  #changed() {
    this.complaint = null;
    this.#save(false);
    this.retry();
    this.app.page.redraw();
  }

  /** @param {boolean} isUsed whether it holds nothing that would be lost with it */
  #save(isUsed) {
    const { rules, draft, app } = this;
    new Stored(app.storage).set("set-up", { rules, text: draft.text, isUsed });
  }
}

/**
 * @param {string} text
 * @param {Options} options
 * @param {Pick<Draft, "pieces" | "turn">} shown stays on the board while the text cannot be read
 * @returns {Draft}
 */
function draftOf(text, options, shown = { pieces: { fox: null, geese: [] }, turn: "geese" }) {
  const read = readPieces(tidy(text));
  if (!read) return { ...shown, text, options };
  const pieces = { fox: read.foxes[0] ?? null, geese: read.geese };
  // Any edit settles where the fox starts, so the turn is that which follows the placing.
  const first = options.fox_first ? "fox" : "geese";
  return { text, pieces, turn: mustPlace(tidy(text)) ? first : turnOf(tidy(text)), options };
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

/** @type {(reason: string, options: Options) => Phrase} */
const whyOver = (reason, options) => (t) =>
  reason === "too-few-geese"
    ? t("setup.too-few", { count: options.min_geese })
    : `${t("setup.over")} ${t(`ending.${reason}`)}`;
