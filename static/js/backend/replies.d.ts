// Written by `make generate` from the schemas of foxgeese/web/api.

export type Reply =
  | Analysis
  | BestMove
  | Health
  | Info
  | Limits
  | MoveAnalysis
  | Options
  | Outcome
  | Pieces
  | RecordText
  | RecordedGame
  | Review
  | ReviewedMove
  | State
  | StateWithHistory
  | JoinRequest
  | Match
  | MatchChanges
  | MatchClock
  | MatchOffer
  | MatchResult
  | Seat;

/**
 * Every legal move, as far as the search has come.
 */
export interface Analysis {
  /**
   * Best first.
   */
  moves: MoveAnalysis[];
  /**
   * The plies searched after every move, itself included.
   */
  depth: number;
  /**
   * The positions that it took to finish that depth.
   */
  nodes: number;
  /**
   * The time that it took to finish that depth.
   */
  time_ms: number;
  engine: "c" | "python";
}
/**
 * What one legal move is worth to the side that makes it.
 */
export interface MoveAnalysis {
  move: string;
  /**
   * For the side that makes the move; higher is better.
   */
  score: number;
  /**
   * Plies to a proved end, this one included; negative for a loss.
   */
  win_in: number | null;
  value: "win" | "draw" | "loss";
  /**
   * `value` is from the tables or a proof, not an estimate.
   */
  exact: boolean;
  /**
   * What the move achieves, as a code such as `saves-goose`.
   */
  reason: string | null;
  /**
   * The line that the search expects, `move` first.
   */
  pv: string[];
  /**
   * Plies to the trap with best play, this one included; null unless the geese seem to win.
   */
  trap_in?: number | null;
  /**
   * `trap_in` is known, not an estimate.
   */
  trap_exact?: boolean;
}
/**
 * The computer's move, and the state after it.
 */
export interface BestMove {
  move: string;
  /**
   * For the side that makes the move; higher is better.
   */
  score: number;
  /**
   * Plies to a proved end, this one included; negative for a loss.
   */
  win_in: number | null;
  /**
   * The plies searched.
   */
  depth: number;
  /**
   * The positions searched.
   */
  nodes: number;
  /**
   * How long the search took.
   */
  time_ms: number;
  /**
   * The line that the search expects, `move` first.
   */
  pv: string[];
  engine: "c" | "python";
  /**
   * Plies to the trap with best play, this one included; null unless the geese seem to win.
   */
  trap_in?: number | null;
  /**
   * `trap_in` is known, not an estimate.
   */
  trap_exact?: boolean;
  state: State;
  /**
   * With `whole_turn`: every hop of the turn. `state` is after the last.
   */
  moves?: string[];
}
/**
 * All that a client needs to draw and explain the game.
 */
export interface State {
  /**
   * The rules' standard text.
   */
  rules: string;
  options: Options;
  position: string;
  pieces: Pieces;
  /**
   * Stays `fox` during a chain, and is `fox` while it chooses its starting point.
   */
  turn: "geese" | "fox";
  /**
   * Sorted. A finished game has none.
   */
  legal_moves: string[];
  /**
   * The point that each legal jump clears.
   */
  captures: {
    [k: string]: string;
  };
  /**
   * The geese that the fox could jump.
   */
  threatened: string[];
  /**
   * The pairs of joined points. Under `fox-diagonals` the diagonal ones are the fox's.
   */
  lines: [string, string][];
  /**
   * Plies since the last capture or advance.
   */
  quiet: number;
  /**
   * Neither side is making progress, so a draw is fair.
   */
  stalled: boolean;
  /**
   * Null while the game goes on. Its `winner` is null for a draw.
   */
  outcome: Outcome | null;
  /**
   * If asked for: the board as lines of text.
   */
  diagram?: string;
}
export interface Options {
  geese: number;
  diagonals: boolean;
  forced_capture: boolean;
  chains: boolean;
  retreat: boolean;
  min_geese: number;
  quiet_limit: number;
  fox_first: boolean;
  fox_places: boolean;
  fox_diagonals: boolean;
  breakthrough: boolean;
}
export interface Pieces {
  fox: string;
  geese: string[];
}
export interface Outcome {
  winner: ("geese" | "fox") | null;
  reason: "too-few-geese" | "fox-broke-through" | "fox-trapped" | "geese-blocked" | "quiet-limit";
}
export interface Health {
  status: "ok";
}
export interface Info {
  version: string;
  engine: "c" | "python";
  levels: string[];
  /**
   * The numbered levels, from the weakest.
   */
  ladder: string[];
  /**
   * The rules under which `perfect` plays.
   */
  solved: string[];
  presets: {
    [k: string]: Options;
  };
  limits: Limits;
  /**
   * Whether this server offers matches.
   */
  matches: boolean;
}
/**
 * The largest value that the server takes for each.
 */
export interface Limits {
  time_ms: number;
  depth: number;
  nodes: number;
  seed: number;
  body_bytes: number;
}
/**
 * A game that was written.
 */
export interface RecordText {
  text: string;
}
/**
 * A record that was read.
 */
