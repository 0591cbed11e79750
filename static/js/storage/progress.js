/** @import { Stores } from "./formats.js" */
/** @import { Database } from "./database.js" */

/** Lessons learnt and puzzles tried. No entry ever changes, so tabs and imports merge by union. */
export class Progress {
  #database;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  load() {
    return this.#database.read(async (tx) => ({
      learnt: [...(await tx.keys("lessons"))],
      attempts: (await tx.entries("attempts")).map(([, attempt]) => attempt),
    }));
  }

  /** The ids of the lessons that are done, without the attempts, which may be many. */
  learnt() {
    return this.#database.read((tx) => tx.keys("lessons"));
  }

  /** Whether nothing has been learnt or tried yet. Unlike `load`, it is quick however much has. */
  isEmpty() {
    return this.#database.read(
      async (tx) => (await tx.keys("lessons", 1)).size + (await tx.keys("attempts", 1)).size === 0,
    );
  }

  /** @param {string} id */
  finishLesson(id) {
    return this.#database.write(async (tx) => {
      if (!(await tx.has("lessons", id))) tx.set("lessons", id, { at: Date.now() });
    });
  }

  /** @param {Stores["attempts"]} attempt */
  record(attempt) {
    const name = [attempt.puzzle, attempt.at, attempt.day].filter(Boolean).join(".");
    return this.#database.write((tx) => tx.set("attempts", name, attempt));
  }
}
