export interface GameRecord {
  rules: string;
  /** Null for the usual start. */
  position: string | null;
  /** Single hops as the API spells them, `stop` included. */
  moves: string[];
  /** Geese, Fox, Date and any unknown tags. */
  tags: Record<string, string>;
  /** By the number of moves played before each. */
  comments: Record<string, string>;
  /** "geese", "fox", "draw" or "*". */
  result: string;
  termination: string | null;
}

export type Draft = { [Key in keyof GameRecord]?: GameRecord[Key] | null } & { moves: string[] };

export interface Tag {
  value: string;
  line: number;
}

export type NamedTag = [name: string, tag: Tag];

/** One written move: a step, a chain of jumps, `stop` or a placing. */
export interface Word {
  word: string;
  line: number;
  number: number;
  hops: string[];
  isOpen: boolean;
}

export interface Scan {
  tags: Map<string, Tag>;
  words: Word[];
  comments: [wordsBefore: number, text: string][];
  closingResult: Tag | null;
  /** By label, as in `FEN: ...`. */
  titles: NamedTag[];
}

/** Where a `;` stands, and the scanner's state there. */
export interface Semicolon {
  at: number;
  number: number | null;
  words: number;
  closingResult: Tag | null;
}
