// What lessons, puzzles, the plan and "Learn from your mistakes" have in common: a position to
// solve, and a judge of each try. The judge may be a stored tree or the engine.

import type { Action, Phrase } from "../types.js";

export interface Right {
  kind: "right";
  /** The other side's answer, every hop of it. Empty if the solver is still to move. */
  reply: string[];
  /** Nothing is left to find once `reply` has been played. */
  solved: boolean;
}

/** A try that is shown, and then taken back. */
export interface Miss {
  /** An `aside` is sound, but beside the point. It is no slip. */
  kind: "wrong" | "aside";
  /** What the try allows, as moves from the position after it. It may be empty. */
  line: string[];
  /** A review's code for what the line shows, or `slower` for a win that takes longer. */
  why?: string;
  /** In place of the code's words. */
  say?: Phrase;
  /** The plies of `played` that stand, where the judge has found that it erred earlier. */
  backTo?: number;
}

export type Verdict = Right | Miss;

/** `played` is both sides' moves so far, which were all right. */
export interface Exercise {
  rules: string;
  /** With the solver to move. */
  position: string;
  /** @param move a legal move of the solver */
  judge(played: string[], move: string, signal?: AbortSignal): Verdict | Promise<Verdict>;
  /** A move that `judge` accepts. Throws a RangeError if the exercise has no such line. */
  answer(played: string[], signal?: AbortSignal): string | Promise<string>;
}

/** How far the solver has come. It is plain data, for a reload. */
export interface Found {
  played: string[];
  solved: boolean;
}

export interface Idea {
  text: Phrase;
  /** To mark on the board. */
  points: string[];
}

/** An exercise, and what its screen makes of it. */
export interface Task {
  exercise: Exercise;
  title: Phrase;
  /** Stands under the title. */
  detail: Phrase;
  question: Phrase;
  /** What is left to do, after a right move. */
  reminder(played: string[]): Phrase;
  /** Are marked until the first move. */
  points?: string[];
  /** Is crossed out until the first move. */
  mistake?: string;
  skip?: Action;
  /** What lies behind the move that a hint is about. The first hint then gives only that. */
  idea?(played: string[], move: string): Idea | undefined;
  /** What a hint would cost now, if anything. The first press of Hint then says only that. */
  hintCost?(): Phrase | null;
  /** A wrong try, or a hint. */
  onSlip?(): void;
  /** Called once, and not again when a solved task is reopened. */
  onSolved?(played: string[]): void;
  /** The last word, and the ways on. A status stands in place of the usual praise. */
  ending(played: string[]): { status?: Phrase; text: Phrase; actions: Action[] };
}
