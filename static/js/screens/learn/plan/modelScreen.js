/** `#plan`: the model game, a move of the geese at a time, each with its idea. */

import { html } from "lit-html";
import { hopBetween, sketch } from "../../../game/line.js";
import { boardView, EMPTY_BOARD, replay } from "../../../game/moving.js";
import { stepOf } from "../../../game/notation.js";
import { dotted, moveName, moveText, sentences } from "../../../game/words.js";
import { sleep } from "../../../sleep.js";
import { boardScreen, createBoard, statusLine } from "../../../ui/boardScreen.js";
import { button, iconButton } from "../../../ui/controls.js";
import { troubleView } from "../../../ui/trouble.js";
import { FINISHES, MODEL_GAME, STAGES } from "./course.js";
import { explain } from "./ideas.js";

/** @import { State } from "../../../backend/types.js" */
/** @import { Route } from "../../../shell/router.js" */
/** @import { App, Screen } from "../../../shell/types.js" */
/** @import { Translator } from "../../../translator.js" */
/** @import { Phrase, Prompt } from "../../../types.js" */

/** How long the geese's move stands before the fox's reply. */
const PAUSE_MS = 500;

/** Where the game waits: before each move of the geese, and after a trap. */
const STOPS = STAGES.flatMap((stage, index) => {
  const { line, first, ideas } = stage;
  const moves = ideas.map((idea, n) => ({ index, ply: first + 2 * n, idea }));
  const endsInTrap = line.length % 2 === 1;
  return endsInTrap ? [...moves, { index, ply: line.length, idea: null }] : moves;
});

/** @implements {Screen} */
export class ModelScreen {
  /** @type {Phrase} */
  title = (t) => t("plan.model");
  /** Each stage's positions, once they have come. @type {Awaited<ReturnType<typeof replay>>[]} */
  #games = [];
  /** @type {Prompt | null} */
  #trouble = null;
  /** The stop at which the fox's reply is still to be shown. @type {number | null} */
  #beforeReply = null;
  #hasStrayed = false;
  #board = createBoard({ onMove: (from, to) => this.#onMove(`${from}-${to}`) });
  #app;
  #signal;
  #at;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, { memo }, signal) {
    this.#app = app;
    this.#signal = signal;
    this.#at = STOPS[memo?.stop] ? Number(memo.stop) : 0;
    this.#load();
  }

  async #load() {
    const { backend, selector, page } = this.#app;
    try {
      const games = STAGES.map(({ line }) => replay(backend, { moves: line }, this.#signal));
      this.#games = await Promise.all(games);
      this.#trouble = null;
      page.speak(this.#text);
    } catch {
      this.#trouble = selector.failurePrompt(() => this.#load());
      page.redraw();
    }
  }

  /** @type {Phrase} */
  #text = (t) => {
    const { index, ply, idea } = STOPS[this.#at];
    const { id, first, line } = STAGES[index];
    if (!idea) return t(`plan.end.${id}`);
    if (this.#hasStrayed) return t("plan.follow", { move: moveName(line[ply], t) });
    if (ply === line.length - 1) return t("drill.last.trap");
    return ply === first ? t(`plan.about.${id}`) : explain(idea).text(t);
  };

  /** @param {string} move */
  #onMove(move) {
    const { index, ply } = STOPS[this.#at];
    if (move === STAGES[index].line[ply]) return this.#forward();
    this.#hasStrayed = true;
    this.#app.page.speak(this.#text);
  }

  /** @param {number} stop */
  #show(stop) {
    const { router, page, storage } = this.#app;
    this.#at = stop;
    this.#beforeReply = null;
    this.#hasStrayed = false;
    router.rewrite({ memo: { stop } });
    page.speak(this.#text);
    if (stop === STOPS.length - 1) storage.progress.finishLesson(MODEL_GAME.id);
  }

  async #forward() {
    const { page, sound } = this.#app;
    const [from, stop] = [STOPS[this.#at], this.#at + 1];
    const { positions } = this.#games[from.index];
    const hops = STAGES[from.index].line
      .slice(from.ply, from.ply + 2)
      .map((move, n) => hopBetween(move, positions[from.ply + n], positions[from.ply + n + 1]));
    page.speak((t) => sentences(...hops.map((hop) => moveText(hop, t))));
    this.#show(stop);
    const [move, reply] = hops;
    if (move) sound(move);
    if (!reply) return;
    this.#beforeReply = stop;
    await sleep(PAUSE_MS);
    if (this.#beforeReply !== stop || this.#signal.aborted) return;
    this.#beforeReply = null;
    sound(reply);
    page.redraw();
  }

  commands() {
    const isReady = this.#games.length > 0;
    return {
      back: isReady && this.#at > 0 && (() => this.#show(this.#at - 1)),
      forward: isReady && this.#at < STOPS.length - 1 && (() => this.#forward()),
    };
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    if (this.#trouble) return troubleView(this.#trouble, t);
    const { router } = this.#app;
    const { index } = STOPS[this.#at];
    const { back, forward } = this.commands();
    const [first] = FINISHES;
    const next =
      this.#at === STOPS.length - 1
        ? { label: t("plan.finish", { count: first.par }), run: () => router.go(first.address) }
        : { label: t("drill.next"), run: forward };
    const state = this.#drawBoard(translator);
    const stage = t("plan.stage", { number: index + 1, of: STAGES.length });
    const status = t(`plan.name.${STAGES[index].id}`);
    return boardScreen(
      {
        name: "drill model",
        phase: !state ? "loading" : this.#beforeReply ? "waiting" : "ready",
        heading: html`<span><span id="task">${this.title(t)}</span>
          <small id="standing">${dotted(t("plan.title"), stage)}</small></span>`,
        state,
        board: this.#board,
        message: statusLine({ side: "geese", status, prompt: { text: this.#text } }, t),
        buttons: html`
          ${iconButton({ id: "leave", icon: "back", label: t("learn.menu"), run: () => router.go("#learn") })}
          ${button({ id: "go-back", label: t("plan.back"), run: back })}
          ${button({ id: "go-forward", kind: "primary", ...next })}`,
      },
      t,
    );
  }

  /** @type {(translator: Translator) => State | null} */
  #drawBoard(translator) {
    const { index, ply, idea } = STOPS[this.#at];
    const game = this.#games[index];
    if (!game) {
      this.#board.render(EMPTY_BOARD, translator);
      return null;
    }
    const { line } = STAGES[index];
    const shown = this.#beforeReply ? ply - 1 : ply;
    const state = idea ? sketch(game.start, game.positions[shown]) : game.last;
    const move = idea && !this.#beforeReply && line[ply];
    const arrow = move && stepOf(move);
    const playable = { ...state, legal_moves: move ? [move] : [] };
    this.#board.render(
      {
        ...boardView(playable, line.slice(0, shown), move ? "geese" : null),
        arrows: arrow ? [arrow] : [],
        marked: idea ? explain(idea).points : [],
      },
      translator,
    );
    return state;
  }
}
