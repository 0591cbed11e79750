// Turns a file into text, and undoes what editors and word processors do to it.

import { RecordError } from "./error.js";
import { DASH, INVISIBLE, LINE_BREAK, SPACES, UNDECODED } from "./patterns.js";

/**
 * A byte-order mark decides, and otherwise it is UTF-8.
 * @type {(file: Blob) => Promise<string>}
 */
export const readText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });

/** @param {Blob} file is refused if some of its bytes cannot be decoded */
export async function decode(file) {
  const text = await readText(file);
  const undecoded = text.search(UNDECODED);
  if (undecoded < 0) return text;
  const line = text.slice(0, undecoded).split(LINE_BREAK).length;
  throw new RecordError("bad-encoding", { line });
}

/** @type {(pattern: RegExp) => RegExp} */
export const everywhere = (pattern) => new RegExp(pattern, `${pattern.flags}g`);

/** @type {(text: string) => string} */
export const tidy = (text) =>
  text
    .replace(everywhere(INVISIBLE), "")
    .replace(everywhere(LINE_BREAK), "\n")
    .replace(everywhere(SPACES), " ");

/** @type {(text: string) => string} */
export const oneLine = (text) => tidy(text).replace(/\s+/g, " ").trim();

/** @type {(comment: string) => string} */
export const withoutBraces = (comment) => comment.replaceAll("{", "(").replaceAll("}", ")");

/** @type {(text: string) => string} Notation folds case as ASCII, in any language. */
export const fold = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** @type {(text: string) => string} */
export const asKeyword = (text) => fold(text).replace(everywhere(DASH), "-");
