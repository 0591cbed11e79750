/** All that the browser keeps. docs/storage.md describes the format. */

import { Emitter } from "../emitter.js";
import { Database } from "./database.js";
import { Drafts } from "./drafts.js";
import { SavedGames } from "./games.js";
import { LocalStore, V3 } from "./local.js";
import { migrate } from "./migrate.js";
import { Pauses } from "./pauses.js";
import { Progress } from "./progress.js";
import { Scores } from "./scores.js";
import { SeatTokens } from "./seats.js";
import { Settings } from "./settings.js";
import { Troubles } from "./troubles.js";

/** @import { Trouble } from "./troubles.js" */

/**
 * Never hangs or rejects: where the browser's storage is blocked, full or lost, memory stands in.
 * @param {(trouble: Trouble) => void} onTrouble called once at most for each kind
 */
export async function openStorage(onTrouble) {
  const local = new LocalStore(() => troubles.blocked());
  /** @type {Troubles} */
  const troubles = new Troubles(local, onTrouble);
  const database = new Database(troubles);
  troubles.skipped(await migrate(database, local));
  return new Storage(database, local);
}

/** Tells its listeners when another tab, or an import, may have changed something. */
export class Storage extends Emitter {
  #local;

  /**
   * @param {Database} database
   * @param {LocalStore} local
   */
  constructor(database, local) {
    super();
    this.#local = local;
    this.database = database;
    this.settings = new Settings(local);
    this.games = new SavedGames(database, local);
    this.scores = new Scores(database);
    this.progress = new Progress(database);
    this.seats = new SeatTokens(local);
    this.pauses = new Pauses(local);
    this.drafts = new Drafts(database);

    const refresh = () => {
      this.settings.reload();
      this.emit();
    };
    database.subscribe(refresh);
    // Which game another tab shows is no news for this one.
    addEventListener("storage", ({ key }) => key?.startsWith(V3) || refresh());
    // A page that the browser had put to sleep has missed those events.
    // One that is being hidden must not read: WebKit would freeze it with the database locked.
    for (const type of ["pageshow", "visibilitychange"]) {
      addEventListener(type, () => document.hidden || refresh());
    }
  }

  /** Whether all that was written will be there after a reload. */
  get isSaved() {
    return this.database.isSaved && this.#local.isSaved;
  }
}
