/**
 * A won game to finish against the longest defence, judged by the engine. Off the book its values
 * are estimates, which err where the trap is far off, so the learner is kept away from there.
 */

import { isSureWin } from "../../../backend/review.js";
import { findFault } from "../../../backend/reviewer/faults.js";
import { adviserOf } from "../../../backend/reviewer/reviewer.js";
import { REVIEW_NODES } from "../../../definitions.js";
import { geeseMoves } from "../../../game/par.js";
import { sentences } from "../../../game/words.js";
import { ideaOf } from "./ideas.js";

/** @import { MoveAnalysis, State, SwitchingBackend } from "../../../backend/types.js" */
/** @import { Exercise, Miss, Verdict } from "../../../exercise/types.js" */
/** @import { Idea } from "./ideas.js" */
/** @typedef {{state: State, moves: MoveAnalysis[]}} Analysed the best move first */

/** In the geese's moves: how far one move may put the trap off, and to what distance. */
const MOST_WASTE = 8;
const FARTHEST = 36;
/** From this quiet count on, a step sideways may waste nothing, so the limit stays out of reach. */
const MOST_QUIET = 20;
/** The faults that the fox's line shows. */
const VISIBLE = ["loses-goose", "lets-fox-behind", "frees-fox", "allows-draw"];

/** @type {(move: MoveAnalysis) => number} This one included. */
const movesToTrap = ({ trap_in }) => (trap_in ? geeseMoves(trap_in) : Infinity);

/** @implements {Exercise} */
export class EngineJudge {
  rules = "classic";
  /** By the moves that lead there. @type {Map<string, Analysed>} */
  #analysed = new Map();
  /** Lines whose last move seemed to win, until a look further on. @type {Set<string>} */
  #refuted = new Set();
  #backend;
  #ideas;
  #seed;

  /**
   * @param {SwitchingBackend} backend
   * @param {string} position
   * @param {Idea[]} ideas
   * @param {number} seed chooses among the fox's longest defences
   */
  constructor(backend, position, ideas, seed) {
    this.#backend = backend;
    this.position = position;
    this.#ideas = ideas;
    this.#seed = seed;
  }

  /** @type {(played: string[], signal?: AbortSignal) => Promise<string>} The plainest of the quickest. */
  async answer(played, signal) {
    const { moves } = await this.#analyse(played, signal);
    const wins = this.#wins(played);
    const [best = moves[0]] = wins;
    const rank = (/** @type {MoveAnalysis} */ { move }) => {
      const idea = this.ideaOf(played, move);
      return idea ? this.#ideas.indexOf(idea) : this.#ideas.length;
    };
    const equals = wins.filter(({ score }) => score === best.score);
    return (equals.sort((a, b) => rank(a) - rank(b))[0] ?? best).move;
  }

  /** @type {(played: string[], move: string, signal?: AbortSignal) => Promise<Verdict>} */
  async judge(played, move, signal) {
    const before = await this.#analyse(played, signal);
    const wins = this.#wins(played);
    const tried = wins.find((each) => each.move === move);
    if (tried?.win_in === 1) return { kind: "right", reply: [], solved: true };
    const detour = tried && detourText(before.state, wins[0], tried);
    if (detour) return { kind: "aside", line: [], say: detour };

    if (tried) {
      const reply = await this.#reply([...played, move], signal);
      const line = [...played, move, ...reply];
      await this.#analyse(line, signal);
      if (this.#wins(line).length > 0) return { kind: "right", reply, solved: false };
      this.#refuted.add(`${[...played, move]}`);
    }
    if (this.#wins(played).length > 0 || played.length === 0) {
      return this.#refusal(before, move, signal);
    }
    this.#refuted.add(`${played.slice(0, -1)}`);
    return {
      kind: "wrong",
      line: [],
      backTo: played.length - 2,
      say: (t) => t("plan.lost-before"),
    };
  }

  /** @type {(played: string[], move: string) => Idea | undefined} Where `answer` has been asked. */
  ideaOf(played, move) {
    const { state } = this.#analysed.get(`${played}`) ?? {};
    return state && ideaOf(this.#ideas, state.pieces, move);
  }

  /**
   * The geese's moves that are still needed, and those that their last move wasted. That is null
   * if estimates differ by one move, as they often do with nothing wasted.
   * @param {string[]} played
   */
  outlook(played) {
    const [[before], [now]] = [this.#wins(played.slice(0, -2)), this.#wins(played)];
    if (!now?.trap_in) return null;
    const left = movesToTrap(now);
    const wasted = before ? Math.max(0, left + 1 - movesToTrap(before)) : 0;
    const isExact = Boolean(now.trap_exact);
    const isDoubtful = wasted === 1 && !(isExact && before.trap_exact);
    return { left, isExact, wasted: isDoubtful ? null : wasted };
  }

  /** @param {string[]} played */
  #wins(played) {
    const { moves = [] } = this.#analysed.get(`${played}`) ?? {};
    return moves.filter(
      (each) => isSureWin(each) && !this.#refuted.has(`${[...played, each.move]}`),
    );
  }

  /** @type {(played: string[], signal?: AbortSignal) => Promise<Analysed>} */
  async #analyse(played, signal) {
    const known = this.#analysed.get(`${played}`);
    if (known) return known;
    const state = await this.#state(played, signal);
    const moves = state.outcome ? [] : await adviserOf(this.#backend, signal).analyse(state);
    this.#analysed.set(`${played}`, { state, moves });
    return { state, moves };
  }

  /** @type {(moves: string[], signal?: AbortSignal) => Promise<State>} */
  #state(moves, signal) {
    return this.#backend.state({ position: this.position, moves }, { signal });
  }

  /** @type {(moves: string[], signal?: AbortSignal) => Promise<string[]>} */
  async #reply(moves, signal) {
    const request = { position: this.position, moves, nodes: REVIEW_NODES.move, seed: this.#seed };
    return [(await this.#backend.bestMove(request, { signal })).move];
  }

  /** @type {(before: Analysed, move: string, signal?: AbortSignal) => Promise<Miss>} */
  async #refusal({ state, moves }, move, signal) {
    const [played] = moves.filter((each) => each.move === move);
    // With no proof to point to, the fault found is what the move allows, not the trap it misses.
    const best = { ...moves[0], win_in: null };
    const turn = {
      index: 0,
      before: state,
      best,
      played,
      exact: false,
      changedResult: true,
      drop: 0,
    };
    const fault = await findFault(turn, adviserOf(this.#backend, signal), "usual");
    const shown = fault && VISIBLE.includes(fault.why) ? fault : null;
    return {
      kind: "wrong",
      line: shown?.line ?? played.pv.slice(1, 2),
      say: (t) =>
        sentences(
          shown && t(`why.${shown.why}`),
          played.value === "win" ? t("plan.out-of-sight") : t("plan.lost"),
        ),
    };
  }
}

/**
 * Why a move that wins is set aside, if it is.
 * @type {(before: State, best: MoveAnalysis, tried: MoveAnalysis) => Miss["say"]}
 */
function detourText({ quiet }, best, tried) {
  const [needed, least] = [movesToTrap(tried), movesToTrap(best)];
  if (needed <= least) return undefined;
  const isSideways = tried.move[1] === tried.move[4];
  if (isSideways && quiet >= MOST_QUIET) return (t) => t("plan.hurry");
  return needed > Math.min(least + MOST_WASTE, FARTHEST) ? (t) => t("plan.detour") : undefined;
}
