/** The moves of a game and the lines tried beside them, as a tree in memory. */

/** A position in the tree, and the way there. */
export class Node {
  /** By move, with the one last followed at the end. @type {Map<string, Node>} */
  children = new Map();

  /**
   * @param {string} position
   * @param {Node | null} parent
   * @param {string} move the one that leads here from the parent
   */
  constructor(position, parent = null, move = "") {
    this.position = position;
    this.parent = parent;
    this.move = move;
  }

  /**
   * The child for a move, which is made if this is its first visit.
   * @param {string} move
   * @param {string} position
   */
  follow(move, position) {
    const child = this.children.get(move) ?? new Node(position, this, move);
    this.children.delete(move);
    this.children.set(move, child);
    return child;
  }

  /** From the root to here. */
  get path() {
    /** @type {Node[]} */
    const path = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  get moves() {
    return this.path.slice(1).map(({ move }) => move);
  }
}

/** A main line, the lines tried beside it, and one position among them that is on show. */
export class Tree {
  /** @type {Node[]} */
  #main;
  /** The end of a line that is being stepped through. @type {Node | null} */
  #tip = null;

  /** @param {string} start */
  constructor(start) {
    this.cursor = new Node(start);
    this.#main = [this.cursor];
  }

  /**
   * Replaces the main line. What has been tried stays.
   * @param {string[]} moves
   * @param {string[]} positions the one after each
   */
  setMainLine(moves, positions) {
    this.#main = grow(this.#main[0], moves, positions).path;
  }

  /**
   * Adds a line, which stepping forward then follows even where the main line runs beside it.
   * @param {Node} from
   * @param {string[]} moves
   * @param {string[]} positions the one after each
   * @returns {Node[]} its nodes
   */
  addLine(from, moves, positions) {
    this.#tip = grow(from, moves, positions);
    return this.#tip.path.slice(from.path.length);
  }

  /** @param {Node} node */
  moveTo(node) {
    this.cursor = node;
    if (!this.#tip?.path.includes(node)) this.#tip = null;
  }

  /** Makes stepping forward follow the main line again. */
  dropLine() {
    this.#tip = null;
  }

  /** @param {number} ply the main line's position after that many moves, or its last */
  nodeAt(ply) {
    return this.#main[Math.min(ply, this.#main.length - 1)];
  }

  /** The number of the main line's moves on the way to the cursor. */
  get ply() {
    return this.cursor.path.filter((node, ply) => node === this.#main[ply]).length - 1;
  }

  get isOnMainLine() {
    return this.#main.includes(this.cursor);
  }

  /** The nodes that stepping forward would visit. */
  get ahead() {
    const nodes = [];
    for (let node = this.#after(this.cursor); node; node = this.#after(node)) nodes.push(node);
    return nodes;
  }

  /** The line that the cursor is on or is heading for, from where it leaves the main line. */
  get sideLine() {
    return [...this.cursor.path, ...this.ahead].filter((node, ply) => node !== this.#main[ply]);
  }

  /**
   * @param {Node} node
   * @returns {Node | undefined}
   */
  #after(node) {
    const line = [this.#tip?.path, this.#main].find((line) => line?.includes(node));
    return line ? line[line.indexOf(node) + 1] : [...node.children.values()].at(-1);
  }
}

/** @type {(from: Node, moves: string[], positions: string[]) => Node} Gives the last node. */
const grow = (from, moves, positions) =>
  moves.reduce((node, move, index) => node.follow(move, positions[index]), from);
