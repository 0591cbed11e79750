/** What the browser keeps of an open match, beside its seat: the last value, and what is unsent. */

import { isText, listOf, oneOf, orNull, shaped } from "../../storage/checks.js";

/** @import { Drafts } from "../../storage/drafts.js" */
/** @import { Match, Unsent } from "./types.js" */

/** It is part of each key, so that one release never overwrites another's entries. */
const VERSION = 1;

const isMatch = shaped({
  revision: Number.isInteger,
  rules: isText,
  position: isText,
  moves: listOf(isText),
  state: shaped({ position: isText, pieces: shaped({ fox: isText, geese: listOf(isText) }) }),
  result: orNull(shaped({ reason: isText })),
  offers: listOf(shaped({ kind: isText })),
  present: listOf(isText),
});

/** Offers and answers are for the moment, and are not kept. */
const isLasting = shaped({
  request: shaped({ action: oneOf(["move", "resign"]) }),
  seen: shaped({ moves: listOf(isText) }),
});

/** They are two entries, so that a tab which only reads never overwrites another's unsent move. */
export class SavedMatch {
  #drafts;
  #matchKey;
  #unsentKey;

  /**
   * @param {Drafts} drafts
   * @param {string} id
   */
  constructor(drafts, id) {
    this.#drafts = drafts;
    this.#matchKey = `match.${VERSION}.${id}`;
    this.#unsentKey = `unsent.${VERSION}.${id}`;
  }

  /** @returns {Promise<{match: Match | null, unsent: Unsent[]}>} less whatever is damaged */
  async read() {
    const match = /** @type {Match} */ (await this.#drafts.get(this.#matchKey));
    const unsent = await this.#drafts.get(this.#unsentKey);
    const whole = Array.isArray(unsent) ? unsent.filter(isLasting) : [];
    return {
      match: isMatch(match) ? match : null,
      unsent: whole.map((entry) => ({ ...entry, isRestored: true })),
    };
  }

  /** @param {Match | null} match */
  keepMatch(match) {
    return this.#drafts.set(this.#matchKey, match ?? undefined);
  }

  /** @param {Unsent[]} unsent */
  keepUnsent(unsent) {
    const lasting = unsent.filter(isLasting);
    return this.#drafts.set(this.#unsentKey, lasting.length > 0 ? lasting : undefined);
  }
}
