/** Saves all that the browser keeps as one file. */

import { html, nothing } from "lit-html";
import { dayOf } from "../../calendar.js";
import { sentences } from "../../game/words.js";
import { writeBackup } from "../../storage/backup.js";
import { button, toggle } from "../../ui/controls.js";
import { download } from "../../ui/files.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Counts } from "../../storage/backup.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */

/** @type {(counts: Counts, t: Translate) => string} What an export file holds. */
export const countsText = (counts, t) =>
  sentences(t("backup.counts", counts), counts.matches > 0 && t("backup.matches", counts));

export class ExportSheet {
  #withSeats = false;
  /** @type {Phrase | null} */
  #report = null;
  #app;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    app.router.subscribe(() => {
      this.#withSeats = false;
      this.#report = null;
    }, signal);
  }

  /** @param {Translate} t */
  content(t) {
    const seats = toggle({
      id: "export-seats",
      label: t("backup.seats"),
      detail: t("backup.seats.detail"),
      checked: this.#withSeats,
      onChange: (checked) => {
        this.#withSeats = checked;
      },
    });
    const save = () => this.#save();
    const body = html`<p>${t("backup.about")}</p>
      ${this.#app.storage.seats.all.length > 0 ? seats : nothing}
      ${button({ id: "export-save", kind: "primary", label: t("backup.save"), run: save })}
      <p id="export-report" class=${this.#report ? nothing : "aside"}
        >${this.#report?.(t) ?? t("backup.safari")}</p>`;
    return { title: t("games.export"), body };
  }

  async #save() {
    const { text, counts } = await writeBackup(this.#app.storage, { withSeats: this.#withSeats });
    download(`foxgeese-${dayOf(Date.now())}.json`, text);
    this.#report = (t) => sentences(t("backup.exported"), countsText(counts, t));
    this.#app.page.speak(this.#report);
  }
}
