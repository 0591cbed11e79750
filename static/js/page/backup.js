/** Scores and settings as a file, to keep or to take to another browser. */

import { pack, unpack } from "../storage/formats.js";
import { byId, onClick, showText } from "./elements.js";
import { download, onFile, today } from "./files.js";
import { computeOn } from "./settings.js";

/** @import { App } from "./app.js" */
/** @import { Phrase } from "./notices.js" */

/** More than a browser would store. */
const MAX_BYTES = 8 * 1024 * 1024;

/** @param {App} app */
export function mountBackup(app) {
  const { store } = app;
  /** @type {Phrase | null} */
  let report = null;

  onClick("backup-export", () => {
    download(
      `foxgeese-${today()}.json`,
      pack({ settings: app.settings, results: store.read("results") }),
    );
  });
  onFile("backup-import", async (file) => {
    const text = file.size <= MAX_BYTES ? await file.text().catch(() => "") : "";
    const [settings, results] = [unpack(text, "settings"), unpack(text, "results")];
    if (settings && results) {
      // Results join those already here, so importing twice changes nothing.
      store.update("results", (own) => ({ ...results, ...own }));
      // A file never takes a game that stays on the device to the server.
      const { mode, ...others } = settings;
      app.configure(others);
      if (mode === "device") computeOn(app, mode);
      report = (t) => t("backup.imported", { count: Object.keys(results).length });
    } else {
      report = (t) => t("backup.refused");
    }
    app.render();
    // The live region is silent while the dialog is open.
    byId("backup-report").focus();
  });
  app.onRender(() => showText("backup-report", report?.(app.t)));
}
