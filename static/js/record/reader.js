// Reads a record. The backend plays it, in two calls and one more for each chain that stops early.

import { ApiError } from "../backend/errors.js";
import { inChain } from "../game/notation.js";
import { RecordError } from "./error.js";
import * as patterns from "./patterns.js";
import { scan } from "./scanner.js";
import { findSources, readPosition } from "./start.js";
import { asKeyword } from "./text.js";

/** @import { Backend, CallOptions, State } from "../backend/types.js" */
/** @import { GameRecord, Scan, Word } from "./types.js" */
/** @typedef {{move: string, word: Word}} Hop */
/** @typedef {(moves: string[]) => Promise<State>} Replay */

/**
 * @param {string} text
 * @param {Backend} backend
 * @param {CallOptions} [options]
 * @returns {Promise<GameRecord>}
 */
export async function readRecord(text, backend, options) {
  const found = scan(text);
  const sources = findSources(found);
  const [rules, position] = ["Rules", "Position"].map((name) => sources.get(name)?.[1].value);
  const game = {
    rules: asKeyword(rules ?? "classic"),
    position: position ? readPosition(position) : null,
  };
  /** @type {Replay} */
  const replay = (moves) => backend.state({ ...game, moves, history: true }, options);
  const start = await replay([]).catch((error) => {
    const [name, tag] = sources.get(error.code === "bad-rules" ? "Rules" : "Position") ?? [];
    // The message speaks of rules or a position, so `Variant` and `FEN` need naming.
    const word = name && sources.has(name) ? tag?.value : `${name}: ${tag?.value}`;
    throw refusal(error, { line: tag?.line, word });
  });
  const { hops, state } = await play(found.words, replay);

  const positions = [start.position, ...(state.history ?? [])];
  const movesAfter = new Map(hops.map(({ word }, index) => [word, index + 1]));
  /** @type {Record<string, string>} */
  const comments = {};
  for (const [wordsBefore, comment] of found.comments) {
    const count = movesAfter.get(found.words[wordsBefore - 1]) ?? 0;
    if (comment) comments[count] = comments[count] ? `${comments[count]} ${comment}` : comment;
  }
  const consumed = [...patterns.TAGS_OF_THE_GAME, ...[...sources.values()].map(([name]) => name)];
  const tags = [...found.tags].filter(([name]) => !consumed.includes(name));
  return {
    rules: start.rules,
    position: game.position && start.position,
    moves: hops.map(({ move }, index) => spell(move, positions[index], positions[index + 1])),
    tags: Object.fromEntries(tags.map(([name, tag]) => [name, tag.value])),
    comments,
    ...readEnding(found, state),
  };
}

/**
 * Plays the words, and adds `stop` wherever the backend shows that one is implied.
 * @param {Word[]} words
 * @param {Replay} replay
 */
async function play(words, replay) {
  /** @type {Hop[]} */
  const hops = words.flatMap((word) => word.hops.map((move) => ({ move, word })));
  for (;;) {
    let stopAt = hops.length;
    try {
      const state = await replay(hops.map((hop) => hop.move));
      const open = (/** @type {number} */ index) => inChain(state.history?.[index] ?? "");
      // A move that ends in `x` outside a chain also gets a `stop`, so that the backend refuses it.
      const misfit = hops.findIndex(
        ({ word }, index) =>
          word !== hops[index + 1]?.word &&
          (word.isOpen
            ? !open(index) && hops[index].move !== "stop"
            : open(index) && index === hops.length - 1),
      );
      if (misfit < 0) return { hops, state };
      stopAt = misfit + 1;
    } catch (error) {
      stopAt = error instanceof ApiError ? (error.index ?? -1) : -1;
      const [before, refused] = [hops[stopAt - 1], hops[stopAt]];
      const newWord = before && before.word !== refused.word && before.move !== "stop";
      const leavesChain = newWord && !refused.move.startsWith(before.move.slice(3));
      if (!leavesChain || /** @type {ApiError} */ (error).reason !== "chain-open") {
        throw refusal(error, refused?.word);
      }
    }
    hops.splice(stopAt, 0, { move: "stop", word: hops[stopAt - 1].word });
  }
}

/** @type {(error: unknown, place?: {line?: number, word?: string}) => unknown} */
const refusal = (error, place) =>
  error instanceof ApiError ? new RecordError(error.code, place, error) : error;

/** @type {(move: string, before: string, after: string) => string} A jump may be written d4-d2. */
const spell = (move, before, after) =>
  before.split("G").length > after.split("G").length ? move.replace("-", "x") : move;

/**
 * The result and the termination, checked against the board and completed from it.
 * @param {Scan} found
 * @param {State} state
 */
function readEnding({ tags, closingResult }, state) {
  const { outcome } = state;
  const ending = tags.get("Termination");
  const keyword = asKeyword(ending?.value ?? "");
  const synonym = patterns.PGN_TERMINATIONS.get(keyword);
  const termination = synonym === undefined ? keyword : synonym;
  const allowed = patterns.TERMINATIONS.get(termination);
  if (!allowed) throw new RecordError("bad-tag", { line: ending?.line, word: ending?.value });

  const claims = [tags.get("Result"), closingResult].flatMap((tag) => (tag?.value ? [tag] : []));
  let result = "*";
  for (const { value, line } of claims) {
    const claimed = readResult(value, line, state);
    if (result === "*") result = claimed;
    else if (claimed !== "*" && claimed !== result) throw new RecordError("wrong-result", { line });
  }

  if (outcome) {
    const winner = outcome.winner ?? "draw";
    if (["*", winner].includes(result) && (termination ?? outcome.reason) === outcome.reason) {
      return { result: winner, termination: outcome.reason };
    }
  } else {
    if (result === "*" && termination === "agreement") result = "draw";
    if (allowed.includes(result)) return { result, termination };
  }
  throw new RecordError("wrong-result", { line: (claims[0] ?? ending).line });
}

/** @type {(word: string, line: number, state: State) => string} */
function readResult(word, line, { options, outcome }) {
  const result = patterns.RESULTS.get(asKeyword(word));
  if (!result) throw new RecordError("bad-tag", { line, word });
  // To some programs 1-0 is a win for the geese, and to others for whoever moved first.
  const foxBegins = options.fox_first || options.fox_places;
  if (!(foxBegins && patterns.WINS_BY_PLAYER.has(asKeyword(word)))) return result;
  if (!outcome) throw new RecordError("unclear-result", { line, word });
  return outcome.winner ?? result;
}
