import { Emitter } from "../emitter.js";
import { DEFAULT_SETTINGS } from "./formats.js";

/** @import { SettingValues } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** The player's settings. Listeners hear of every change, from this tab or another. */
export class Settings extends Emitter {
  /** @type {Readonly<SettingValues>} */
  values = DEFAULT_SETTINGS;
  #store;

  /** @param {Store} store */
  constructor(store) {
    super();
    this.#store = store;
    store.subscribe(() => this.reload());
    this.reload();
  }

  /** @param {Partial<SettingValues>} changes */
  change(changes) {
    for (const [name, value] of Object.entries(changes)) this.#store.set("setting", name, value);
    this.reload();
  }

  reload() {
    this.values = { ...DEFAULT_SETTINGS, ...Object.fromEntries(this.#store.all("setting")) };
    this.emit();
  }
}
