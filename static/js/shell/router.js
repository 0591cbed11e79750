/**
 * The address says where the player is. Back, Forward, a reload and a link all come down to
 * reading it again. A sheet has an entry of its own in the history, so that Back closes it.
 */

import { Emitter } from "../emitter.js";

/**
 * @typedef {object} Route
 * @property {number} visit the same for a screen's entry in the history and for its sheets'
 * @property {string} address the screen's fragment, as `#play=abc`; empty for the home page
 * @property {any} memo what the screen was handed or has noted; it outlasts a reload and Back
 * @property {string | null} sheet the one that lies over the screen
 * @property {any} input what that sheet was handed
 * @property {boolean} isPushed whether the entry before the sheet's is its screen's
 */

/** These sheets can lie over any screen, and have addresses. */
const NAMED_SHEETS = ["new", "settings"];
const NO_SHEET = { sheet: null, input: null, isPushed: false };

/** Tells its listeners when the player has gone somewhere. */
export class Router extends Emitter {
  /** Differs from the history's own once the language has been changed. */
  #path = location.pathname;
  #isClosing = false;

  constructor() {
    super();
    /** @type {Route} */
    this.route = history.state?.visit ? history.state : routeTo(location.hash);
    this.#write(this.route);
    addEventListener("popstate", ({ state }) => {
      const next = state?.visit ? state : routeTo(location.hash);
      const { visit, address, memo } = this.route;
      // The screen may have rewritten its address while a sheet lay over it.
      this.#write(next.visit === visit ? { ...next, address, memo } : next);
      this.emit();
    });
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest("a[href^='#']");
      if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)
        return;
      event.preventDefault();
      const address = String(link.getAttribute("href")).replace(/^#$/, "");
      if (NAMED_SHEETS.includes(address.slice(1))) this.openSheet(address.slice(1));
      else if (address !== this.route.address) this.go(address);
    });
  }

  /**
   * Shows another screen. An open sheet gives way to it, so Back does not open that again.
   * @param {string} address
   * @param {{memo?: unknown, replace?: boolean}} [options]
   */
  go(address, { memo = null, replace = false } = {}) {
    this.#write({ ...routeTo(address), memo }, !replace && !this.route.isPushed);
    this.emit();
  }

  /**
   * Lets the screen on show say where it now is. It stays on show.
   * @param {Partial<Pick<Route, "address" | "memo">>} changes
   */
  rewrite(changes) {
    const route = { ...this.route, ...changes };
    // Browsers limit how often the history may be written.
    if (JSON.stringify(route) !== JSON.stringify(this.route)) this.#write(route);
  }

  /**
   * Opens a sheet, in place of any other.
   * @param {string} sheet
   * @param {unknown} [input]
   */
  openSheet(sheet, input = null) {
    if (this.#isClosing) return;
    const isFirst = !this.route.sheet;
    this.#write({ ...this.route, sheet, input, isPushed: isFirst || this.route.isPushed }, isFirst);
    this.emit();
  }

  /** @returns {Promise<boolean>} once it is closed; false if an earlier call has seen to that */
  async closeSheet() {
    if (!this.route.sheet || this.#isClosing) return false;
    if (this.route.isPushed) {
      this.#isClosing = true;
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      this.#isClosing = false;
    } else {
      this.#write({ ...this.route, ...NO_SHEET });
      this.emit();
    }
    return true;
  }

  /** @param {string} path another language's page */
  moveTo(path) {
    this.#path = path;
    this.#write(this.route);
  }

  /** @param {Route} route */
  #write(route, isNewEntry = false) {
    this.route = route;
    const fragment = NAMED_SHEETS.includes(route.sheet ?? "") ? `#${route.sheet}` : route.address;
    const url = this.#path + location.search + fragment;
    history[isNewEntry ? "pushState" : "replaceState"](route, "", url);
  }
}

/**
 * @param {string} fragment
 * @returns {Route}
 */
function routeTo(fragment) {
  const sheet = NAMED_SHEETS.find((name) => fragment === `#${name}`) ?? null;
  return {
    visit: 1 + Math.random(),
    address: sheet ? "" : fragment,
    memo: null,
    ...NO_SHEET,
    sheet,
  };
}
