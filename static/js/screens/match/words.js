/** What there is to say of a match. */

import { ApiError } from "../../backend/errors.js";
import { otherSide, SIDES } from "../../game/notation.js";
import { dotted } from "../../game/words.js";
import { isCalledOff, isOwnClockRunning, offerToAnswer } from "./facts.js";

/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */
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
export function statusText({ side, state, result, open_seat }, t) {
  if (result) {
    return t(`result.${side && result.winner === side ? "you" : (result.winner ?? "draw")}`);
  }
  if (!side) return t(`status.turn.${state.turn}`);
  if (state.turn === side) return t("status.yours");
  return open_seat ? t("friend.awaited") : t("status.friend");
}

/**
 * What the match waits for, in a few words, for where its board is not in view.
 * @param {Match} match
 * @param {Translate} t
 */
export function headline(match, t) {
  const offer = offerToAnswer(match);
  if (offer) return t(`offer.waiting.${offer.kind}`);
  if (match.side && match.open_seat) return t("friend.awaited");
  if (match.next) return t("friend.rematch-begun");
  if (match.side && match.result && match.offers.length > 0) return t("friend.rematch-awaited");
  if (isCalledOff(match)) return t("friend.called-off");
  const onTime = match.result?.reason === "timeout" && t("friend.on-time");
  return dotted(statusText(match, t), isOwnClockRunning(match) ? t("friend.clock-runs") : onTime);
}

/**
 * @param {Match} match
 * @param {Translate} t
 */
export function presenceText({ side, present, open_seat }, t) {
  if (!side) {
    const away = SIDES.filter((seat) => seat !== open_seat && !present.includes(seat));
    return dotted(...away.map((seat) => t(`friend.away.${seat}`)));
  }
  if (open_seat) return t("friend.not-joined");
  return present.includes(otherSide(side)) ? t("friend.here") : t("friend.away");
}

/**
 * What has happened that the board does not show.
 * @param {Match} before
 * @param {Match} match
 * @param {boolean} isOwnDoing whether an action of the player's was on its way
 * @returns {Phrase | null}
 */
export function newsOf(before, match, isOwnDoing) {
  const { side, moves, result, offers, next, open_seat } = match;
  if (moves.length < before.moves.length) return (t) => t("friend.undone");
  if (!side || !before.side) return null;
  if (before.open_seat && !open_seat && !result) return (t) => t("friend.joined");
  const isOfferGone = before.offers[0]?.by === side && offers.length === 0;
  if (!isOfferGone || isOwnDoing || next || (result && !before.result)) return null;
  return (t) => (moves.length > before.moves.length ? t("offer.lapsed") : t("offer.declined"));
}
