/** The page's language. A change rewords the page in place, so the game goes on undisturbed. */

import { Emitter } from "../emitter.js";
import { negotiateLanguage } from "../offline/index.js";
import { loadTranslator } from "../translator.js";
import { all, field } from "./elements.js";

/** @import { Settings } from "../storage/settings.js" */
/** @import { PageScreen } from "./screen.js" */

const links = /** @type {HTMLAnchorElement[]} */ (all("a[hreflang]"));

/** @type {(lang: string) => string | undefined} */
const addressOf = (lang) => links.find(({ hreflang }) => hreflang === lang)?.href;

/**
 * A language's own address decides; at the root, the remembered choice or the browser does.
 * @param {string} remembered
 */
export function firstTranslator(remembered) {
  const served = document.documentElement.lang;
  if (!("negotiated" in document.body.dataset)) {
    // Offline, the page may be another language's.
    const addressed = links.find(({ href }) => location.href.startsWith(href));
    return loadTranslator(addressed?.hreflang ?? served);
  }
  const codes = links.map(({ hreflang }) => hreflang);
  const lang = codes.includes(remembered)
    ? remembered
    : negotiateLanguage(navigator.languages, codes);
  return loadTranslator(lang).catch(() => loadTranslator(served));
}

/**
 * @param {{screen: PageScreen, settings: Settings}} parts
 * @returns {Emitter} tells of each change of language
 */
export function mountLanguage({ screen, settings }) {
  const changes = new Emitter();
  const select = field("language");
  let wanted = screen.translator?.lang;
  let remembered = settings.values.language;

  /** @param {string} lang */
  async function choose(lang) {
    wanted = lang;
    const translator = await loadTranslator(lang).catch(() => null);
    if (lang !== wanted) return;
    if (!translator) {
      wanted = screen.translator?.lang;
      return screen.notify((t) => t("notice.language"));
    }
    screen.translator = translator;
    // Pinned before the address changes under them.
    for (const link of [...links, ...document.querySelectorAll("link")]) {
      if (link.rel !== "stylesheet") link.setAttribute("href", link.href);
    }
    history.replaceState(null, "", addressOf(lang) + location.search + location.hash);
    settings.change({ language: lang });
    changes.emit();
  }
  select.addEventListener("change", () => choose(select.value));
  for (const link of links) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose(link.hreflang);
    });
  }
  // Another tab, or an imported file, may bring another language.
  settings.subscribe(() => {
    const { language } = settings.values;
    const isNew = language !== remembered && language !== wanted;
    remembered = language;
    if (isNew && addressOf(language)) choose(language);
  });

  screen.onDraw(({ lang }) => {
    select.value = wanted ?? lang;
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
    const manifest = /** @type {HTMLLinkElement} */ (all("link[rel=manifest]")[0]);
    const address = `${addressOf(lang)}manifest.webmanifest`;
    if (manifest.href !== address) manifest.href = address;
  });
  return changes;
}
