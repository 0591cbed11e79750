import { fetchText } from "./assets.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */
/** @typedef {keyof typeof import("../locales/en.json")} Key */
/**
 * Makes the type checker refuse a key that en.json lacks. A key with a gap of any text in it, such
 * as `refused.${reason}`, must fit at least one that it has.
 * @template K
 * @typedef {K extends unknown ? ([Extract<Key, K>] extends [never] ? Key : K) : never} Known
 */
/**
 * @typedef {<K extends string>(key: Known<K>, values?: Record<string, string | number>) => string}
 *   Translate
 */
/** @typedef {{lang: string, t: Translate}} Translator */

const TIMEOUT_MS = 20_000;

/**
 * `t(key, values)` fills a text's {placeholders}; `values.count` picks among its plural forms.
 * @param {string} lang
 * @param {Catalogue} catalogue
 * @returns {Translator}
 */
export function createTranslator(lang, catalogue) {
  const plurals = new Intl.PluralRules(lang);
  return {
    lang,
    t(key, values = {}) {
      const entry = catalogue[key] ?? key;
      const text =
        typeof entry === "string"
          ? entry
          : (entry[plurals.select(Number(values.count))] ?? entry.other ?? key);
      return text.replace(/\{(\w+)\}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
    },
  };
}

/**
 * Fetches a language's catalogue.
 * @param {string} lang
 * @returns {Promise<Translator>}
 */
export async function loadTranslator(lang) {
  return createTranslator(lang, JSON.parse(await fetchText(`locales/${lang}.json`, TIMEOUT_MS)));
}
