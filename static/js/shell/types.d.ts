// What the shell gives a screen, and what it wants of one.

import type { TemplateResult } from "lit-html";
import type { SwitchingBackend } from "../backend/types.js";
import type { Seat } from "../game/seats.js";
import type { Matches } from "../screens/match/matches.js";
import type { Storage } from "../storage/index.js";
import type { Translator } from "../translator.js";
import type { Phrase } from "../types.js";
import type { BackendSelector } from "./backendSelector.js";
import type { Page } from "./page.js";
import type { Route, Router } from "./router.js";
import type { Sound } from "./sounds.js";

/** The services, which main.js makes once. */
export interface App {
  router: Router;
  page: Page;
  storage: Storage;
  backend: SwitchingBackend;
  selector: BackendSelector;
  sound(what: Sound): void;
  chooseLanguage(lang: string): unknown;
  /** Where shared links lead, so that their readers get their own language. */
  rootUrl: string;
  /** Null where this site offers no matches. */
  matchesUrl: string | null;
  matches: Matches;
}

/** One is made for each visit to an address. The signal is aborted when the player leaves. */
export type ScreenClass = new (app: App, route: Route, signal: AbortSignal) => Screen;

/** A screen owns its state, and calls `page.redraw()` when that changes. Drawing only reads. */
export interface Screen {
  view(translator: Translator): View;
  /** The content of one of its own sheets, which it opened with `router.openSheet(name)`. */
  sheet?(name: string, translator: Translator): SheetContent | null;
  /** What the keyboard's shortcuts do now. */
  commands?(): Commands;
  /** Stands before the site's name in the browser's tab. */
  readonly title?: Phrase | null;
  /** The rule set on its board, which the link to the rules then describes. */
  readonly rules?: string | null;
  /** Who is played on its board, which decides whether threats are marked by default. */
  readonly opponent?: Seat | null;
}

export type View = TemplateResult | Node;

export interface SheetContent {
  title: string;
  body: View;
  /** Whether it has two columns where there is room. */
  isWide?: boolean;
}

/** A sheet that has an address, and can lie over any screen. One is made each time that it opens. */
export type SheetClass = new (
  app: App,
  route: Route,
  under: Screen,
) => { content(translator: Translator): SheetContent };

/** A missing one cannot be done now. */
export type Commands = Partial<Record<"undo" | "redo" | "hint" | "back" | "forward", Command>>;

export type Command = (() => unknown) | false | null | undefined;
