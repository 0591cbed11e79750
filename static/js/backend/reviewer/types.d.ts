import type { MoveAnalysis, ReviewedMove, State } from "../replies.js";

export type { Review, ReviewedMove } from "../replies.js";

export type Grade = NonNullable<ReviewedMove["mark"]>;
export type Why = NonNullable<ReviewedMove["why"]>;

export interface ReviewOptions {
  signal?: AbortSignal;
  /** Gets the moves so far, whose marks may yet be replaced by more important ones. */
  onProgress?: (moves: ReviewedMove[]) => void;
}

/** One move of a game beside the best one. */
export interface Turn {
  index: number;
  before: State;
  best: MoveAnalysis;
  played: MoveAnalysis;
  exact: boolean;
  changedResult: boolean;
  drop: number;
}

/** How hard to look. "close" also takes small gains, and "widest" looks further and excuses nothing. */
export type Look = "usual" | "close" | "widest";

export interface Fault {
  why: Why;
  line: string[];
}

export interface Mark extends Fault {
  grade: Grade;
}

/** What a review asks of a backend. */
export interface Adviser {
  analyse(state: State): Promise<MoveAnalysis[]>;
  /** An analysis without the tables. */
  estimate(state: State, nodes: number): Promise<MoveAnalysis[]>;
  play(state: State, move: string): Promise<State>;
  choose(state: State, followsProof: boolean): Promise<{ move: string; state: State }>;
}
