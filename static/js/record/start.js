// Finds the tags that give a game's rules and its start, as foxgeese/_records/start.py does.

import { RecordError } from "./error.js";
import * as patterns from "./patterns.js";
import { fold } from "./text.js";

/** @import { NamedTag, Scan, Tag } from "./types.js" */

/**
 * For `Rules` and `Position`, the tag that gives it, with the name that it has there.
 * @param {Scan} found
 * @returns {Map<string, NamedTag>}
 */
export function findSources({ tags, titles }) {
  const given = [...tags, ...titles].filter(([, tag]) => tag.value);
  const known = given.filter(([name]) => name === "Rules" || name === "Position");
  const sources = new Map(known.map((named) => [named[0], named]));
  if (sources.has("Rules")) return sources;
  for (const [name, tag] of given) {
    const [meaning, value] = [patterns.PGN_TAGS.get(fold(name)), fold(tag.value)];
    if (name === "Position" || (meaning === "Rules" && patterns.NO_VARIANT.includes(value)))
      continue;
    if (meaning) {
      const first = sources.get(meaning) ?? [name, tag];
      if (fold(first[1].value) !== value) throw unclear(name, tag);
      sources.set(meaning, first);
    } else if (isNearMiss(fold(name))) throw unclear(name, tag);
  }
  const stray = given.find(
    ([name, { value }]) =>
      patterns.BOARD.test(value) && !patterns.NOT_THE_START.test(fold(name || value)),
  );
  if (stray && !sources.has("Position")) throw unclear(...stray);
  return sources;
}

/**
 * A position in any case, as the backend takes it. Null stands for the usual start.
 * @param {string} text
 */
export function readPosition(text) {
  if (fold(text) === patterns.USUAL_START) return null;
  return fold(text).replace(/^\S+/, (board) => board.replaceAll("g", "G").replaceAll("f", "F"));
}

/** @type {(name: string) => boolean} A letter is missing, added, wrong or out of place. */
const isNearMiss = (name) =>
  patterns.EASILY_MISSPELT.some(
    (known) =>
      [...name].length <= known.length + 1 &&
      shortened(name).some((word) => shortened(known).includes(word)),
  );

/** @param {string} word */
function shortened(word) {
  const letters = [...word];
  return [word, ...letters.map((_, gap) => letters.filter((_, at) => at !== gap).join(""))];
}

/** @type {(name: string, tag: Tag) => RecordError} */
const unclear = (name, { value, line }) =>
  new RecordError("unclear-tag", { line, word: name || value });
