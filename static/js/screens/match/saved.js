/** What the browser keeps of an open match, beside its seat: the last value, and what is unsent. */

/** @import { Drafts } from "../../storage/drafts.js" */
/** @import { Match, Unsent } from "./types.js" */

const VERSION = 1;

/** They are two entries, so that a tab which only reads never overwrites another's unsent move. */
export class SavedMatch {
  #drafts;
  #id;

  /**
   * @param {Drafts} drafts
   * @param {string} id
   */
  constructor(drafts, id) {
    this.#drafts = drafts;
    this.#id = id;
  }

  /** @returns {Promise<{match: Match | null, unsent: Unsent[]}>} less whatever is damaged */
  async read() {
    const [match, unsent] = await Promise.all([this.#get("match"), this.#get("unsent")]);
    const isWhole = match?.state?.pieces && [match.moves, match.offers].every(Array.isArray);
    return {
      match: isWhole ? match : null,
      unsent: (Array.isArray(unsent) ? unsent : [])
        .filter((entry) => entry?.request && Array.isArray(entry.seen?.moves))
        .map((entry) => ({ ...entry, isRestored: true })),
    };
  }

  /** @param {Match | null} match */
  keepMatch(match) {
    return this.#set("match", match);
  }

  /** @param {Unsent[]} unsent offers and answers are for the moment, and are left out */
  keepUnsent(unsent) {
    const lasting = unsent.filter(({ request }) => ["move", "resign"].includes(request.action));
    return this.#set("unsent", lasting.length > 0 ? lasting : null);
  }

  /** @param {string} kind */
  async #get(kind) {
    const entry = /** @type {any} */ (await this.#drafts.get(`${kind}.${this.#id}`));
    return entry?.version === VERSION ? entry.value : null;
  }

  /** @type {(kind: string, value: unknown) => Promise<void>} */
  #set(kind, value) {
    return this.#drafts.set(`${kind}.${this.#id}`, value ? { version: VERSION, value } : undefined);
  }
}
