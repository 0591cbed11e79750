import type { MoveAnalysis, Side, State } from "../types.js";

export type Grade = "inaccuracy" | "mistake" | "blunder";

export type Why =
  | "loses-goose"
  | "lets-fox-behind"
  | "frees-fox"
  | "allows-trap"
  | "loses-room"
  | "allows-draw"
  | "hastens-defeat"
  | "misses-trap"
  | "misses-squeeze"
  | "misses-finish"
  | "misses-capture"
  | "misses-escape"
  | "misses-threat"
  | "misses-win"
  | "misses-draw";

/** The API's shape. The last four are null but for a marked move. */
export interface ReviewedMove {
  index: number;
  number: number;
  side: Side;
  move: string;
  score: number;
  value_before: MoveAnalysis["value"];
  value: MoveAnalysis["value"];
  exact: boolean;
  better: string | null;
  mark: Grade | null;
  why: Why | null;
  best: string | null;
  line: string[] | null;
}

export interface Review {
  moves: ReviewedMove[];
  complete: boolean;
}

export interface ReviewOptions {
  signal?: AbortSignal;
  /** Gets the moves so far, whose marks may yet give way to weightier ones. */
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

export interface Fault {
  why: Why;
  line: string[];
}

export interface Mark extends Fault {
  grade: Grade;
}

/** What a review asks of a backend. */
export interface Adviser {
  analyse(state: State, nodes?: number): Promise<MoveAnalysis[]>;
  play(state: State, move: string): Promise<State>;
  choose(state: State, followsProof: boolean): Promise<{ move: string; state: State }>;
}
