/** The figures on the board. Their movement comes from comparing one position with the next. */

import { html } from "../dom.js";
import { drawFigure } from "./art.js";
import { distance, place, spotOf } from "./geometry.js";

/** @import { Kind } from "./art.js" */
/** @import { BoardView } from "./board.js" */
/** @typedef {{kind: Kind, node: HTMLElement}} Piece */

export class Pieces {
  element = html("div", { class: "fg-pieces", "aria-hidden": "true" });
  /** @type {Map<string, Piece>} */
  #standing = new Map();

  /** @param {string} point */
  nodeAt(point) {
    return this.#standing.get(point)?.node;
  }

  /** @param {string} point */
  kindAt(point) {
    return this.#standing.get(point)?.kind;
  }

  /**
   * @param {BoardView} view
   * @param {string | null} selected
   */
  draw({ pieces, flipped = false, threatened = [], winner }, selected) {
    const before = this.#standing;
    this.#standing = new Map();
    this.#rearrange(before, "fox", pieces.fox ? [pieces.fox] : []);
    this.#rearrange(before, "goose", pieces.geese);
    const foxX = spotOf(pieces.fox ?? "d4", flipped).x;
    for (const [point, { kind, node }] of this.#standing) {
      const spot = spotOf(point, flipped);
      place(node, spot);
      node.classList.toggle("selected", point === selected);
      node.classList.toggle("threatened", threatened.includes(point));
      node.classList.toggle("won", winner === (kind === "fox" ? "fox" : "geese"));
      node.classList.toggle("lost", winner === (kind === "fox" ? "geese" : "fox"));
      // Every goose keeps an eye on the fox; one in its file stays as it stood.
      if (kind === "goose" && spot.x !== foxX) node.classList.toggle("mirrored", spot.x > foxX);
    }
  }

  /**
   * Pairs old pieces with wanted points, nearest first. Those left over come or go.
   * @param {Map<string, Piece>} before
   * @param {Kind} kind
   * @param {string[]} points
   */
  #rearrange(before, kind, points) {
    const old = [...before].filter(([, piece]) => piece.kind === kind);
    const spare = new Set(old.map(([, piece]) => piece));
    const filled = new Set(points);
    const walks = old
      .flatMap(([from, piece]) => points.map((to) => ({ to, piece, length: distance(from, to) })))
      .sort((a, b) => a.length - b.length);

    for (const { to, piece, length } of walks) {
      if (!spare.has(piece) || !filled.has(to)) continue;
      spare.delete(piece);
      filled.delete(to);
      this.#standing.set(to, piece);
      if (length > 0) replay(piece.node, length < 2 ? "step" : "leap");
    }
    for (const { node } of spare) dismiss(node);
    for (const point of filled) {
      const node = html("div", { class: `fg-piece ${kind}` }, drawFigure(kind));
      this.element.append(node);
      this.#standing.set(point, { kind, node });
    }
  }
}

/**
 * @param {HTMLElement} node
 * @param {"step" | "leap"} gait
 */
function replay(node, gait) {
  delete node.dataset.gait;
  node.getBoundingClientRect(); // Flushes styles, so that the same gait can run twice in a row.
  node.dataset.gait = gait;
}

/**
 * Lets a piece leave in a puff of feathers, or at once where motion is turned off.
 * @param {HTMLElement} node
 */
async function dismiss(node) {
  node.classList.add("leaving");
  if (node.classList.contains("goose")) node.append(html("i"), html("i"), html("i"), html("i"));
  await Promise.allSettled(node.getAnimations().map((animation) => animation.finished));
  node.remove();
}
