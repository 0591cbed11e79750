/** The API's fields, and the answer to every try. */
export interface Puzzle {
  id: string;
  rating: number;
  themes: string[];
  position: string;
  goal: "finish" | "win" | "hold";
  line: string[];
  /** A `Step`, as JSON. */
  solution: string;
}

/** Every legal move of one position. A wrong entry with no `moves` stands for all the rest. */
export type Step = [
  right: ([move: string] | [move: string, reply: string, then: Step])[],
  wrong: [why: string, line: string, moves?: string][],
];

export interface Moment {
  at: number;
  /** The player's clock then, in minutes ahead of UTC. It lets a streak survive a trip. */
  zone?: number;
}

export interface Attempt extends Moment {
  puzzle: string;
  /** The puzzle's, at that time. */
  rating: number;
  /** With no wrong try or hint. */
  solved: boolean;
  /** As 2027-01-31, if it was finished as that day's daily puzzle. */
  day?: string;
}

/** Which puzzles follow one another. With no theme and no retries, those near the player's rating. */
export interface Run {
  theme?: string;
  /** The missed ones. */
  retries?: true;
  /** The ids of those that it has left behind, with the latest last. */
  shown?: string[];
}
