/** Which panel is open, and which mode has the board. */

import { Emitter } from "../emitter.js";

/** @import { Command, Mode, Screen } from "../modes/types.js" */

/** The panels that go on from the position on show. Any other returns to the live game. */
export const BESIDE_BOARD = ["moves", "analysis", "setup"];

export class Stage extends Emitter {
  /** @type {string | null} */
  panel = null;
  #play;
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
    this.mode = this.#play = play;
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
      mode = load ? await load() : this.#play;
    } catch (error) {
      console.error(error);
      // A browser does not fetch a module again once it has failed.
      return this.#screen.notify((t) => t("notice.unloaded"), {
        label: (t) => t("action.reload"),
        run: () => location.reload(),
      });
    }
    if (request !== this.#requests) return;
    if (mode !== this.mode) this.mode.leave();
    this.panel = panel;
    this.mode = mode;
    mode.enter(ply);
    this.emit();
    this.#screen.redraw();
  }

  /** Gives the board back to the game, and leaves open a panel that does not mind. */
  showGame() {
    if (this.mode !== this.#play) this.open(null);
  }

  /** @param {Command} command ignored unless the mode offers it now */
  run(command) {
    const action = this.mode.scene().commands[command];
    if (action) action();
  }
}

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
