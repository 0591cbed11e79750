/** The language switch. It rewords the page in place, so the game goes on undisturbed. */

import { whenChanged } from "../dom.js";
import { negotiateLanguage } from "../offline/index.js";
import { loadTranslator } from "../translator.js";
import { all, field } from "./elements.js";
import { ruleNumbers } from "./rules.js";

/** @import { App } from "./app.js" */

const links = /** @type {HTMLAnchorElement[]} */ (all("a[hreflang]"));

/**
 * A language's own address decides; at the root, the remembered choice or the browser does.
 * @param {string} remembered
 */
export function firstTranslator(remembered) {
  const served = document.documentElement.lang;
  if (!("negotiated" in document.body.dataset)) return loadTranslator(served);
  const codes = links.map(({ hreflang }) => hreflang);
  const lang = codes.includes(remembered)
    ? remembered
    : negotiateLanguage(navigator.languages, codes);
  return loadTranslator(lang).catch(() => loadTranslator(served));
}

/** @param {App} app */
export function mountLanguage(app) {
  const select = field("language");
  // Pinned before the address changes under them.
  for (const link of [...links, ...document.querySelectorAll("link")]) {
    if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
  }

  let wanted = app.translator.lang;
  /** @param {string} lang */
  async function choose(lang) {
    wanted = lang;
    const translator = await loadTranslator(lang).catch(() => null);
    if (lang !== wanted) return;
    if (!translator) {
      select.value = app.translator.lang;
      app.notices.show((t) => t("notice.language"));
      return;
    }
    app.translator = translator;
    history.replaceState(null, "", addressOf(lang) + location.search);
    app.configure({ language: lang });
  }
  select.addEventListener("change", () => choose(select.value));
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose(link.hreflang);
    });
  }

  const reword = whenChanged(
    (/** @type {string} */ lang, /** @type {Record<string, number>} */ numbers) => {
      document.documentElement.lang = lang;
      select.value = lang;
      for (const element of all("[data-t]")) {
        const { t: key = "", tAttribute, tCount = "" } = element.dataset;
        const text = app.t(key, { ...numbers, count: numbers[tCount] ?? 0 });
        if (tAttribute) element.setAttribute(tAttribute, text);
        else element.textContent = text;
      }
      all("link[rel=manifest]")[0]?.setAttribute("href", `${addressOf(lang)}manifest.webmanifest`);
    },
  );
  // Until a game has opened, the rules keep the numbers that the page came with.
  const served = JSON.parse(document.body.dataset.numbers ?? "{}");
  let { language } = app.settings;
  app.onRender(() => {
    // Imported settings may bring another language.
    const imported = app.settings.language !== language;
    language = app.settings.language;
    if (imported && language !== wanted && addressOf(language)) choose(language);
    const options = app.session.state?.options;
    reword(app.translator.lang, options ? ruleNumbers(options) : served);
  });
}

/** @param {string} lang */
function addressOf(lang) {
  return links.find(({ hreflang }) => hreflang === lang)?.href ?? "";
}
