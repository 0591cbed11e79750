// What a backend takes and gives. replies.d.ts has the JSON API's replies, in which both answer.

import type * as api from "./replies.js";

export type { Analysis, BestMove, MoveAnalysis, Options } from "./replies.js";

export type State = api.StateWithHistory;
export type Side = State["turn"];
export type Mode = "server" | "device";

/** The board's reasons, and others such as "resignation". */
export type Outcome = Omit<api.Outcome, "reason"> & { reason: string };

type OnlyFromServer = "solved" | "matches";
export type Info = Omit<api.Info, OnlyFromServer> & Partial<Pick<api.Info, OnlyFromServer>>;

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
  onProgress?: (reply: api.Analysis) => void;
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
  bestMove(request: BestMoveRequest, options?: CallOptions): Promise<api.BestMove>;
  analysis(request: AnalysisRequest, options?: AnalysisOptions): Promise<api.Analysis>;
}

export interface SwitchingBackend extends Backend {
  /** Where calls are answered now. After a fallback it differs from the chosen mode. */
  readonly mode: Mode;
  setMode(mode: Mode): void;
  /** Fetches what the device needs for these rules, ready for play offline. It never rejects. */
  prefetch(rules: string): Promise<void>;
  /** An analysis that no tables have corrected. The device gives it, unless it cannot compute. */
  estimate(request: AnalysisRequest, options?: CallOptions): Promise<api.Analysis>;
  /** Null if the device is to answer. review.js then reviews the game move by move. */
  reviewOnServer(
    game: GameRequest,
    options: CallOptions & { onProgress: (reply: api.Review) => void },
  ): Promise<api.Review | null>;
}

export type Route = "info" | "state" | "move" | "best-move" | "analysis" | "review";

/** Answers one call of any route. The server, the device and the failover are each one of these. */
export type Responder = (route: Route, request: any, signal?: AbortSignal, onProgress?: Listener) => Promise<any>;

export type Listener = (reply: any) => void;
