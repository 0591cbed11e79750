/** The settings sheet. */

import { html, nothing } from "lit-html";
import { sentences } from "../game/words.js";
import { choice, select, toggle } from "../ui/controls.js";
import { marksThreats } from "../ui/preferences.js";
import { LANGUAGES } from "./language.js";

/** @import { Translate, Translator } from "../translator.js" */
/** @import { App, Screen } from "./types.js" */

const THINKING_MS = [0, 2000, 5000, 10_000];
const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const MODES = /** @type {const} */ (["server", "device"]);

export class SettingsSheet {
  #app;
  #under;

  /**
   * @param {App} app
   * @param {unknown} _route
   * @param {Screen} under
   */
  constructor(app, _route, under) {
    this.#app = app;
    this.#under = under;
  }

  /** @param {Translator} translator */
  content({ t, lang }) {
    const { settings } = this.#app.storage;
    const { values } = settings;
    /** @type {(id: "sounds" | "motion" | "shortcuts", detail?: string) => unknown} */
    const flag = (id, detail) =>
      toggle({
        id,
        label: t(`settings.${id}`),
        detail,
        checked: values[id],
        onChange: (checked) => settings.change({ [id]: checked }),
      });
    const body = html`
      ${select({
        id: "language",
        label: t("language.label"),
        options: LANGUAGES.map(({ code, title }) => ({ value: code, label: title, lang: code })),
        value: lang,
        onChange: this.#app.chooseLanguage,
      })}
      ${this.#thinkingTime(t)}
      ${choice({
        name: "theme",
        label: t("settings.theme"),
        options: THEMES.map((value) => ({ value, label: t(`theme.${value}`) })),
        value: values.theme,
        onChange: (theme) => settings.change({ theme }),
      })}
      <div>
        ${toggle({
          id: "threats",
          label: t("settings.threats"),
          checked: marksThreats(values, this.#under.opponent ?? values.opponent),
          onChange: (checked) => settings.change({ threats: checked, beginnerThreats: checked }),
        })}
        ${flag("sounds")} ${flag("motion")} ${flag("shortcuts", t("settings.shortcuts.detail"))}
      </div>
      ${this.#backend(t)}`;
    return { title: t("settings.title"), body };
  }

  /** @param {Translate} t */
  #thinkingTime(t) {
    const { selector, storage } = this.#app;
    const { thinkingMs } = storage.settings.values;
    const allowed = (/** @type {number} */ ms) => Math.min(ms, selector.info?.limits.time_ms ?? ms);
    return select({
      id: "thinking-time",
      label: t("settings.thinking"),
      detail: t("settings.thinking.detail"),
      options: [...new Set([...THINKING_MS, thinkingMs].map(allowed))].map((ms) => ({
        value: `${ms}`,
        label: ms ? t("settings.seconds", { count: ms / 1000 }) : t("settings.usual-time"),
      })),
      value: `${allowed(thinkingMs)}`,
      onChange: (ms) => storage.settings.change({ thinkingMs: Number(ms) }),
    });
  }

  /** @param {Translate} t */
  #backend(t) {
    const { selector, backend, matchesUrl } = this.#app;
    const modes = choice({
      name: "mode",
      label: t("mode.label"),
      options: MODES.map((value) => ({ value, label: t(`mode.${value}`) })),
      value: backend.mode,
      onChange: (mode) => selector.choose(mode),
    });
    const detail = t(`mode.${selector.isStandingIn ? "fallback" : backend.mode}.detail`);
    return html`<div>
      ${selector.hasServer ? modes : nothing}
      <p id="mode-detail" class="aside">${sentences(detail, matchesUrl && t("privacy.matches"))}</p>
    </div>`;
  }
}
