import { all } from "../dom.js";

/**
 * Words again what the server has rendered. The templates leave each text's key in `data-t`.
 * @param {ParentNode} root
 * @param {import("../translator.js").Translate} t
 * @param {Record<string, number>} [numbers] for the texts' placeholders
 */
export function reword(root, t, numbers = {}) {
  for (const element of all("[data-t]", root)) {
    const { t: key = "", tAttribute, tCount = "" } = element.dataset;
    const text = t(key, { ...numbers, count: numbers[tCount] ?? 0 });
    if (tAttribute) element.setAttribute(tAttribute, text);
    else element.textContent = text;
  }
}
