// What lessons and puzzles have in common: a position to solve, and a judge of each try.

import type { Backend, CallOptions } from "../backend/types.js";

export interface Right {
  right: true;
  /** The other side's answer, every hop of it. Empty if the solver is still to move. */
  reply: string[];
  /** Nothing is left to find once `reply` has been played. */
  solved: boolean;
  /** The key of a lesson's own words for this moment. */
  say?: string;
}

export interface Wrong {
  right: false;
  /** What the try allows, as moves from the position after it. It may be empty. */
  line: string[];
  /** A review's code for what the line shows, or `slower` for a win that takes longer. */
  why: string;
  /** The key of a lesson's own words, in place of the code's. */
  say?: string;
}

export type Verdict = Right | Wrong;

export interface Exercise {
  rules: string;
  /** With the solver to move. */
  position: string;
  /**
   * @param played both sides' moves so far, which were all right
   * @param move a legal move of the solver
   */
  judge(backend: Backend, played: string[], move: string, options?: CallOptions): Promise<Verdict>;
  /** A move that `judge` accepts. */
  answer(backend: Backend, played: string[], options?: CallOptions): Promise<string>;
}
