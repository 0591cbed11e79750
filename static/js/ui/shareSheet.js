/** A game going out, as a link and as a record. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dayOf } from "../calendar.js";
import { namesOf, recordOf } from "../record/game.js";
import { writeLink, writeRecord } from "../record/index.js";
import { cleanNote, LONGEST_NOTE, noteLength } from "../record/link.js";
import { button, fieldOf } from "./controls.js";
import { copy, download, shareLink } from "./files.js";

/** @import { Game } from "../game/game.js" */
/** @import { GameRecord } from "../record/index.js" */
/** @import { App, SheetContent } from "../shell/types.js" */
/** @import { Translate } from "../translator.js" */

export class ShareSheet {
  #app;
  /** `text` is empty until the backend has played the record through. */
  #written = { source: "", text: "" };
  /** What the player has typed for the link. @type {string | null} */
  #note = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Game} game
   * @param {Translate} t
   * @returns {SheetContent}
   */
  content(game, t) {
    const { page, rootUrl } = this.#app;
    const isDated = game.started !== null && game.origin !== "import" && !game.tags.Date;
    const date = isDated ? { Date: dayOf(Number(game.started)) } : null;
    const record = recordOf(game, { ...namesOf(game, t), ...date });
    const note = this.#note ?? game.tags.Note ?? "";
    const excess = noteLength(cleanNote(note)) - LONGEST_NOTE;
    const link = excess > 0 ? "" : rootUrl + writeLink(record, note);
    const text = this.#textOf(record);
    const save = () => download(`foxgeese-${dayOf(Date.now())}.fgn`, text);
    const share = !!link && (() => shareLink(link, page));
    const body = html`${this.#noteField(note, excess, t)}
      <label class="field">
        <span>${t("records.link")}</span>
        <input id="record-link" class="code" readonly .value=${link}>
      </label>
      <div class="buttons">
        ${"share" in navigator ? button({ icon: "share", kind: "primary", label: t("action.share"), run: share }) : nothing}
        ${button({ id: "link-copy", label: t("records.copy-link"), run: !!link && (() => copy(link, page)) })}
      </div>
      <label class="field">
        <span>${t("records.this")}</span>
        <textarea id="record-text" class="code" rows="5" readonly .value=${text}></textarea>
      </label>
      <div class="buttons">
        ${button({ id: "record-copy", label: t("records.copy"), run: !!text && (() => copy(text, page)) })}
        ${button({ id: "record-download", label: t("records.download"), run: !!text && save })}
      </div>`;
    return { title: t("action.share"), body };
  }

  /** @type {(note: string, excess: number, t: Translate) => unknown} */
  #noteField(note, excess, t) {
    const type = (/** @type {Event} */ event) => {
      this.#note = fieldOf(event).value;
      this.#app.page.redraw();
    };
    return html`<div class="field">
      <label for="link-note">${t("records.note", { limit: LONGEST_NOTE })}</label>
      <input id="link-note" dir="auto" autocomplete="off" aria-invalid=${excess > 0}
        .value=${live(note)} @input=${type}>
      ${excess > 0 ? html`<p class="error" role="alert">${t("records.note-excess", { count: excess })}</p>` : nothing}
    </div>`;
  }

  /** @param {GameRecord} record */
  #textOf(record) {
    const source = JSON.stringify(record);
    if (source !== this.#written.source) {
      const writing = { source, text: "" };
      this.#written = writing;
      writeRecord(record, this.#app.backend).then(
        (text) => {
          writing.text = text;
          this.#app.page.redraw();
        },
        () => {
          writing.source = ""; // The next redraw tries again.
        },
      );
    }
    return this.#written.text;
  }
}
