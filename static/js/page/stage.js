/** Which panel is open, and which mode has the board. */

import { Emitter } from "../emitter.js";

/** @import { Command, Mode, Screen } from "../modes/types.js" */

/** The panels that go on from the position on show. Any other returns to the live game. */
export const BESIDE_BOARD = ["moves", "analysis", "setup"];

export class Stage extends Emitter {
  /** @type {string | null} */
  panel = null;
  #modes;
  #screen;
  #requests = 0;

  /**
   * @param {Mode} play has the board under every panel that has no mode of its own
   * @param {Record<string, () => Promise<Mode>>} modes by panel, loaded on demand
   * @param {Screen} screen
   */
  constructor(play, modes, screen) {
    super();
    this.mode = this.home = play;
    this.#modes = modes;
    this.#screen = screen;
  }

  /**
   * @param {string | null} panel
   * @param {() => Promise<Mode>} [load] in place of the panel's usual mode
   */
  async open(panel, load = this.#modes[panel ?? ""]) {
    const request = ++this.#requests;
    const ply = BESIDE_BOARD.includes(panel ?? "") ? this.mode.ply : Infinity;
    let mode;
    try {
      mode = load ? await load() : this.home;
    } catch (error) {
      return reportUnloaded(this.#screen, error);
    }
    if (request !== this.#requests) return;
    if (mode !== this.mode) this.mode.leave();
    this.panel = panel;
    this.mode = mode;
    mode.enter(ply);
    this.emit();
    this.#screen.redraw();
  }

  /** @param {Mode} mode is the game's from now on */
  setHome(mode) {
    if (this.mode === this.home) this.mode = mode;
    this.home = mode;
    this.#screen.redraw();
  }

  /** Gives the board back to the game, and leaves open a panel that does not mind. */
  showGame() {
    if (this.mode !== this.home) this.open(null);
  }

  /** @param {Command} command ignored unless the mode offers it now */
  run(command) {
    const action = this.mode.scene().commands[command];
    if (action) action();
  }
}

/**
 * A browser does not fetch a module again once it has failed, so only a reload helps.
 * @param {Screen} screen
 * @param {unknown} error
 */
function reportUnloaded(screen, error) {
  console.error(error);
  screen.notify((t) => t("notice.unloaded"), {
    label: (t) => t("action.reload"),
    run: () => location.reload(),
  });
}

/**
 * @template T
 * @typedef {(use: (part: T) => unknown) => Promise<unknown>} Lend
 */

/**
 * Gives a way to use a part that comes on demand. The player is told if it does not come.
 * @template T
 * @param {() => Promise<T>} load
 * @param {Screen} screen
 * @returns {Lend<T>}
 */
export const lend = (load, screen) => (use) =>
  load().then(use, (error) => reportUnloaded(screen, error));

/**
 * Makes something when it is first needed, and tries again next time if that fails.
 * @template T
 * @param {() => Promise<T>} make
 * @returns {() => Promise<T>}
 */
export function onDemand(make) {
  /** @type {Promise<T> | null} */
  let made = null;
  return () => {
    made ??= make().catch((error) => {
      made = null;
      throw error;
    });
    return made;
  };
}
