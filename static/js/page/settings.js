/** The settings dialog, and what the settings do to the look of the page. */

import { html, whenChanged } from "../dom.js";
import { sentences } from "../game/words.js";
import { all, byId, dialogNamed, field, onClick, radios, showText } from "./elements.js";

/** @import { Mode } from "../backend/types.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Translator } from "../translator.js" */
/** @import { Computing } from "./computing.js" */
/** @import { PageScreen } from "./screen.js" */

const FLAGS = /** @type {const} */ (["sounds", "motion", "shortcuts"]);
const THINKING_MS = [2000, 5000, 10_000];

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Settings} parts.settings
 * @param {Computing} parts.computing
 * @param {() => boolean} parts.marksThreats which depends on the level until the player decides
 * @param {boolean} parts.hasMatches
 */
export function mountSettings({ screen, settings, computing, marksThreats, hasMatches }) {
  const dialog = dialogNamed("settings");
  const theme = radios("theme");
  const mode = radios("mode");
  const thinking = field("thinking-time");

  onClick("settings-open", () => dialog.showModal());
  for (const name of FLAGS) {
    field(name).addEventListener("change", () => settings.change({ [name]: field(name).checked }));
  }
  field("threats").addEventListener("change", () => {
    const { checked } = field("threats");
    settings.change({ threats: checked, beginnerThreats: checked });
  });
  theme.onChange((theme) => settings.change({ theme }));
  thinking.addEventListener("change", () => settings.change({ thinkingMs: +thinking.value }));
  // A click, not a change: after a fallback, the device is already shown but not yet chosen.
  byId("modes").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement) computing.choose(/** @type {Mode} */ (target.value));
  });

  const drawTimes = whenChanged(
    (/** @type {number[]} */ times, /** @type {Translator} */ { t }) => {
      const name = (/** @type {number} */ ms) =>
        ms ? t("settings.seconds", { count: ms / 1000 }) : t("settings.usual-time");
      thinking.replaceChildren(...times.map((value) => html("option", { value }, name(value))));
    },
  );
  const drawTheme = whenChanged(applyTheme);

  screen.onDraw((translator) => {
    const { t } = translator;
    const { values } = settings;
    drawTheme(values.theme);
    theme.value = values.theme;
    document.documentElement.classList.toggle("still", !values.motion);
    for (const name of FLAGS) field(name).checked = values[name];
    field("threats").checked = marksThreats();

    const allowed = (/** @type {number} */ ms) =>
      Math.min(ms, computing.info?.limits.time_ms ?? ms);
    drawTimes([...new Set([0, ...THINKING_MS, values.thinkingMs].map(allowed))], translator);
    thinking.value = `${allowed(values.thinkingMs)}`;

    // All show the mode in force, which after a fallback is not the chosen one.
    const inForce = computing.backend.mode;
    mode.value = inForce;
    byId("modes").hidden = !computing.hasServer;
    const { isStandingIn } = computing;
    const exception = hasMatches && t("privacy.matches");
    showText(
      "mode-detail",
      sentences(t(`mode.${isStandingIn ? "fallback" : inForce}.detail`), exception),
    );
    showText("privacy", sentences(t(`privacy.${isStandingIn ? "server" : inForce}`), exception));
  });
}

/** @param {string} theme */
function applyTheme(theme) {
  const root = document.documentElement;
  root.dataset.theme = theme;
  for (const meta of all("meta[name=theme-color]")) {
    meta.dataset.usual ??= meta.getAttribute("content") ?? "";
    const chosen = theme !== "auto" && getComputedStyle(root).getPropertyValue("--paper");
    meta.setAttribute("content", chosen || meta.dataset.usual);
  }
}
