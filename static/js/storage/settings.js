import { Emitter } from "../emitter.js";
import { CHECKS, DEFAULT_SETTINGS } from "./formats.js";
import { V2 } from "./local.js";

/** @import { SettingValues } from "./formats.js" */
/** @import { LocalStore } from "./local.js" */

export const SETTING = `${V2}setting.`;

/** The player's settings. Listeners hear of every change, from this tab or another. */
export class Settings extends Emitter {
  /** @type {Readonly<SettingValues>} */
  values = DEFAULT_SETTINGS;
  #local;

  /** @param {LocalStore} local */
  constructor(local) {
    super();
    this.#local = local;
    this.reload();
  }

  /** Those that the player has set. @returns {Partial<SettingValues>} */
  get chosen() {
    const all = Object.keys(DEFAULT_SETTINGS).map((name) => [
      name,
      this.#local.get(SETTING + name),
    ]);
    return Object.fromEntries(all.filter(([name, value]) => CHECKS.settings(value, name)));
  }

  /** @param {Partial<SettingValues>} changes */
  change(changes) {
    for (const [name, value] of Object.entries(changes)) this.#local.set(SETTING + name, value);
    this.reload();
  }

  reload() {
    const values = { ...DEFAULT_SETTINGS, ...this.chosen };
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    this.emit();
  }
}
