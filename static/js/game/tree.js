/** A tree of variations, as an immutable value. A path is the moves from its root to a node. */

/** @typedef {{move: string, position: string}} Ply A move, and the position after it. */
/** @typedef {Readonly<Ply & {children: readonly Tree[]}>} Tree The oldest child comes first. */

/** @type {(position: string) => Tree} */
export const createTree = (position) => ({ move: "", position, children: [] });

/** @type {(moves: string[], positions: string[]) => Ply[]} Takes the position after each move. */
export const lineOf = (moves, positions) =>
  moves.map((move, index) => ({ move, position: positions[index] }));

/** @type {(line: readonly {move: string}[]) => string[]} */
export const movesOf = (line) => line.map(({ move }) => move);

/** @type {(moves: string[], start: string[]) => boolean} */
export const startsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/** @type {(node: Tree, move: string) => Tree | undefined} */
export const childOf = ({ children }, move) => children.find((child) => child.move === move);

/**
 * The nodes after each move of a path, as far as the tree has them.
 * @param {Tree} tree
 * @param {string[]} path
 */
export function nodesOn(tree, path) {
  /** @type {Tree[]} */
  const nodes = [];
  for (const move of path) {
    const child = childOf(nodes.at(-1) ?? tree, move);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/**
 * The nodes on a path, and from there on through each oldest child to a leaf.
 * @param {Tree} tree
 * @param {string[]} path
 */
export function lineThrough(tree, path) {
  const nodes = nodesOn(tree, path);
  for (let [node] = (nodes.at(-1) ?? tree).children; node; [node] = node.children) nodes.push(node);
  return nodes;
}

/**
 * @param {Tree} tree
 * @param {readonly Ply[]} line from the root
 * @returns {Tree} the same tree if it has the line already
 */
export function withLine(tree, line) {
  const known = nodesOn(tree, movesOf(line));
  if (known.length === line.length) return tree;
  /** @type {Tree[]} */
  const none = [];
  const branch = line
    .slice(known.length)
    .reduceRight((children, { move, position }) => [{ move, position, children }], none);
  return withChildren([tree, ...known], (children) => [...children, ...branch]);
}

/**
 * Removes a path's last move, and all that follows from it.
 * @param {Tree} tree
 * @param {string[]} path
 */
export function without(tree, path) {
  const nodes = nodesOn(tree, path);
  if (nodes.length < path.length) return tree;
  const gone = nodes.pop();
  return withChildren([tree, ...nodes], (children) => children.filter((child) => child !== gone));
}

/**
 * The line to each leaf, in order. Adding them to a bare root gives the same tree again.
 * @param {Tree} tree
 */
export function linesOf(tree) {
  /** @type {Ply[][]} */
  const lines = [];
  /** @type {Ply[]} */
  const line = [];
  const due = [{ node: tree, depth: 0 }];
  for (let next = due.pop(); next; next = due.pop()) {
    const { node, depth } = next;
    if (depth > 0) line.splice(depth - 1, Infinity, { move: node.move, position: node.position });
    if (depth > 0 && node.children.length === 0) lines.push([...line]);
    due.push(...node.children.map((node) => ({ node, depth: depth + 1 })).reverse());
  }
  return lines;
}

/**
 * Changes the last node's children, and copies the nodes above it.
 * @param {Tree[]} nodes from the root down
 * @param {(children: readonly Tree[]) => Tree[]} change
 * @returns {Tree} the new root
 */
function withChildren(nodes, change) {
  const last = nodes[nodes.length - 1];
  return nodes.slice(0, -1).reduceRight(
    (changed, parent) => ({
      ...parent,
      children: parent.children.map((child) => (child.move === changed.move ? changed : child)),
    }),
    { ...last, children: change(last.children) },
  );
}
