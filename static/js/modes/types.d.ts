import type { Side, State } from "../backend/types.js";
import type { BoardListeners, BoardView } from "../board/board.js";
import type { Translate } from "../translator.js";

/** Worded when it is drawn, so that it follows the language. */
export type Phrase = (t: Translate) => string;

export interface Action {
  label: Phrase;
  run(): unknown;
}

/** The remark by the board, and the answers to it. */
export interface Note {
  text: Phrase;
  actions?: Action[];
  /** False if the first action should not stand out. */
  isUrging?: boolean;
  /** Makes it a question, which Escape dismisses. */
  cancel?: () => void;
}

export type Phase = "loading" | "ready" | "waiting" | "thinking" | "failed";

/** All that the frame shows of a mode. Reading it changes nothing and asks nothing. */
export interface Scene {
  phase: Phase;
  board: BoardView;
  status: Phrase;
  /** The side in the portrait. */
  side: Side;
  /** Whether the status tells a result. */
  over?: boolean;
  /** For the counters. */
  state?: State | null;
  /** What the game counts for, where that is worth saying. */
  standing?: Phrase | null;
  note?: Note | null;
  /** Whether a seat is on offer, so that side and opponent are not the reader's to choose. */
  isInvitation?: boolean;
  /** The fragment that leads back here. */
  address?: string;
  /** What can be done now. A control whose command is missing is greyed out. */
  commands: Partial<Record<Command, false | null | (() => unknown)>>;
}

export type Command =
  | "undo"
  | "redo"
  | "hint"
  | "resign"
  | "offer-draw"
  | "go-first"
  | "go-back"
  | "go-forward"
  | "go-last";

/** One is active at a time. It owns its state, the board's view and the board's input. */
export interface Mode extends Required<BoardListeners> {
  /** The number of the game's moves that lead to what is on show. The next mode starts there. */
  readonly ply: number;
  scene(): Scene;
  enter(ply: number): void;
  leave(): void;
}

/** How a mode reaches the player. */
export interface Screen {
  redraw(): void;
  /** Reads a phrase to a screen reader. */
  speak(phrase: Phrase): void;
  /** Shows a message that is not about the position. With an action it stays until dealt with. */
  notify(phrase: Phrase, action?: Action): void;
}
