import type { Match, MatchOffer } from "../../backend/replies.js";
import type { Phrase } from "../../types.js";

export type { Match, MatchChanges, Seat } from "../../backend/replies.js";

export type MatchAction =
  | { action: "move"; move: string }
  | { action: "accept"; offer: MatchOffer["kind"]; move?: undefined }
  | { action: "resign" | "decline" | `offer-${MatchOffer["kind"]}`; move?: undefined };

/** One match of a request for changes. */
export interface MatchEntry {
  id: string;
  revision?: number;
  token?: string;
  present?: Match["present"];
}

/** An action that the server has yet to take, and the match as the player saw it then. */
export interface Unsent {
  request: MatchAction;
  seen: Pick<Match, "revision" | "moves" | "open_seat">;
  /** Whether an earlier visit left it in storage. */
  isRestored?: boolean;
}

export interface MatchEvent {
  /** The server's value until this event. */
  before: Match | null;
  /** Why something that the player did has not happened. */
  trouble?: Phrase;
}
