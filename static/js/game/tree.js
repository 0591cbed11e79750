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
