// Chooses a language where no server can. foxgeese/web/site/_languages.py makes the same choice.

/** @type {Map<string, string>} Readers of these are served by the catalogue beside them. */
const NEAREST = new Map([
  ["no", "nb"],
  ["nn", "nb"],
]);

/**
 * @param {readonly string[]} preferred language tags, best first
 * @param {readonly string[]} available the codes of the catalogues
 */
export function negotiateLanguage(preferred, available) {
  for (const tag of preferred) {
    const whole = tag.toLowerCase();
    const [primary] = whole.split(/[-_]/);
    for (const wanted of [whole, primary, NEAREST.get(primary)]) {
      const code = available.find((candidate) => candidate.toLowerCase() === wanted);
      if (code) return code;
    }
  }
  return "en";
}