export interface RecordedGame {
  rules: string;
  /**
   * Where the game began.
   */
  position: string;
  moves: string[];
  /**
   * Those that the game does not decide.
   */
  tags: {
    [k: string]: string;
  };
  /**
   * By the number of moves before each.
   */
  comments: {
    [k: string]: string;
  };
  result: "geese" | "fox" | "draw" | "*";
  /**
   * An outcome's reason, `resignation`, `timeout` or `agreement`.
   */
  termination: string | null;
}
export interface Review {
  moves: ReviewedMove[];
  /**
   * False on the way, or if the time limit cut `moves` short.
   */
  complete: boolean;
  engine: "c" | "python";
}
/**
 * One move of a game. Values and the score are for the side that made it.
 */
export interface ReviewedMove {
  /**
   * Its place among the hops, from 0.
   */
  index: number;
  /**
   * Its number in a record.
   */
  number: number;
  side: "geese" | "fox";
  move: string;
  /**
   * For the side that makes the move; higher is better.
   */
  score: number;
  /**
   * Plies to the trap with best play, this one included; null unless the geese seem to win.
   */
  trap_in: number | null;
  /**
   * `trap_in` is known, not an estimate.
   */
  trap_exact: boolean;
  /**
   * With the best move.
   */
  value_before: "win" | "draw" | "loss";
  /**
   * With this move.
   */
  value: "win" | "draw" | "loss";
  /**
   * Both values are from the tables or proofs, not estimates.
   */
  exact: boolean;
  /**
   * The best move, if this one changed the result.
   */
  better: string | null;
  /**
   * Only the few moves that mattered most have one.
   */
  mark: ("inaccuracy" | "mistake" | "blunder") | null;
  /**
   * A mark's cause.
   */
  why:
    | (
        | "loses-goose"
        | "lets-fox-behind"
        | "allows-breakthrough"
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
        | "misses-draw"
      )
    | null;
  /**
   * A better move than the marked one.
   */
  best: string | null;
  /**
   * Shows `why`. It follows this move, or for a `misses-` code begins with `best`.
   */
  line: string[] | null;
}
/**
 * A state, and how the game came to it.
 */
export interface StateWithHistory {
  /**
   * The rules' standard text.
   */
  rules: string;
  options: Options;
  position: string;
  pieces: Pieces;
  /**
   * Stays `fox` during a chain, and is `fox` while it chooses its starting point.
   */
  turn: "geese" | "fox";
  /**
   * Sorted. A finished game has none.
   */
  legal_moves: string[];
  /**
   * The point that each legal jump clears.
   */
  captures: {
    [k: string]: string;
  };
  /**
   * The geese that the fox could jump.
   */
  threatened: string[];
  /**
   * The pairs of joined points. Under `fox-diagonals` the diagonal ones are the fox's.
   */
  lines: [string, string][];
  /**
   * Plies since the last capture or advance.
   */
  quiet: number;
  /**
   * Neither side is making progress, so a draw is fair.
   */
  stalled: boolean;
  /**
   * Null while the game goes on. Its `winner` is null for a draw.
   */
  outcome: Outcome | null;
  /**
   * If asked for: the board as lines of text.
   */
  diagram?: string;
  /**
   * If asked for: the position after each of `moves`.
   */
  history?: string[];
}
export interface JoinRequest {
  /**
   * A random secret of your making. Sent again, it gives the same seat and token.
   */
  key?: string | null;
}
/**
 * A game between two people, which the server keeps.
 */
export interface Match {
  id: string;
  /**
   * Rises with each join, action and timeout, and not with presence.
   */
  revision: number;
  rules: string;
  /**
   * Where it began.
   */
  position: string;
  moves: string[];
  state: State;
  /**
   * Null while the game goes on.
   */
  result: MatchResult | null;
  /**
   * The side that whoever joins would play.
   */
  open_seat: ("geese" | "fox") | null;
  /**
   * At most one stands at a time.
   */
  offers: MatchOffer[];
  /**
   * The id of the rematch, where the same tokens work.
   */
  next: string | null;
  /**
   * The sides whose players are there now.
   */
  present: ("geese" | "fox")[];
  /**
   * The seat of the token that was sent.
   */
  side: ("geese" | "fox") | null;
  /**
   * Null if time is not limited.
   */
  clock: MatchClock | null;
}
export interface MatchResult {
  /**
   * Null for a draw.
   */
  winner: ("geese" | "fox") | null;
  /**
   * An outcome's reason, `resignation`, `timeout` or `agreement`.
   */
  reason: string;
}
export interface MatchOffer {
  kind: "draw" | "undo" | "rematch";
  by: "geese" | "fox";
}
export interface MatchClock {
  seconds: number;
  increment: number;
  /**
   * The time left when the reply was made.
   */
  geese_ms: number;
  fox_ms: number;
  /**
   * Null until both sides have moved, and after the end.
   */
  running: ("geese" | "fox") | null;
}
/**
 * What differs from the matches as you know them.
 */
export interface MatchChanges {
  /**
   * Those that have changed.
   */
  matches: Match[];
  /**
   * By id, why a match cannot be read.
   */
  problems: {
    [k: string]: "match-not-found" | "wrong-token" | "internal-error";
  };
}
/**
 * A match, and your place in it.
 */
export interface Seat {
  match: Match;
  side: "geese" | "fox";
  /**
   * Keep it secret, and send it in the header `Seat-Token`.
   */
  token: string;
}
