/** What there is to say of a match. */

import { ApiError } from "../../backend/errors.js";
import { otherSide, SIDES } from "../../game/notation.js";
import { dotted } from "../../game/words.js";

/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../types.js" */
/** @import { Match } from "./types.js" */

/** The refusals that have words of their own. */
const TROUBLES = [
  ...["match-not-found", "match-full", "no-matches", "wrong-token"],
  ...["too-many-matches", "too-many-offers", "server-full"],
];

/**
 * @param {unknown} error
 * @returns {Phrase}
 */
export function troubleText(error) {
  const isAnswer = error instanceof ApiError;
  if (isAnswer && TROUBLES.includes(error.code)) return (t) => t(`trouble.${error.code}`);
  return (t) => (isAnswer && error.status < 500 ? t("trouble.refused") : t("trouble.no-answer"));
}

/**
 * Whose turn it is, or how it ended.
 * @param {Match} match
 * @param {Translate} t
 */
export function headline({ side, state, result, open_seat, offers }, t) {
  if (result && offers[0]?.by === side) return t("friend.rematch-awaited");
  if (result)
    return t(`result.${side && result.winner === side ? "you" : (result.winner ?? "draw")}`);
  if (!side) return t(`status.turn.${state.turn}`);
  if (state.turn === side) return t("status.yours");
  return open_seat ? t("friend.awaited") : t("status.friend");
}

/**
 * @param {Match} match
 * @param {Translate} t
 */
export function presenceText({ side, present, open_seat, result }, t) {
  if (!side) {
    const away = SIDES.filter((seat) => seat !== open_seat && !present.includes(seat));
    return dotted(t("friend.watching"), ...away.map((seat) => t(`friend.away.${seat}`)));
  }
  const friend = present.includes(otherSide(side)) ? t("friend.here") : t("friend.away");
  return dotted(!result && t(`friend.side.${side}`), open_seat ? t("friend.awaited") : friend);
}
