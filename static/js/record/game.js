// Converts between the page's games and records or links.

import { ApiError } from "../backend/errors.js";
import { createGame } from "../game/game.js";
import { SIDES } from "../game/notation.js";
import { pairingOf, playersOf } from "../game/score.js";
import { levelOf, PERSON } from "../game/seats.js";
import { levelName, opponentName, sentences } from "../game/words.js";
import { RecordError } from "./error.js";

/** @import { Backend, Outcome } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Translate } from "../translator.js" */
/** @import { GameRecord } from "./types.js" */

const NAME_TAGS = /** @type {const} */ ({ geese: "Geese", fox: "Fox" });

/** @type {(game: Game, t: Translate) => string} Who played. */
export function titleOf(game, t) {
  const pairing = pairingOf(game);
  if (game.tags.Geese || game.tags.Fox || !pairing) {
    const { Geese = "?", Fox = "?" } = namesOf(game, t);
    return `${Geese} – ${Fox}`;
  }
  const { opponent, side } = pairing;
  if (opponent.kind !== "person") return `${opponentName(opponent, t)} ${t(`games.as.${side}`)}`;
  return game.origin === "import" ? t("games.imported") : t("opponent.human");
}

/**
 * The tags that name all who played. Two people at one board have no names.
 * @param {Game} game
 * @param {Translate} t
 * @returns {{Geese?: string, Fox?: string}}
 */
export function namesOf(game, t) {
  const isNamed = SIDES.some((side) => playersOf(game, side).some(({ kind }) => kind !== "person"));
  const names = SIDES.map((side) => {
    const players = isNamed ? playersOf(game, side) : [];
    const levels = players
      .flatMap((seat) => levelOf(seat) ?? [])
      .map((level) => levelName(level, t));
    const has = (/** @type {string} */ kind) => players.some((seat) => seat.kind === kind);
    const name = [
      game.tags[NAME_TAGS[side]],
      has("person") && t("records.player"),
      has("friend") && t("records.friend"),
      has("computer") && t("records.computer", { level: levels.join(", ") }),
    ];
    return [NAME_TAGS[side], [...new Set(name.filter(Boolean))].join(", ")];
  });
  return Object.fromEntries(names.filter(([, name]) => name));
}

/**
 * @param {Game} game
 * @param {Record<string, string>} tags in addition to its own
 * @returns {GameRecord}
 */
export function recordOf({ rules, position, moves, result, tags: own, comments }, tags) {
  return {
    rules,
    position,
    moves,
    tags: { ...own, ...tags },
    comments,
    result: result ? (result.winner ?? "draw") : "*",
    termination: result && result.reason !== "unstated" ? result.reason : null,
  };
}

/**
 * Gives both sides to people, so that the computer does not move.
 * @param {GameRecord} record its moves are checked here, since `readLink` does not play them
 * @param {Backend} backend
 */
export async function gameOf({ result: claim, termination, ...played }, backend) {
  const { rules, position, moves } = played;
  const { outcome, rules: printed } = await backend
    .state({ rules, position, moves })
    .catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.index === null) throw new RecordError("bad-link");
      throw new RecordError(
        "bad-link-move",
        { word: moves[error.index], number: error.index + 1 },
        error,
      );
    });
  const winner = SIDES.find((side) => side === claim) ?? null;
  /** @type {Outcome | null} */
  const claimed = claim === "*" ? null : { winner, reason: termination ?? "unstated" };
  if (outcome && claimed && outcome.winner !== winner) throw new RecordError("bad-link");
  const seats = { geese: PERSON, fox: PERSON };
  const result = outcome ?? claimed;
  const facts = { ...played, rules: printed, inherited: moves.length, seats, result };
  return createGame({ ...facts, origin: "import" });
}

/**
 * Why a record or a link could not be opened.
 * @param {unknown} error
 * @param {Translate} t
 */
export function recordErrorText(error, t) {
  if (!(error instanceof RecordError)) return t("records.unread");
  const { code, line, word, number, reason } = error;
  const place = { line: line ?? "", word: word ?? "", number: number ?? "" };
  return sentences(t(`record.${code}`, place), reason && t(`refused.${reason}`));
}
