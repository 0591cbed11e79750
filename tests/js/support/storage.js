// A browser profile for static/js/storage/: IndexedDB, web storage and the events between tabs.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { openStorage } from "../../../static/js/storage/index.js";

/** Its entries are its own properties, as in a browser. */
class WebStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** An open channel would keep Node alive. */
const channels = [];
globalThis.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) {
    super(name);
    channels.push(this);
  }
};
export function closeTabs() {
  for (const channel of channels.splice(0)) channel.close();
}

globalThis.addEventListener ??= () => {};
globalThis.navigator ??= {};

/** Starts afresh, with these values in localStorage. */
export function newProfile(stored = {}) {
  closeTabs();
  globalThis.indexedDB = new IDBFactory();
  globalThis.localStorage = new WebStorage();
  globalThis.sessionStorage = new WebStorage();
  writeLocal(stored);
}

export function writeLocal(stored) {
  for (const [key, value] of Object.entries(stored)) localStorage[key] = JSON.stringify(value);
}

/** The storage of a page that has just started. `troubles` is what the player has been told. */
export async function openTab() {
  const troubles = [];
  return Object.assign(await openStorage((trouble) => troubles.push(trouble)), { troubles });
}

export const sampleText = (name) =>
  readFileSync(new URL(`../../data/browser-version-${name}`, import.meta.url), "utf8");
