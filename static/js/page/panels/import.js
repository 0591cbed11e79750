/** Games coming in: pasted, from a file, or in the address. */

import { sentences } from "../../game/words.js";
import { gameOf } from "../../record/game.js";
import { RecordError, readGame, readLink } from "../../record/index.js";
import { showAddress } from "../address.js";
import { byId, field, onClick, showText } from "../elements.js";
import { onFile } from "../files.js";

/** @import { Backend } from "../../backend/types.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { Phrase } from "../../modes/types.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/**
 * @typedef {object} Parts
 * @property {PageScreen} screen
 * @property {Stage} stage
 * @property {Session} session
 * @property {Backend} backend
 */

/** @param {Parts} parts */
export function mountImport({ screen, stage, session, backend }) {
  const pasted = field("import-text");
  let reading = new AbortController();
  /** @type {Phrase | null} */
  let complaint = null;

  /** @param {Phrase | null} phrase */
  function complain(phrase) {
    complaint = phrase;
    screen.redraw();
  }

  /** @param {string | Blob} source */
  async function importFrom(source) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    const id = session.intended?.id;
    complain(null);
    try {
      const record = await readGame(source, backend, { signal });
      const game = await gameOf(record, backend);
      // A slow import must not replace a game that the player has started since.
      if (signal.aborted || session.intended?.id !== id) return;
      await session.open(game);
      pasted.value = "";
      stage.open(game.finished ? "moves" : null);
    } catch (error) {
      if (signal.aborted) return;
      complain(explain(error));
      screen.speak(explain(error));
      queueMicrotask(() => byId("import-error").scrollIntoView({ block: "nearest" }));
    }
  }
  onClick("import-open", () => importFrom(pasted.value));
  onFile("import", importFrom);
  pasted.addEventListener("input", () => complain(null));
  stage.subscribe(() => complain(null));
  session.subscribe(({ type }) => type === "open" && complain(null));
  screen.onDraw(({ t }) => showText("import-error", complaint?.(t)));
}

/**
 * Opens the game in the address, if there is one. The game before it is kept.
 * @param {Parts} parts
 * @param {string} hash
 */
export async function openLink(parts, hash = location.hash) {
  const { screen, stage, session, backend } = parts;
  try {
    const record = readLink(hash);
    if (!record) return;
    await session.open(await gameOf(record, backend));
    stage.showGame();
  } catch (error) {
    if (!(error instanceof RecordError)) {
      const run = () => openLink(parts, hash);
      screen.notify(explain(error), { label: (t) => t("action.retry"), run });
      return;
    }
    screen.notify(explain(error));
  }
  // Or else a reload would open it again, over the moves made since.
  showAddress("");
}

/**
 * @param {unknown} error
 * @returns {Phrase}
 */
function explain(error) {
  if (!(error instanceof RecordError)) return (t) => t("records.unread");
  const { code, line, word, number, reason } = error;
  const place = { line: line ?? "", word: word ?? "", number: number ?? "" };
  return (t) => sentences(t(`record.${code}`, place), reason && t(`refused.${reason}`));
}
