/** The Analyse screen. It finds what the address means, and hands over to a study or to set-up. */

import { ApiError } from "../../backend/errors.js";
import { EMPTY_BOARD } from "../../game/moving.js";
import { boardScreen, createBoard, statusLine } from "../../ui/boardScreen.js";
import { ShareSheet } from "../../ui/shareSheet.js";
import { troubleView } from "../../ui/trouble.js";
import { SetUp } from "./setUp.js";
import { setUpView } from "./setUpView.js";
import { studySheet } from "./sheets.js";
import { Study } from "./study.js";
import { studyCommands, studyView } from "./studyView.js";
import { topicAt } from "./topic.js";

/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { Phrase, Prompt } from "../../types.js" */

/** @implements {Screen} */
export class AnalyseScreen {
  /** @type {Phrase} */
  title = (t) => t("tab.analysis");
  /** Null until it has loaded. @type {Study | SetUp | null} */
  #work = null;
  /** Why there is nothing to show. @type {Prompt | null} */
  #trouble = null;
  #board = createBoard({
    onMove: (from, to) => this.#work?.onMove(from, to),
    onTap: (point) => this.#work?.onTap(point),
  });
  #app;
  #route;
  #signal;
  #share;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, route, signal) {
    this.#app = app;
    this.#route = route;
    this.#signal = signal;
    this.#share = new ShareSheet(app);
    app.selector.subscribe(() => this.#retry(), signal);
    this.#open();
  }

  get rules() {
    return this.#work?.rules;
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    const [work, board] = [this.#work, this.#board];
    if (work instanceof Study) return studyView(work, board, translator);
    if (work) return setUpView(work, board, translator);
    if (this.#trouble) return troubleView(this.#trouble, t);
    board.render(EMPTY_BOARD, translator);
    const message = statusLine({ side: "geese", status: t("status.loading") }, t);
    const parts = { heading: this.title(t), state: null, board, message, buttons: null };
    return boardScreen({ name: "analyse", phase: "loading", ...parts }, t);
  }

  /** @type {NonNullable<Screen["sheet"]>} */
  sheet(name, { t }) {
    return this.#work instanceof Study ? studySheet(this.#work, this.#share, name, t) : null;
  }

  commands() {
    const work = this.#work;
    if (work instanceof Study) return studyCommands(work);
    return { undo: work?.canUndo && (() => work.undo()) };
  }

  #retry() {
    if (this.#trouble) this.#open();
    else this.#work?.retry();
  }

  async #open() {
    const [app, route, signal] = [this.#app, this.#route, this.#signal];
    const { router, page, selector, storage } = app;
    this.#trouble = null;
    page.redraw();
    const found = await topicAt(storage, route);
    if (signal.aborted) return;
    if (typeof found === "string") {
      return this.#giveUp((t) =>
        found === "not-found" ? t("play.not-found") : t("analysis.under-way"),
      );
    }
    const { topic, game } = found;
    try {
      this.#work = topic.setUp
        ? await SetUp.open(app, topic.subject, topic.setUp, route.memo?.isNew, signal)
        : await Study.open(app, topic.subject, game, route, signal);
      // What was handed over has been used, and a reload returns to this same topic.
      if (!signal.aborted) router.rewrite({ memo: { topic } });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError) return this.#giveUp((t) => t("play.unplayable"));
      this.#trouble = selector.failurePrompt(() => this.#retry());
      page.speak(this.#trouble.text);
    }
    page.redraw();
  }

  /** @param {Phrase} text */
  #giveUp(text) {
    const { router, page } = this.#app;
    const topic = { subject: { rules: "classic", position: null } };
    const run = () => router.go("#analysis", { memo: { topic }, replace: true });
    this.#trouble = { text, actions: [{ label: (t) => t("analysis.from-start"), run }] };
    page.speak(text);
  }
}
