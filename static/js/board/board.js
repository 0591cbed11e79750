/**
 * The board as the player sees and touches it. It knows neither rules nor network: the caller
 * says what stands where and what may move, and hears what the player tried. Needs board.css.
 */

import { html, svg, whenChanged } from "../dom.js";
import { place, pointAt, RANKS, spotOf } from "./geometry.js";
import { drawGround, SHEET } from "./ground.js";
import { drawArrow, drawRing, drawVerdict } from "./marks.js";
import { Pieces } from "./pieces.js";
import { listenToPointer, pointOf } from "./pointer.js";

/** @import { Translator } from "../translator.js" */
/** @import { Spot } from "./geometry.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Step, Verdict } from "./marks.js" */

/**
 * @typedef {object} OnBoard
 * @property {{fox: string | null, geese: string[]}} pieces
 * @property {string[]} [movable] points whose piece the player may pick up
 * @property {(Step & {captures?: string | undefined})[]} [moves] shown as a picked piece's targets
 * @property {string | null} [held] a piece that stays picked, as the fox does during a chain
 * @property {(Step & {captures?: string | undefined}) | null} [lastMove]
 * @property {string[]} [threatened]
 * @property {string[]} [marked] points to look at
 * @property {Step[]} [arrows]
 * @property {Verdict[]} [verdicts]
 * @property {"geese" | "fox" | null} [winner]
 * @property {boolean} [flipped]
 * @property {boolean} [editing] taps pick nothing up and all go to `onTap`; drags still work
 */
/** @typedef {Ground & OnBoard} BoardView */

/**
 * @typedef {object} BoardListeners
 * @property {(from: string, to: string) => void} onMove a move was tried, legal or not
 * @property {(point: string) => void} [onTap] a tap or a tug that picked and moved nothing
 */

