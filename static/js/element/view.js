// What <fox-and-geese> shows: the board, a line of status, and a few buttons.

import { assetUrl } from "../assets.js";
import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { captureCount, dotted, moveText, quietText, sentences } from "../game/words.js";
import { attempt, liveBoard, promptFor, statusText, whyIgnored } from "../session/present.js";
import { DOUBLE_TAP_MS } from "../ui/tapGuard.js";

/** @import { SwitchingBackend } from "../backend/types.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Phrase, Prompt } from "../types.js" */
/** @import { Translator } from "../translator.js" */

export class View {
  // Every catalogue is written from left to right, whatever the host's page is.
  #frame = html("div", { class: "frame", dir: "ltr", hidden: "" });
  #status = html("strong");
  #note = html("span");
  #counters = html("small", { part: "counters" });
  #action = html("button", { type: "button", part: "button action", hidden: "" });
  #undo = html("button", { type: "button", part: "button" });
  #newGame = html("button", { type: "button", part: "button" });
  #board = new Board(this.#frame, {
    onMove: async (from, to) => {
      const game = this.#game;
      if (game) this.#say(await attempt(game.session, game.backend, from, to));
    },
    onTap: (point) => this.#say(this.#game && whyIgnored(this.#game.session, point)),
  });

  /** @type {{session: Session, backend: SwitchingBackend} | null} */ #game = null;
  /** @type {Translator | null} */ #translator = null;
  /** @type {Phrase | null} The last move, refusal or fault. */ #remark = null;
  #styled = false;

  /**
   * @param {ShadowRoot} root
   * @param {() => void} onNewGame
   */
  constructor(root, onNewGame) {
    const styles = html("link", { rel: "stylesheet", href: assetUrl("bundle/element.css") });
    styles.addEventListener("error", () => {
      const detail = { code: "unavailable", detail: "the stylesheet could not be loaded" };
      root.host.dispatchEvent(new CustomEvent("error", { detail }));
    });
    styles.addEventListener("load", () => {
      this.#styled = true;
      this.#render();
    });
    this.#frame.append(
      this.#counters,
      html("p", { role: "status", part: "status" }, this.#status, " ", this.#note),
      // The game cannot go on without the action, so hiding the other buttons must leave it.
      html(
        "div",
        { class: "controls" },
        this.#action,
        html("div", { class: "buttons", part: "buttons" }, this.#undo, this.#newGame),
      ),
    );
    this.#action.onclick = () => {
      this.#prompt?.actions?.[0]?.run();
      this.#board.focus();
    };
    this.#undo.onclick = () => this.#game?.session.undo();
    this.#newGame.onclick = () => {
      onNewGame();
      this.#board.focus(); // so that a stray Space or Enter cannot press the button again
    };
    root.append(styles, this.#frame);
  }

  /** @param {Translator} translator */
  translate(translator) {
    this.#translator = translator;
    this.#render();
  }

  /**
   * @param {Session} session
   * @param {SwitchingBackend} backend
   */
  show(session, backend) {
    this.#game = { session, backend };
    this.#remark = null;
    session.subscribe((event) => {
      if (event.type === "move") this.#remark = (t) => moveText(event, t);
      if (event.type === "undo" || event.type === "play") this.#remark = null;
      this.#render();
    });
  }

  /** @type {(attribute: string, value: string) => void} */
  showFault(attribute, value) {
    this.#game = null;
    this.#say((t) => sentences(t("element.invalid"), t(`element.wrong.${attribute}`, { value })));
  }

  /** @returns {Prompt | null} */
  get #prompt() {
    if (!this.#game) return null;
    const { session, backend } = this.#game;
    if (session.phase !== "failed") return promptFor(session);
    return {
      text: (t) => t(`prompt.failed.${backend.mode}`),
      actions: [{ label: (t) => t("action.retry"), run: () => session.resume() }],
    };
  }

  /** @param {Phrase | null} phrase */
  #say(phrase) {
    if (!phrase) return;
    this.#remark = phrase;
    this.#render();
  }

  #render() {
    const translator = this.#translator;
    if (!translator || !this.#styled) return;
    const { t } = translator;
    const session = this.#game?.session;
    const state = session?.state;
    const prompt = this.#prompt;
    const action = prompt?.actions?.[0];

    this.#frame.hidden = false;
    this.#frame.lang = translator.lang;
    this.#frame.dataset.phase = session?.phase ?? "invalid";
    if (session) this.#board.render({ ...liveBoard(session), threatened: [] }, translator);
    setText(this.#status, session ? statusText(session, t) : "");
    const counts = state && dotted(t("status.captured", captureCount(state)), quietText(state, t));
    setText(this.#counters, dotted(counts, session?.hasStandIn && t("notice.level")));
    setText(this.#note, sentences(this.#remark?.(t), prompt?.text(t)));

    setText(this.#action, action?.label(t) ?? "");
    if (this.#action.hidden !== !action) {
      this.#action.hidden = !action;
      // The other buttons have moved, so they ignore a finger that was already on its way.
      this.#action.parentElement?.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
    }
    setText(this.#undo, t("action.undo"));
    this.#undo.setAttribute("aria-disabled", `${!session?.canUndo}`);
    setText(this.#newGame, t("action.new-game"));
  }
}

/**
 * Leaves equal text alone, which a screen reader would otherwise read again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
