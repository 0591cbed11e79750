import type { Outcome, Side, State } from "../../backend/types.js";

export interface Offer {
  kind: "draw" | "undo" | "rematch";
  by: Side;
}

/** As the API gives it. */
export interface Match {
  id: string;
  revision: number;
  rules: string;
  position: string;
  moves: string[];
  state: State;
  result: Outcome | null;
  open_seat: Side | null;
  offers: Offer[];
  present: Side[];
  next: string | null;
  /** The seat of the token that was sent. */
  side: Side | null;
}

export interface Seated {
  match: Match;
  side: Side;
  token: string;
}

export type Deed =
  | { action: "move"; move: string }
  | { action: "resign" | "accept" | "decline" | `offer-${Offer["kind"]}` };
