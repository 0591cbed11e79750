/** What the parts of the page share: the game, the board, the settings, and one way to redraw. */

import { createBackend } from "../backend/index.js";
import { Board } from "../board/board.js";
import { createGame } from "../game/game.js";
import { boardView } from "../game/present.js";
import { Session } from "../game/session.js";
import { Store } from "../storage/store.js";
import { byId } from "./elements.js";
import { Notices } from "./notices.js";

/** @import { Info } from "../backend/types.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Settings } from "../storage/formats.js" */
/** @import { Translate, Translator } from "../translator.js" */
/** @import { Action, Phrase } from "./notices.js" */

const SPOKEN_KEPT = 8;

export class App {
  /** @type {Translator} */
  translator = { lang: "", t: (key) => key };
  /** What the backend in force can do; null until it has said. @type {Info | null} */
  info = null;
  /** The open panel. @type {string | null} */
  tool = null;
  /**
   * A remark by the board, until the game moves on.
   * @type {{phrase: Phrase, action?: Action} | null}
   */
  note = null;
  /**
   * Those who may take the board's input, asked in order until one returns true.
   * @type {{onMove: (from: string, to: string) => boolean, onTap: (point: string) => boolean}[]}
   */
  inputs = [];
  /** @type {(() => void)[]} */
  #renderers = [];
  /** @type {((view: BoardView) => BoardView)[]} */
  #decorators = [];
  #started = false;

  /**
   * @param {string} rootUrl
   * @param {string | null} apiUrl
   */
  constructor(rootUrl, apiUrl) {
    this.rootUrl = rootUrl;
    this.hasServer = apiUrl !== null;
    this.notices = new Notices(this);
    this.store = new Store((trouble) => this.notices.show((t) => t(`notice.storage.${trouble}`)));
    this.settings = this.store.read("settings");
    this.backend = createBackend({
      mode: this.settings.mode,
      apiUrl,
      onFallback: (_, to) => {
        this.notices.show((t) => t(`notice.fallback.${to}`));
        this.loadInfo();
      },
    });
    this.session = new Session(this.backend);
    this.board = new Board(byId("board"), {
      onMove: (from, to) => this.inputs.some((input) => input.onMove(from, to)),
      onTap: (point) => this.inputs.some((input) => input.onTap(point)),
    });
  }

  /** Call once every part is mounted. */
  start() {
    this.#started = true;
    this.session.subscribe(({ type }) => {
      if (type === "open" && !this.info) this.loadInfo();
      this.render();
    });
    this.store.subscribe(() => this.render());
    this.loadInfo();
  }

  /** @type {Translate} */
  t = (key, values) => this.translator.t(key, values);

  async loadInfo() {
    this.render();
    const { mode } = this.backend;
    // A backend that cannot answer is reported when the game needs it.
    const info = await this.backend.info().catch(() => null);
    if (info && mode === this.backend.mode) this.info = info;
    this.render();
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    this.store.update("settings", (stored) => ({ ...stored, ...changes }));
    this.settings = { ...this.settings, ...changes };
    this.render();
  }

  /**
   * Starts a game as the player last chose it, but for the given differences.
   * @param {Partial<Game>} [choices]
   */
  startGame(choices) {
    const { rules, side, opponent } = this.settings;
    const game = { rules, side, opponent, ...choices };
    const solved = game.rules === "classic" && this.info?.levels.includes("perfect") !== false;
    if (game.opponent === "perfect" && !solved) game.opponent = "hard";
    return this.session.open(createGame(game));
  }

  retry() {
    if (!this.info) this.loadInfo();
    // A saved game that turns out to be illegal gives way to a new one.
    return this.session.retry().catch(() => this.startGame({ rules: "classic" }));
  }

  /** @param {string | null} tool */
  openTool(tool) {
    if (tool === "setup") this.note = null;
    this.tool = tool;
    this.render();
  }

  /**
   * Puts a remark by the board, and reads it out.
   * @param {Phrase} phrase
   * @param {Action} [action]
   */
  say(phrase, action) {
    this.note = { phrase, action };
    this.speak(phrase(this.t));
    this.render();
  }

  /** @param {string} text goes to the page's one live region */
  speak(text) {
    const log = byId("speech");
    log.appendChild(document.createElement("p")).textContent = text;
    if (log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();
  }

  /** @param {() => void} renderer */
  onRender(renderer) {
    this.#renderers.push(renderer);
  }

  /** @param {(view: BoardView) => BoardView} decorator changes what the board shows */
  decorateBoard(decorator) {
    this.#decorators.push(decorator);
  }

  render() {
    if (!this.#started) return;
    const focused = document.activeElement;
    for (const renderer of this.#renderers) renderer();
    this.notices.render();
    const view = this.#decorators.reduce(
      (view, decorate) => decorate(view),
      boardView(this.session),
    );
    this.board.render({ ...view, flipped: this.settings.flipped }, this.translator);
    // When the focused control goes away, the keyboard goes on from the board.
    const gone = focused && (!focused.isConnected || focused.closest("[hidden]"));
    const rehomed = document.activeElement !== focused && document.activeElement !== document.body;
    if (gone && !rehomed) this.board.focus();
  }
}
