/** The settings dialog, and the choice of where the game is computed. */

import { html, whenChanged } from "../dom.js";
import { all, byId, field, onClick, radios, showText } from "./elements.js";

/** @import { Mode } from "../backend/types.js" */
/** @import { App } from "./app.js" */

const FLAGS = /** @type {const} */ (["threats", "sounds", "motion", "shortcuts"]);
const THINKING_SECONDS = [2, 5, 10];
/** Long enough for the player's own move to land before the reply sets off. */
const PACE_MS = 450;

/** @param {App} app */
export function mountSettings(app) {
  const { session, backend, t } = app;
  const dialog = /** @type {HTMLDialogElement} */ (byId("settings"));
  const theme = radios("theme");
  const mode = radios("mode");
  const thinking = field("thinking-time");
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

  onClick("settings-open", () => dialog.showModal());
  onClick("settings-close", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  for (const name of FLAGS) {
    field(name).addEventListener("change", () => app.configure({ [name]: field(name).checked }));
  }
  theme.onChange((theme) => app.configure({ theme }));
  thinking.addEventListener("change", () => app.configure({ thinkingMs: Number(thinking.value) }));
  // A click, not a change: after a fallback, the device is already shown but not yet chosen.
  byId("modes").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement) computeOn(app, /** @type {Mode} */ (target.value));
  });
  onClick("use-server", () => computeOn(app, "server"));
  prefersStill.addEventListener("change", () => app.render());

  const drawTimes = whenChanged((/** @type {[number, string][]} */ choices) => {
    thinking.replaceChildren(...choices.map(([value, name]) => html("option", { value }, name)));
  });
  app.onRender(() => {
    const { settings } = app;
    const root = document.documentElement;
    root.dataset.theme = settings.theme;
    root.classList.toggle("still", !settings.motion);
    session.paceMs = settings.motion && !prefersStill.matches ? PACE_MS : 0;
    theme.value = settings.theme;
    for (const name of FLAGS) field(name).checked = settings[name];

    // A server may allow less time than the page offers, and refuses more.
    const limit = app.info?.limits.time_ms ?? 0;
    const times = [...new Set(THINKING_SECONDS.map((seconds) => Math.min(seconds * 1000, limit)))];
    const thinkingMs = Math.min(settings.thinkingMs, limit);
    session.thinkingMs = thinkingMs || null;
    drawTimes(
      [...new Set([0, ...times, thinkingMs])].map((ms) => [
        ms,
        ms ? t("settings.seconds", { count: ms / 1000 }) : t("settings.usual-time"),
      ]),
    );
    thinking.value = `${thinkingMs}`;

    // Both show the mode in force, which after a fallback is not the chosen one.
    mode.value = backend.mode;
    byId("modes").hidden = !app.hasServer;
    byId("use-server").hidden = !(
      app.hasServer &&
      session.phase === "failed" &&
      backend.mode === "device"
    );
    const standingIn = app.hasServer && backend.mode !== settings.mode;
    showText("privacy", t(`privacy.${standingIn ? "fallback" : backend.mode}`));
    for (const meta of all("meta[name=theme-color]")) {
      meta.dataset.usual ??= meta.getAttribute("content") ?? "";
      const chosen =
        settings.theme !== "auto" && getComputedStyle(root).getPropertyValue("--paper");
      meta.setAttribute("content", chosen || meta.dataset.usual);
    }
  });
}

/**
 * Moves the game to a backend, and asks it again for whatever was on its way.
 * @param {App} app
 * @param {Mode} mode
 */
export function computeOn(app, mode) {
  app.backend.setMode(mode);
  app.info = null;
  app.configure({ mode });
  app.retry();
}
