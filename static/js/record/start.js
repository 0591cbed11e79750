// Finds the tags that give a game's rules and its start, as foxgeese/_records/start.py does.

import { RecordError } from "./error.js";
import { fold } from "./text.js";

/** @import { NamedTag, Scan, Tag } from "./types.js" */

const MEANINGS = new Map([
  ["variant", "Rules"],
  ["fen", "Position"],
]);
const NO_VARIANT = ["standard", "from position", "fox and geese"];
const EASILY_MISSPELT = ["rules", "ruleset", "variant", "position"].flatMap(shortened);
const LONGEST_NEAR_MISS = 9;
const BOARD = /[1-7FGfg]\/(?:[1-7FGfg]{1,7}\/){5}[1-7FGfg]/;
const NOT_THE_START = /final|current|last|(?:^| )end/;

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
    const [meaning, value] = [MEANINGS.get(fold(name)), fold(tag.value)];
    if (name === "Position" || (meaning === "Rules" && NO_VARIANT.includes(value))) continue;
    if (meaning) {
      const first = sources.get(meaning) ?? [name, tag];
      if (fold(first[1].value) !== value) throw unclear(name, tag);
      sources.set(meaning, first);
    } else if (isNearMiss(fold(name))) throw unclear(name, tag);
  }
  const stray = given.find(
    ([name, { value }]) => BOARD.test(value) && !NOT_THE_START.test(fold(name || value)),
  );
  if (stray && !sources.has("Position")) throw unclear(...stray);
  return sources;
}

/** @type {(position: string) => string} */
export const inStandardCase = (position) =>
  fold(position).replace(/^\S+/, (board) => board.replaceAll("g", "G").replaceAll("f", "F"));

/** @type {(name: string) => boolean} A letter is missing, added, wrong or out of place. */
const isNearMiss = (name) =>
  [...name].length <= LONGEST_NEAR_MISS &&
  shortened(name).some((word) => EASILY_MISSPELT.includes(word));

/** @param {string} word */
function shortened(word) {
  const letters = [...word];
  return [word, ...letters.map((_, gap) => letters.filter((_, at) => at !== gap).join(""))];
}

/** @type {(name: string, tag: Tag) => RecordError} */
const unclear = (name, { value, line }) =>
  new RecordError("unclear-tag", { line, word: name || value });
