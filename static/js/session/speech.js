import { moveText, quietText, sentences } from "../game/words.js";
import { promptFor, statusText, whyEnded } from "./present.js";

/** @import { Phrase } from "../types.js" */
/** @import { Session, SessionEvent } from "./session.js" */

/**
 * What a screen reader hears of an event.
 * @param {SessionEvent} event
 * @param {Session} session
 * @returns {Phrase | null}
 */
export function spoken(event, session) {
  /** @type {Phrase} */
  const status = (t) => statusText(session, t);
  switch (event.type) {
    case "move":
      return (t) => {
        const quiet = session.canPlay && quietText(event.state, t);
        const next = session.canPlay && (promptFor(session)?.text ?? status)(t);
        return sentences(moveText(event, t), quiet && `${quiet}.`, next);
      };
    case "end":
      return (t) => sentences(whyEnded(session, event.outcome, t), status(t));
    case "undo":
      return (t) => sentences(t("spoken.undone"), status(t));
    case "redo":
    case "open":
    case "fail":
      return status;
    default:
      return null;
  }
}
