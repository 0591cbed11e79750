/** Builds the page from its parts, and takes up the player's game. */

import "./early.js";
import { registerOffline } from "./offline/index.js";
import { mountAnalysis } from "./page/analysis.js";
import { App } from "./page/app.js";
import { mountBackup } from "./page/backup.js";
import { mountControls } from "./page/controls.js";
import { byId } from "./page/elements.js";
import { mountEndings } from "./page/endings.js";
import { mountGuide } from "./page/guide.js";
import { mountHint } from "./page/hint.js";
import { mountHistory } from "./page/history.js";
import { firstTranslator, mountLanguage } from "./page/language.js";
import { mountRecent, resume } from "./page/recent.js";
import { mountRecords, openLink } from "./page/records.js";
import { mountReview } from "./page/review.js";
import { mountScores } from "./page/scores.js";
import { mountSettings } from "./page/settings.js";
import { mountSetup } from "./page/setup.js";
import { mountShortcuts } from "./page/shortcuts.js";
import { mountSounds } from "./page/sounds.js";
import { mountSpeech } from "./page/speech.js";
import { mountStatus } from "./page/status.js";
import { mountTools } from "./page/tools.js";
import { mountVariants } from "./page/variants.js";

const PARTS = [
  mountLanguage,
  mountRecent,
  mountStatus,
  mountSpeech,
  mountSounds,
  mountControls,
  mountShortcuts,
  mountTools,
  mountHistory,
  mountEndings,
  mountHint,
  mountAnalysis,
  mountReview,
  mountVariants,
  mountSetup,
  mountRecords,
  mountScores,
  mountSettings,
  mountBackup,
  mountGuide,
];

// Made absolute now, since a change of language changes the address that they are relative to.
const { root = "", apiUrl, serviceWorkerUrl = "" } = document.body.dataset;
const absolute = (/** @type {string} */ url) => new URL(url, location.href).href;
const app = new App(absolute(root), apiUrl ? absolute(apiUrl) : null);

registerOffline({
  serviceWorkerUrl: absolute(serviceWorkerUrl),
  onUpdate: () =>
    app.notices.show((t) => t("notice.update"), {
      label: (t) => t("action.reload"),
      run: () => location.reload(),
    }),
});

try {
  app.translator = await firstTranslator(app.settings.language);
} catch (error) {
  byId("broken").hidden = false;
  throw error;
}
for (const mount of PARTS) mount(app);
app.start();
if (!(await openLink(app))) await resume(app);
