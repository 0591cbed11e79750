/** The Export and Import buttons in the settings. */

import { dayOf } from "../calendar.js";
import { sentences } from "../game/words.js";
import { readBackup, restoreBackup, writeBackup } from "../storage/backup.js";
import { byId, onClick, showText } from "./elements.js";
import { download, onFile } from "./files.js";

/** @import { Phrase } from "../modes/types.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { PageScreen } from "./screen.js" */

/** More than a browser would store. */
const MAX_BYTES = 16 * 1024 * 1024;

/** @param {{screen: PageScreen, store: Store, onRestore: () => void}} parts */
export function mountBackup({ screen, store, onRestore }) {
  /** @type {Phrase | null} */
  let report = null;

  /**
   * @param {File} file
   * @returns {Promise<Phrase>}
   */
  async function restore(file) {
    const contents = readBackup(file.size <= MAX_BYTES ? await file.text().catch(() => "") : "");
    if (!contents) return (t) => t("backup.refused");
    const counts = restoreBackup(store, contents);
    if (!counts) return (t) => t("backup.unsaved");
    onRestore();
    const { games, scores, skipped } = counts;
    return (t) =>
      sentences(
        t("backup.imported", { games, scores }),
        skipped > 0 && t("backup.skipped", { count: skipped }),
      );
  }

  onClick("backup-export", () =>
    download(`foxgeese-${dayOf(Date.now())}.json`, writeBackup(store)),
  );
  onFile("backup-import", async (file) => {
    report = await restore(file);
    screen.redraw();
    // The live region is silent while the dialog is open.
    queueMicrotask(() => byId("backup-report").focus());
  });
  byId("settings").addEventListener("close", () => {
    report = null;
    screen.redraw();
  });
  screen.onDraw(({ t }) => showText("backup-report", report?.(t)));
}
