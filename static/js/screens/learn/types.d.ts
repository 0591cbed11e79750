// What lessons and puzzles have in common: a position to solve, and a judge of each try.

import type { Action, Phrase } from "../../types.js";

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
  judge(played: string[], move: string): Verdict;
  /** A move that `judge` accepts. */
  answer(played: string[]): string;
}

/** An exercise, and what a lesson or a run of puzzles makes of it. */
export interface Task {
  exercise: Exercise;
  title: Phrase;
  /** Stands under the title. */
  detail: Phrase;
  question: Phrase;
  /** Of the aim, after a right move. */
  reminder: Phrase;
  /** Are marked until the first move. */
  points?: string[];
  skip?: Action;
  /** A wrong try, or a hint. */
  onSlip?(): void;
  /** Called once, and not again when a solved task is reopened. */
  onSolved(): void;
  /** The last word, and the ways on. */
  ending(): { text: Phrase; actions: Action[] };
}
