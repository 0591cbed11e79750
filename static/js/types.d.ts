// How the game's logic words things, with no knowledge of where they are drawn.

import type { Translate } from "./translator.js";

/** Worded when it is drawn, so that it follows the language. */
export type Phrase = (t: Translate) => string;

export interface Action {
  label: Phrase;
  run(): unknown;
}

/** A line of help beside the board, and the answers to it. */
export interface Prompt {
  text: Phrase;
  actions?: Action[];
}

export type Phase = "loading" | "ready" | "waiting" | "thinking" | "failed";
