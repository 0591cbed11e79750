import type { MoveAnalysis, State } from "../backend/types.js";
import type { Game } from "../game/game.js";

export interface Reply {
  move: string;
  /** The state after the move, where the player has it already. */
  state?: State;
  /** How far a search looked. */
  depth?: number;
}

/** Whoever moves one side. */
export interface Player {
  /** Whether this player uses this board, and so may pick pieces up and take moves back. */
  readonly isHere: boolean;
  /** Rejects once the signal is aborted. */
  nextMove(state: State, signal: AbortSignal, game: Game): Promise<Reply>;
  /** `bestMove` gives the best that the other side, which offers the draw, could play instead. */
  acceptsDraw(bestMove: () => Promise<MoveAnalysis>): Promise<boolean>;
}
