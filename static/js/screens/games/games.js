/** The Games screen: every game of this browser, the scores, and the way in and out for both. */

import { html, nothing } from "lit-html";
import { button } from "../../ui/controls.js";
import { ExportSheet } from "./exportSheet.js";
import { GameList } from "./gameList.js";
import { ImportSheet } from "./importSheet.js";
import { Scoreboard } from "./scoreboard.js";

/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */

/** @implements {Screen} */
export class GamesScreen {
  /** @type {Screen["title"]} */
  title = (t) => t("tab.games");
  #router;
  #matches;
  #list;
  #scoreboard;
  #sheets;

  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, route, signal) {
    this.#router = app.router;
    this.#matches = app.matches.rows(app);
    this.#list = new GameList(app, route, signal);
    this.#scoreboard = new Scoreboard(app, signal);
    this.#sheets = { import: new ImportSheet(app, signal), export: new ExportSheet(app, signal) };
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    const opener = (/** @type {"import" | "export"} */ name) =>
      button({ id: name, label: t(`games.${name}`), run: () => this.#router.openSheet(name) });
    const isReady = this.#list.isReady && this.#scoreboard.isReady;
    return html`<div id="games" class="page-screen games" data-phase=${isReady ? "ready" : "loading"}>
      <header><h2>${t("tab.games")}</h2>${opener("import")}${opener("export")}</header>
      ${isReady ? html`<div>${this.#matches.view(translator)}${this.#list.view(translator)}</div>${this.#scoreboard.view(t)}` : nothing}
    </div>`;
  }

  /** @type {NonNullable<Screen["sheet"]>} */
  sheet(name, { t }) {
    return name === "import" || name === "export"
      ? this.#sheets[name].content(t)
      : this.#matches.sheet(name, t);
  }
}
