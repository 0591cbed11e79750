/** The one match that is on the board, from when it is opened until another game takes its place. */

import { Emitter } from "../../emitter.js";
import { sleep } from "../../sleep.js";
import { isFinal } from "./client.js";
import { Connection } from "./connection.js";
import { MatchMode } from "./match.js";
import { Mirror } from "./mirror.js";
import { troubleText } from "./words.js";

/** @import { Backend } from "../../backend/types.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Play } from "../play/play.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Screen } from "../types.js" */
/** @import { MatchClient } from "./client.js" */
/** @import { Admission, Seating } from "./seating.js" */

const RETRY_MS = 2000;
/** A notice lasts about as long as this many tries. */
const TRIES_A_NOTICE = 6;

/** Tells its listeners when a match comes or goes. */
export class Table extends Emitter {
  /** @type {{connection: Connection, mirror: Mirror, mode: MatchMode} | null} */
  current = null;
  #requests = 0;
  #isJoining = false;
  #parts;

  /**
   * @param {object} parts
   * @param {MatchClient} parts.client
   * @param {Seating} parts.seating
   * @param {Backend} parts.backend
   * @param {Session} parts.session
   * @param {Play} parts.play
   * @param {Library} parts.library
   * @param {Screen} parts.screen
   * @param {() => boolean} parts.isShown whether no other mode has the board
   * @param {() => unknown} parts.onShow
   * @param {() => unknown} parts.onInvite
   * @param {() => unknown} parts.onWithdrawn
   */
  constructor(parts) {
    super();
    this.#parts = parts;
    parts.session.subscribe((event) => {
      const { current } = this;
      if (event.type === "open" && parts.session.game?.id !== current?.mirror.id) this.#clear();
      else current?.mirror.hear(event);
    });
  }

  get match() {
    return this.current?.connection.match ?? null;
  }

  /**
   * Tells the player if it cannot be opened.
   * @param {string} id
   * @param {boolean} isPatient whether to try again, until the player turns to something else
   */
  async open(id, isPatient = true) {
    const { seating, session, screen } = this.#parts;
    const game = session.intended;
    for (let tries = 0; ; tries++) {
      const request = this.#requests + 1;
      const error = await this.seat(() => seating.enter(id)).catch((error) => error);
      if (!error) return;
      if (tries % TRIES_A_NOTICE === 0 || isFinal(error)) screen.notify(troubleText(error));
      if (!isPatient || isFinal(error)) return;
      await sleep(RETRY_MS);
      if (request !== this.#requests || game !== session.intended) return;
    }
  }

  /**
   * Puts a match on the board, unless the player has turned to another game by the time it comes.
   * @param {() => Promise<Admission>} admit
   */
  async seat(admit) {
    const { client, seating, backend, session, library, screen } = this.#parts;
    const [request, game] = [++this.#requests, session.intended?.id];
    const { match, token } = await admit();
    const isSetUp = (await backend.state({ rules: match.rules })).position !== match.position;
    if (request !== this.#requests || game !== session.intended?.id) return;

    const connection = new Connection(client, match, token);
    const onRefused = (/** @type {unknown} */ error) => screen.notify(troubleText(error));
    const mirror = new Mirror({ connection, session, library, isSetUp, onRefused });
    const mode = new MatchMode({
      ...this.#parts,
      connection,
      mirror,
      isSaved: () => library.isSaved,
      onJoin: () => this.#join(connection),
      onOpen: (id) => this.open(id),
    });
    connection.subscribe((before) => {
      if (connection !== this.current?.connection) return;
      const { next, side, result } = connection.match;
      seating.note(connection);
      mirror.catchUp();
      if (side && result && before.open_seat && !before.result) this.#parts.onWithdrawn();
      if (!next || !side || before.next) return;
      const run = () => this.open(next);
      if (this.#parts.isShown()) run();
      else
        screen.notify((t) => t("friend.rematch-begun"), {
          label: (t) => t("friend.to-rematch"),
          run,
        });
    });
    this.current?.connection.close();
    this.current = { connection, mirror, mode };
    seating.note(connection);
    this.emit();
    await mirror.open().catch((error) => {
      this.#clear();
      throw error;
    });
  }

  /** Leaves the board as it is, whatever match was on its way. */
  giveUp() {
    this.#requests++;
  }

  /** @param {Connection} view a spectator's. It asks for the open seat until there is an answer */
  async #join(view) {
    const { seating, screen } = this.#parts;
    const { id, open_seat: side } = view.match;
    if (!side || this.#isJoining) return;
    this.#isJoining = true;
    while (view === this.current?.connection) {
      const error = await this.seat(() => seating.join(id, side)).catch((error) => error);
      if (error) screen.notify(troubleText(error));
      if (!error || isFinal(error)) break;
      await sleep(RETRY_MS);
    }
    this.#isJoining = false;
  }

  #clear() {
    if (!this.current) return;
    this.current.connection.close();
    this.current = null;
    this.emit();
  }
}
