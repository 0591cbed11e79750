// The JSON API's shapes. Both backends answer in them.

import type { Review } from "./reviewer/types.js";

export type Side = "geese" | "fox";
export type Mode = "server" | "device";

export interface Options {
  geese: number;
  diagonals: boolean;
  forced_capture: boolean;
  chains: boolean;
  retreat: boolean;
  min_geese: number;
  quiet_limit: number;
  fox_first: boolean;
}

export interface Outcome {
  winner: Side | null;
  reason: string;
}

export interface State {
  rules: string;
  options: Options;
  position: string;
  pieces: { fox: string; geese: string[] };
  turn: Side;
  legal_moves: string[];
  /** The point that each jump clears. */
  captures: Record<string, string>;
  threatened: string[];
  lines: [string, string][];
  quiet: number;
  stalled: boolean;
  outcome: Outcome | null;
  /** The position after each of `moves`, when asked for. */
  history?: string[];
}

export interface GameRequest {
  rules?: string | null;
  position?: string | null;
  moves?: string[] | null;
}

export interface Budget {
  time_ms?: number | null;
  depth?: number | null;
  nodes?: number | null;
}

export type StateRequest = GameRequest & { history?: boolean | null };
export type MoveRequest = GameRequest & { move: string };
export type AnalysisRequest = GameRequest & Budget & { resume?: boolean | null };
export type BestMoveRequest = GameRequest & Budget & { level?: string | null; seed?: number | null };

export interface BestMove {
  move: string;
  score: number;
  win_in: number | null;
  depth: number;
  nodes: number;
  time_ms: number;
  pv: string[];
  engine: string;
  state: State;
}

export interface MoveAnalysis {
  move: string;
  score: number;
  win_in: number | null;
  value: "win" | "draw" | "loss";
  exact: boolean;
  reason: string | null;
  /** The line that the search expects, `move` first. */
  pv: string[];
}

export interface Analysis {
  moves: MoveAnalysis[];
  depth: number;
  nodes: number;
  time_ms: number;
  engine: string;
}

export interface Info {
  version: string;
  engine: string;
  levels: string[];
  /** The ten numbered levels, from the weakest. */
  ladder: string[];
  /** The rule sets under which a server plays the perfect level. */
  solved?: string[];
  presets: Record<string, Options>;
  limits: { time_ms: number; depth: number; nodes: number; seed: number; body_bytes: number };
  /** Only a server says this. */
  matches?: boolean;
}

export interface Problem {
  status: number;
  code: string;
  detail: string;
  reason?: string | null;
  index?: number | null;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface AnalysisOptions extends CallOptions {
  /**
   * Gets the whole reply as each depth finishes, and nothing once the call is aborted. The depth
   * starts again from 1 if the device has to take over from the server.
   */
  onProgress?: (reply: Analysis) => void;
  /**
   * Goes on from the last analysis of this position, which is then the first reply. A server may
   * no longer have it, and then starts from depth 1.
   */
  resume?: boolean;
}

/** A call rejects with an ApiError, an UnavailableError or, once aborted, an AbortError. */
export interface Backend {
  info(options?: CallOptions): Promise<Info>;
  state(request: StateRequest, options?: CallOptions): Promise<State>;
  move(request: MoveRequest, options?: CallOptions): Promise<State>;
  bestMove(request: BestMoveRequest, options?: CallOptions): Promise<BestMove>;
  analysis(request: AnalysisRequest, options?: AnalysisOptions): Promise<Analysis>;
}

export interface SwitchingBackend extends Backend {
  /** Where calls are answered now. After a fallback it differs from the chosen mode. */
  readonly mode: Mode;
  setMode(mode: Mode): void;
  /** Fetches what the device needs for these rules, ready for play offline. It never rejects. */
  prefetch(rules: string): Promise<void>;
  /** Null if the device is to answer, which review.js sees to. */
  reviewOnServer(
    game: GameRequest,
    options: CallOptions & { onProgress: (reply: Review) => void },
  ): Promise<Review | null>;
}

export type Route = "info" | "state" | "move" | "best-move" | "analysis" | "review";

/** Answers one call of any route. The server, the device and the failover are each one of these. */
export type Responder = (route: Route, request: any, signal?: AbortSignal, onProgress?: Listener) => Promise<any>;

export type Listener = (reply: any) => void;
