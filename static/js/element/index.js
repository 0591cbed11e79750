// <fox-and-geese>: the page's board and session, for any other site. It stores nothing.

import { createBackend } from "../backend/index.js";
import { createGame } from "../game/game.js";
import { computer, LEVELS, levelCalled, PERSON, seatsFor } from "../game/seats.js";
import { negotiateLanguage } from "../offline/language.js";
import { Session } from "../session/session.js";
import { loadTranslator } from "../translator.js";
import { View } from "./view.js";

/** The attributes that describe the game. Each is a property too. */
const SETTINGS = ["rules", "position", "side", "level", "api"];

/** What the site that served the script offers. */
const origin = { apiUrl: /** @type {string | null} */ (null), languages: ["en"] };

class FoxAndGeese extends HTMLElement {
  static observedAttributes = [...SETTINGS, "lang"];

  #view = new View(this.attachShadow({ mode: "open" }), () => this.#start());
  /** @type {Session | null} */ #session = null;
  #needsStart = true;
  #resuming = false;

  static {
    for (const name of SETTINGS) {
      Object.defineProperty(FoxAndGeese.prototype, name, {
        get() {
          return this.getAttribute(name);
        },
        set(value) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  connectedCallback() {
    // A property that was set before this script arrived hides the class's own.
    for (const [name, value] of Object.entries(this)) {
      if (SETTINGS.includes(name) && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, value);
      }
    }
    this.#translate();
    this.#resume();
  }

  disconnectedCallback() {
    this.#session?.pause();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    if (name !== "lang") this.#needsStart = true;
    if (this.isConnected) this.connectedCallback();
  }

  async #resume() {
    if (this.#resuming) return;
    this.#resuming = true;
    await null; // so that attributes that are set together start one game
    this.#resuming = false;
    if (!this.isConnected) return;
    if (this.#needsStart) this.#start();
    else this.#session?.resume();
  }

  async #translate() {
    const wanted = () => {
      const declared = this.closest("[lang]")?.getAttribute("lang") ?? "";
      return negotiateLanguage([declared, ...navigator.languages], origin.languages);
    };
    try {
      const translator = await loadTranslator(wanted());
      if (translator.lang === wanted()) this.#view.translate(translator);
    } catch (error) {
      this.#fail("unavailable", String(error));
    }
  }

  #start() {
    this.#needsStart = false;
    this.#session?.pause();
    const text = (/** @type {string} */ name) => this.getAttribute(name)?.trim() || null;
    const side = text("side") ?? "geese";
    const level = levelCalled(text("level") ?? "easy");
    if (side !== "geese" && side !== "fox")
      return this.#refuse("side", "side must be geese or fox");
    if (![...LEVELS, "human"].includes(level)) {
      return this.#refuse("level", "level must be 1 to 10, easy, medium, hard, perfect or human");
    }
    let backend;
    try {
      backend = this.#connect(text("api"));
    } catch {
      return this.#refuse("api", "api must be an address, or none");
    }
    const seats = seatsFor({ side, opponent: level === "human" ? PERSON : computer(level) });
    const game = createGame({
      rules: text("rules") ?? "classic",
      position: text("position"),
      seats,
    });
    const session = new Session(game, backend, {
      animated: () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
    });
    this.#session = session;
    this.#view.show(session, backend);
    session.subscribe((event) => this.#tellHost(event, session));
    session.resume();
  }

  /** @param {string | null} api throws if it is no address */
  #connect(api) {
    return createBackend({
      mode: "server",
      apiUrl: api === "none" ? null : (api ?? origin.apiUrl),
      onFallback: (from) => {
        // The game goes on, so the host would never learn that its address is wrong.
        if (api && from === "server") this.#fail("unavailable", `no API answers at ${api}`);
      },
    });
  }

  /**
   * The visitor is told in their own language, and the host's script in the API's English.
   * @param {string} attribute the one that describes no game
   * @param {string} detail
   */
  #refuse(attribute, detail, code = "bad-field") {
    this.#session = null;
    this.#view.showFault(attribute, this.getAttribute(attribute) ?? "");
    this.#fail(code, detail);
  }

  /**
   * @param {string} code
   * @param {string} detail
   */
  #fail(code, detail) {
    // It does not bubble, or the host would take it for an error in a script.
    this.dispatchEvent(new CustomEvent("error", { detail: { code, detail } }));
  }

  /**
   * @param {import("../session/session.js").SessionEvent} event
   * @param {Session} session
   */
  #tellHost(event, { game }) {
    /** @type {(detail: object) => void} The host gets a copy, which it may change. */
    const tell = (detail) => {
      const options = { detail: structuredClone(detail), bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(event.type, options));
    };
    if (event.type === "move") tell({ move: event.move, side: event.side, state: event.state });
    if (event.type === "end") tell({ ...event.outcome, moves: game.moves });
    if (event.type === "invalid") {
      const { code, detail } = event.error;
      this.#refuse(code === "bad-rules" || !game.position ? "rules" : "position", detail, code);
    }
    if (event.type === "fail") this.#fail("unavailable", "the game cannot be computed");
  }
}

/** @param {typeof origin} offered */
export function defineElement(offered) {
  Object.assign(origin, offered);
  if (!customElements.get("fox-and-geese")) customElements.define("fox-and-geese", FoxAndGeese);
}
