// What <fox-and-geese> shows: the board, a line of status, and a few buttons.

import { assetUrl } from "../assets.js";
import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { inChain } from "../game/notation.js";
import {
  boardView,
  captureCount,
  endingText,
  moveText,
  quietText,
  statusText,
} from "../game/present.js";

/** @import { State, SwitchingBackend } from "../backend/types.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate, Translator } from "../translator.js" */
/** @typedef {{text: string, action?: string, run?: () => void}} Prompt */

export class View {
  #frame = html("div", { class: "frame", hidden: "" });
  #status = html("strong");
  #note = html("span");
  #counters = html("small", { part: "counters" });
  #action = html("button", { type: "button", part: "button" });
  #undo = html("button", { type: "button", part: "button" });
  #newGame = html("button", { type: "button", part: "button" });
  #board = new Board(this.#frame, { onMove: (from, to) => this.#attempt(from, to) });

  /** @type {{session: Session, backend: SwitchingBackend} | null} */ #game = null;
  /** @type {Translator | null} */ #translator = null;
  /** @type {(t: Translate) => string} The last move, refusal or fault. */ #remark = () => "";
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
      html("div", { class: "buttons", part: "buttons" }, this.#action, this.#undo, this.#newGame),
    );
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
    session.subscribe((event) => {
      if (event.type === "move") this.#remark = (t) => moveText(event, t);
      if (event.type === "undo" || !session.line) this.#remark = () => "";
      if (event.type === "level-lost") this.#remark = (t) => t("notice.level");
      this.#render();
    });
  }

  /** @param {string} detail */
  showFault(detail) {
    this.#game = null;
    this.#remark = (t) => t("element.invalid", { detail });
    this.#render();
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async #attempt(from, to) {
    const reason = await this.#game?.session.attempt(from, to);
    if (!reason) return;
    this.#remark = (t) => t(`refused.${reason}`);
    this.#render();
  }

  #render() {
    const translator = this.#translator;
    if (!translator || !this.#styled) return;
    const { t } = translator;
    const session = this.#game?.session;
    const prompt = this.#game && promptFor(this.#game.session, this.#game.backend, t);

    this.#frame.hidden = false;
    this.#frame.lang = translator.lang;
    this.#frame.dataset.phase = session?.phase ?? "invalid";
    if (session) this.#board.render(boardView(session), translator);
    setText(this.#status, session ? statusText(session, t) : "");
    setText(this.#counters, session?.state ? countersText(session.state, t) : "");
    setText(this.#note, `${this.#remark(t)} ${prompt?.text ?? ""}`.trim());

    setText(this.#action, prompt?.action ?? "");
    this.#action.hidden = !prompt?.action;
    this.#action.onclick = () => {
      prompt?.run?.();
      this.#board.focus();
    };
    setText(this.#undo, t("action.undo"));
    this.#undo.setAttribute("aria-disabled", `${!session?.canUndo}`);
    setText(this.#newGame, t("action.new-game"));
  }
}

/**
 * The captures so far, and the quiet count once a draw is near.
 * @param {State} state
 * @param {Translate} t
 */
function countersText(state, t) {
  return [t("status.captured", captureCount(state)), quietText(state, t)]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Leaves equal text alone, which a screen reader would otherwise read again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Session} session
 * @param {SwitchingBackend} backend
 * @param {Translate} t
 * @returns {Prompt | null}
 */
function promptFor(session, backend, t) {
  const { state, outcome } = session;
  if (session.phase === "failed") {
    const run = () => session.retry();
    return { text: t(`prompt.failed.${backend.mode}`), action: t("action.retry"), run };
  }
  if (outcome) return { text: endingText(outcome, t) };
  if (!state || !session.canPlay) return null;
  if (inChain(state.position)) {
    return state.legal_moves.includes("stop")
      ? { text: t("prompt.chain"), action: t("action.stop"), run: () => session.play("stop") }
      : { text: t("prompt.chain-forced") };
  }
  const run = () => session.agreeDraw();
  return state.stalled ? { text: t("prompt.stalled"), action: t("action.end-drawn"), run } : null;
}
