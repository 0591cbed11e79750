// Writes a record, with the same text as foxgeese/_records/writer.py.

import { inChain, turnOf } from "../game/notation.js";
import { VERSION } from "./patterns.js";
import { oneLine, withoutBraces } from "./text.js";

const LINE_LENGTH = 80;

/**
 * @param {import("./types.js").Draft} record
 * @param {import("../backend/types.js").Backend} backend
 */
export async function writeRecord(record, backend) {
  const { rules, position, moves } = record;
  const [usual, given, end] = await Promise.all([
    backend.state({ rules }),
    position ? backend.state({ rules, position }) : null,
    backend.state({ rules, position, moves, history: true }),
  ]);
  const start = (given ?? usual).position;
  const tags = {
    FGN: VERSION,
    Rules: usual.rules,
    ...(start !== usual.position && { Position: start }),
    ...record.tags,
    Result: end.outcome ? (end.outcome.winner ?? "draw") : (record.result ?? "*"),
    ...(record.termination && !end.outcome && { Termination: record.termination }),
  };
  const head = Object.entries(tags).map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, "\\$&")}"]`,
  );
  const words = pieces(moves, [start, ...(end.history ?? [])], record.comments ?? {});
  // The result comes last, so that a reader can tell a whole record from one cut short.
  const text = [...head, "", ...wrap([...words, tags.Result]), ""].join("\n");
  return text.replaceAll("\ufffd", "?"); // In a file, it would pass for a wrong encoding.
}

/**
 * The runs of text that stay on one line: a word with its number, or a comment.
 * @param {string[]} moves
 * @param {string[]} positions
 * @param {Record<string, string>} comments
 */
function* pieces(moves, positions, comments) {
  let word = "";
  let remark = comments[0] ?? "";
  let number = turnOf(positions[0]) === "fox" ? 1 : 0;

  function* flush() {
    const text = oneLine(withoutBraces(remark));
    yield* [word, text && `{${text}}`].filter(Boolean);
    remark = "";
  }

  for (const [index, move] of moves.entries()) {
    if (index > 0 && inChain(positions[index])) {
      if (move !== "stop") word += move.slice(2);
    } else {
      yield* flush();
      if (turnOf(positions[index]) === "geese") word = `${++number}. ${move}`;
      else word = index === 0 ? `1... ${move}` : move;
    }
    remark += ` ${comments[index + 1] ?? ""}`;
  }
  if (word && inChain(positions[moves.length])) word += "x";
  yield* flush();
}

/** @param {Iterable<string>} pieces */
function wrap(pieces) {
  /** @type {string[]} */
  const lines = [];
  for (const piece of pieces) {
    const joined = `${lines.at(-1)} ${piece}`;
    if (lines.length && [...joined].length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}
