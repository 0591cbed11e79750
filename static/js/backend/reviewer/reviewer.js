// Goes through a game with one analysis a move, and gives its moves with their marks.

import { REVIEW_NODES } from "../../definitions.js";
import { findFault } from "./faults.js";
import { pickMarks } from "./marks.js";
import { weighMove } from "./turn.js";

/** @import { GameRequest, SwitchingBackend } from "../types.js" */
/** @import { Adviser, Fault, Look, Mark, ReviewedMove, ReviewOptions, Turn } from "./types.js" */

/** @type {(backend: SwitchingBackend, signal?: AbortSignal) => Adviser} */
export const adviserOf = (backend, signal) => ({
  analyse: async ({ rules, position }) =>
    (await backend.analysis({ rules, position, nodes: REVIEW_NODES.move }, { signal })).moves,
  estimate: async ({ rules, position }, nodes) =>
    (await backend.estimate({ rules, position, nodes }, { signal })).moves,
  play: ({ rules, position }, move) => backend.move({ rules, position, move }, { signal }),
  choose: ({ rules, position }, followsProof) => {
    const nodes = followsProof ? REVIEW_NODES.move : REVIEW_NODES.line;
    return backend.bestMove({ rules, position, nodes, seed: 0 }, { signal });
  },
});

/**
 * @param {SwitchingBackend} backend
 * @param {GameRequest} game
 * @param {ReviewOptions} options
 * @returns {Promise<ReviewedMove[]>}
 */
export async function reviewMoveByMove(backend, game, { signal, onProgress }) {
  const adviser = adviserOf(backend, signal);
  /** @type {Turn[]} */
  const turns = [];
  /** @type {Record<string, Promise<Fault | null>>} */
  const faults = {};
  /** @type {(turn: Turn, look: Look) => Promise<Fault | null>} */
  const faultOf = (turn, look) => {
    faults[`${turn.index} ${look}`] ??= findFault(turn, adviser, look);
    return faults[`${turn.index} ${look}`];
  };
  const report = async (/** @type {string | null} */ loser) => {
    const marks = await pickMarks(turns, faultOf, loser);
    signal?.throwIfAborted();
    return describe(turns, marks);
  };

  await backend.state(game, { signal }); // an illegal move is refused at once, with its index
  let state = await backend.state({ ...game, moves: [] }, { signal });
  for (const [index, move] of (game.moves ?? []).entries()) {
    turns.push(await weighMove(index, state, move, adviser));
    state = await adviser.play(state, move);
    onProgress?.(await report(null));
  }
  return report(loserOf(turns.at(-1)));
}

/** @type {(last?: Turn) => string | null} The side that is losing, so that resignations count. */
function loserOf(last) {
  if (!last || last.played.value === "draw") return null;
  return (last.before.turn === "geese") === (last.played.value === "loss") ? "geese" : "fox";
}

/** @type {(turns: Turn[], marks: Map<number, Mark>) => ReviewedMove[]} */
function describe(turns, marks) {
  let number = Number(turns[0]?.before.turn === "fox");
  return turns.map(({ index, before, best, played, exact, changedResult }) => {
    const mark = marks.get(index);
    if (before.turn === "geese") number++;
    return {
      index,
      number,
      side: before.turn,
      move: played.move,
      score: played.score,
      trap_in: played.trap_in ?? null,
      trap_exact: played.trap_exact ?? false,
      value_before: best.value,
      value: played.value,
      exact,
      better: changedResult ? best.move : null,
      mark: mark?.grade ?? null,
      why: mark?.why ?? null,
      best: mark ? best.move : null,
      line: mark?.line ?? null,
    };
  });
}
