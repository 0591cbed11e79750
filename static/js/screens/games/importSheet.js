/** The one way in for a record, a link or an export, pasted or as a file. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addressOf } from "../../address.js";
import { byId } from "../../dom.js";
import { sentences } from "../../game/words.js";
import { gameOf, recordErrorText } from "../../record/game.js";
import { readGame } from "../../record/index.js";
import { decode, readText } from "../../record/text.js";
import { readBackup, restoreBackup } from "../../storage/backup.js";
import { button, fieldOf } from "../../ui/controls.js";
import { countsText } from "./exportSheet.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */
/** @typedef {{text: Phrase, isError?: boolean}} Report */

/** About 150,000 games. */
const MAX_EXPORT_MB = 200;
/** A record may begin with a comment in braces, but not with a key of JSON. */
const BEGINS_AS_EXPORT = /^\s*\{\s*"\w+"\s*:/m;
const MATCH_LINK = /^\s*(?:https?:\/\/([^/\s#]+))?\S*?(#(?:match|seat)=\S+)\s*$/;
const BEGINNING_BYTES = 256;

export class ImportSheet {
  #pasted = "";
  /** @type {Report | null} */
  #report = null;
  #reading = new AbortController();
  #app;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    // A slow record must not open once the player has closed the sheet, or gone elsewhere.
    app.router.subscribe(() => this.#reset(), signal);
    signal.addEventListener("abort", () => this.#reset());
  }

  /** @param {Translate} t */
  content(t) {
    const onInput = (/** @type {Event} */ event) => {
      this.#pasted = fieldOf(event).value;
      this.#reset();
    };
    const onFile = async (/** @type {Event} */ event) => {
      const input = fieldOf(event);
      if (input.files?.[0]) await this.#import(input.files[0]);
      input.value = ""; // So that the same file can be chosen again.
    };
    const open = this.#pasted.trim() !== "" && (() => this.#import(this.#pasted));
    const choose = () => byId("import-file").click();
    const body = html`<div class="field">
        <label for="import-text">${t("import.paste")}</label>
        <textarea id="import-text" class="code" rows="4" aria-describedby="import-report"
          autocapitalize="off" spellcheck="false" .value=${live(this.#pasted)} @input=${onInput}
        ></textarea>
      </div>
      <div class="buttons">
        ${button({ id: "import-open", kind: "primary", label: t("import.open"), run: open })}
        ${button({ id: "import-choose", label: t("import.choose"), run: choose })}
        <input type="file" id="import-file" hidden @change=${onFile}>
      </div>
      <p id="import-report" class=${this.#report ? (this.#report.isError ? "error" : nothing) : "aside"}
        >${this.#report?.text(t) ?? t("import.about")}</p>`;
    return { title: t("games.import"), body };
  }

  #reset() {
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#report = null;
    this.#app.page.redraw();
  }

  /** @param {Blob | string} source */
  async #import(source) {
    this.#reset();
    const { signal } = this.#reading;
    const { page } = this.#app;
    this.#report = { text: (t) => t("import.reading") };
    /** @type {Report | undefined} */
    let report;
    try {
      const file = new Blob([source]);
      const isExport = BEGINS_AS_EXPORT.test(await readText(file.slice(0, BEGINNING_BYTES)));
      report = await (isExport ? this.#restore(file) : this.#open(source, signal));
    } catch (error) {
      if (!signal.aborted) report = { text: (t) => recordErrorText(error, t), isError: true };
    }
    if (!report) return;
    // An export is taken in even if the player leaves meanwhile, so they are told wherever they are.
    if (signal.aborted) return page.notify(report.text);
    this.#report = report;
    page.speak(report.text);
  }

  /** @type {(source: Blob | string, signal: AbortSignal) => Promise<Report | undefined>} */
  async #open(source, signal) {
    const { backend, storage, router } = this.#app;
    const [, host = location.host, match] =
      (typeof source === "string" && source.match(MATCH_LINK)) || [];
    // Another site's match is not on this server, and its token must not come here.
    if (host !== location.host)
      return { text: (t) => t("import.elsewhere", { host }), isError: true };
    if (match) return void router.go(match);
    const game = await gameOf(await readGame(source, backend, { signal }), backend);
    if (signal.aborted) return;
    const { id } = await storage.games.add(game);
    if (!signal.aborted) router.go(addressOf("play", id));
  }

  /** @type {(file: Blob) => Promise<Report>} */
  async #restore(file) {
    const refusal = (/** @type {Phrase} */ text) => ({ text, isError: true });
    if (file.size > MAX_EXPORT_MB * 1e6) {
      return refusal((t) => t("backup.too-large", { megabytes: MAX_EXPORT_MB }));
    }
    const text = await readText(file);
    // An export may itself hold U+FFFD. Only undecodable bytes make it larger than its file.
    const contents = readBackup(new Blob([text]).size > file.size ? await decode(file) : text);
    if (!contents) return refusal((t) => t("backup.damaged"));
    if (contents === "later") return refusal((t) => t("backup.later"));
    const restored = await restoreBackup(this.#app.storage, contents);
    if (!restored) return refusal((t) => t("backup.unsaved"));
    const { counts, skipped: count } = restored;
    const skipped = (/** @type {Translate} */ t) => count > 0 && t("backup.skipped", { count });
    return { text: (t) => sentences(t("backup.imported"), countsText(counts, t), skipped(t)) };
  }
}
