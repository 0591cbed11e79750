/** The page's language. A change rewords the page in place, so the game goes on undisturbed. */

import { all, whenChanged } from "../dom.js";
import { negotiateLanguage } from "../offline/language.js";
import { loadTranslator } from "../translator.js";
import { reword } from "../ui/reword.js";

/** @import { App } from "./types.js" */

const links = /** @type {HTMLLinkElement[]} */ (all("link[hreflang][title]"));

/** Read at once, since a change of language changes the address that they are relative to. */
export const LANGUAGES = links.map(({ hreflang, title, href }) => ({
  code: hreflang,
  title,
  href,
}));

/** @type {(lang: string) => string | undefined} */
const pageOf = (lang) => LANGUAGES.find(({ code }) => code === lang)?.href;

/**
 * A language's own address decides; at the root, the remembered choice or the browser does.
 * @param {string} remembered
 */
export function firstTranslator(remembered) {
  const served = document.documentElement.lang;
  if (!("negotiated" in document.body.dataset)) return loadTranslator(served);
  const codes = LANGUAGES.map(({ code }) => code);
  const lang = pageOf(remembered) ? remembered : negotiateLanguage(navigator.languages, codes);
  return loadTranslator(lang).catch(() => loadTranslator(served));
}

/**
 * Follows the stored choice, which another tab or an imported file may change too.
 * @param {App["page"]} page
 * @param {App["router"]} router
 * @param {App["storage"]["settings"]} settings
 * @returns {(lang: string) => Promise<void>} makes a choice
 */
export function mountLanguage(page, router, settings) {
  let wanted = page.translator?.lang;
  let remembered = settings.values.language;
  for (const link of document.querySelectorAll("link")) {
    if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
  }

  /** @param {string} lang */
  async function choose(lang) {
    wanted = lang;
    const translator = await loadTranslator(lang).catch(() => null);
    if (lang !== wanted) return;
    if (!translator) {
      wanted = page.translator?.lang;
      return page.notify((t) => t("notice.language"));
    }
    page.translator = translator;
    page.redraw();
    router.moveTo(new URL(String(pageOf(lang))).pathname);
    settings.change({ language: lang });
  }
  settings.subscribe(() => {
    const { language } = settings.values;
    const isNew = language !== remembered && language !== wanted;
    remembered = language;
    if (isNew && pageOf(language)) choose(language);
  });

  page.onDraw(
    whenChanged(({ lang, t }) => {
      document.documentElement.lang = lang;
      all("link[rel=manifest]")[0].setAttribute("href", `${pageOf(lang)}manifest.webmanifest`);
      for (const part of all("head, .masthead")) reword(part, t);
    }),
  );
  return choose;
}