/** @type {Record<string, Spot>} */
const ARROW_KEYS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class Board {
  element = html("div", { class: "fg-board", tabindex: -1 });
  #ground = svg("svg", { class: "fg-ground", ...SHEET });
  #marks = svg("svg", { class: "fg-marks", ...SHEET });
  #grid = html("div", { class: "fg-points", role: "grid", "aria-colcount": 7 });
  #pieces = new Pieces();
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {BoardView} */
  #view = { pieces: { fox: null, geese: [] }, lines: [] };
  /** @type {Translator} */
  #translator = { lang: "", t: (key) => key };
  /** @type {string | null} */
  #selected = null;
  /** The point that Tab leads to. */
  #cursor = "d3";
  #listeners;
  #callOffDrag;

  /**
   * @param {ParentNode} root an element or a shadow root
   * @param {BoardListeners} listeners
   */
  constructor(root, listeners) {
    this.#listeners = listeners;
    for (const points of RANKS) {
      const cells = points.map((point) => this.#addCell(point));
      this.#grid.append(html("div", { role: "row" }, ...cells));
    }
    this.element.append(this.#ground, this.#grid, this.#pieces.element, this.#marks);
    this.#callOffDrag = this.#listenToPointer();
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#grid.addEventListener("focusin", (event) => this.#moveCursor(pointOf(event)));
    // A mouse user's arrow keys belong to the page, so a press focuses the board, not a point.
    this.element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.element.focus({ preventScroll: true });
    });
    root.append(this.element);
  }

  /**
   * @param {BoardView} view
   * @param {Translator} translator
   */
  render(view, translator) {
    const before = this.#view;
    this.#view = view;
    this.#translator = translator;
    const selected = this.#selected;
    const stillThere = selected && view.movable?.includes(selected);
    if ((selected && !stillThere) || view.flipped !== before.flipped) {
      this.#selected = null;
      this.#callOffDrag();
    }
    this.#draw();
  }

  /** Puts the keyboard's focus on the board, without scrolling. */
  focus() {
    this.#cells.get(this.#cursor)?.focus({ preventScroll: true });
  }

  get #flipped() {
    return this.#view.flipped ?? false;
  }

  get #picked() {
    return this.#selected ?? this.#view.held ?? null;
  }

  /** @param {string} point */
  #addCell(point) {
    const cell = html("div", {
      class: "fg-point",
      role: "gridcell",
      tabindex: point === this.#cursor ? 0 : -1,
      "aria-colindex": spotOf(point).x + 4,
      "data-point": point,
    });
    this.#cells.set(point, cell);
    return cell;
  }

  #drawGround = whenChanged((/** @type {Ground} */ ground, /** @type {boolean} */ flipped) => {
    this.#ground.replaceChildren(...drawGround(ground, flipped));
    for (const [point, cell] of this.#cells) place(cell, spotOf(point, flipped));
  });

  #draw() {
    const { lines, hasFoxDiagonals, hasGoal, marked = [], arrows = [], verdicts = [] } = this.#view;
    const picked = this.#picked;
    this.#drawGround({ lines, hasFoxDiagonals, hasGoal }, this.#flipped);
    this.#pieces.draw(this.#view, picked);
    this.#marks.replaceChildren(
      ...marked.map((point) => drawRing(point, this.#flipped)),
      ...arrows.map((arrow) => drawArrow(arrow, this.#flipped)),
      ...verdicts
        .filter(({ from }) => !picked || from === picked)
        .map((verdict) => drawVerdict(verdict, this.#flipped)),
    );
    this.#grid.setAttribute("aria-label", this.#translator.t("board.label"));
    for (const [point, cell] of this.#cells) this.#drawCell(point, cell);
  }

  /**
   * @param {string} point
   * @param {HTMLElement} cell
   */
  #drawCell(point, cell) {
    const { t } = this.#translator;
    const { moves = [], movable = [], threatened = [], lastMove } = this.#view;
    const piece = this.#pieces.kindAt(point) ?? "none";
    const move = moves.find(({ from, to }) => from === this.#picked && to === point && to !== from);
    const states = {
      movable: movable.includes(point),
      target: move !== undefined,
      jump: move?.captures !== undefined,
      threatened: threatened.includes(point),
      "last-from": point === lastMove?.from,
      "last-to": point === lastMove?.to,
    };
    for (const [name, holds] of Object.entries(states)) cell.classList.toggle(name, holds);
    const words = [point, t(`board.piece.${piece}`)];
    if (move)
      words.push(move.captures ? t("board.jump", { point: move.captures }) : t("board.step"));
    if (states.threatened) words.push(t("board.threatened"));
    if (this.#view.marked?.includes(point)) words.push(t("board.marked"));
    cell.dataset.piece = piece;
    cell.setAttribute("aria-label", words.join(", "));
    cell.setAttribute("aria-selected", `${point === this.#picked}`);
  }

  /** @param {string | null} point */
  #select(point) {
    this.#selected = point;
    this.#draw();
  }

  /** @param {string | null} point */
  #tap(point) {
    const from = this.#picked;
    if (point && this.#view.editing) {
      this.#select(null);
      this.#listeners.onTap?.(point);
    } else if (!point || point === from) {
      this.#select(null);
    } else if (this.#view.movable?.includes(point)) {
      this.#select(point);
    } else if (from) {
      this.#select(null);
      this.#listeners.onMove(from, point);
    } else {
      this.#listeners.onTap?.(point);
    }
  }

  #listenToPointer() {
    let wasSelected = false;
    /** @type {HTMLElement | undefined} */
    let carried;
    /** @param {string | null} over */
    const hover = (over) => {
      for (const [point, cell] of this.#cells) cell.classList.toggle("hovered", point === over);
    };
    const cellAt = (/** @type {Spot} */ spot) =>
      /** @type {HTMLElement} */ (this.#cells.get(pointAt(spot, this.#flipped) ?? ""));
    return listenToPointer(this.element, cellAt, {
      tap: (point) => this.#tap(point),
      tug: (point) => {
        if (!this.#pieces.kindAt(point)) return false;
        this.#select(null);
        this.#listeners.onTap?.(point);
        return true;
      },
      grab: (point) => {
        if (!this.#view.movable?.includes(point)) return false;
        wasSelected = point === this.#selected;
        carried = this.#pieces.nodeAt(point);
        this.#moveCursor(point);
        this.#select(point);
        return true;
      },
      release: (point) => {
        if (wasSelected || this.#view.editing) this.#tap(point);
      },
      drag: (spot) => {
        carried?.classList.add("dragged");
        // Kept near the board, where it cannot make the page wider.
        const near = (/** @type {number} */ value) => `${Math.max(-3.3, Math.min(3.3, value))}`;
        carried?.style.setProperty("--drag-x", near(spot.x));
        carried?.style.setProperty("--drag-y", near(spot.y));
        hover(pointAt(spot, this.#flipped));
      },
      drop: (from, spot) => {
        carried?.classList.remove("dragged");
        hover(null);
        const to = spot && pointAt(spot, this.#flipped);
        // A shaky tap is a short drag that ends where it began, and still picks the piece.
        if (to === from) return;
        this.#select(null);
        if (to) this.#listeners.onMove(from, to);
      },
    });
  }

  /** @param {string | null} point */
  #moveCursor(point) {
    this.#cursor = point ?? this.#cursor;
    for (const [name, cell] of this.#cells) cell.tabIndex = name === this.#cursor ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROW_KEYS[event.key];
    if (arrow) {
      const { x, y } = spotOf(this.#cursor, this.#flipped);
      this.#moveCursor(pointAt({ x: x + arrow.x, y: y + arrow.y }, this.#flipped));
      this.#cells.get(this.#cursor)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#tap(this.#cursor);
    } else if (event.key === "Escape" && this.#selected) {
      this.#select(null);
    } else {
      return;
    }
    event.preventDefault();
  }
}
