/** Games going out and coming in, as records and as links. */

import { ApiError } from "../backend/index.js";
import { whenChanged } from "../dom.js";
import { createGame, HUMAN } from "../game/game.js";
import {
  decodeRecord,
  MAX_RECORD_BYTES,
  RecordError,
  readLink,
  readRecord,
  writeLink,
  writeRecord,
} from "../record/index.js";
import { byId, enable, field, onClick, showText } from "./elements.js";
import { copy, download, onFile, today } from "./files.js";
import { replaceGame } from "./recent.js";

/** @import { Side } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { GameRecord } from "../record/index.js" */
/** @import { App } from "./app.js" */
/** @import { Phrase } from "./notices.js" */

/** @param {App} app */
export function mountRecords(app) {
  mountExport(app);
  mountImport(app);
  window.addEventListener("hashchange", () => openLink(app));
}

/** @param {App} app */
function mountExport(app) {
  const [text, link] = [field("record-text"), field("record-link")];
  let writing = new AbortController();

  const write = whenChanged(async (/** @type {GameRecord | null} */ record) => {
    writing.abort();
    writing = new AbortController();
    const { signal } = writing;
    text.value = "";
    if (!record) return;
    const written = await writeRecord(record, app.backend).catch(() => "");
    if (signal.aborted) return;
    text.value = written;
    app.render();
  });

  /** @param {HTMLInputElement} source */
  async function copyFrom(source) {
    const copied = await copy(source);
    app.notices.show((t) => (copied ? t("records.copied") : t("records.copy-yourself")));
  }
  onClick("record-copy", () => copyFrom(text));
  onClick("link-copy", () => copyFrom(link));
  onClick("record-download", () => download(`foxgeese-${today()}.fgn`, text.value));

  app.onRender(() => {
    const { game, line, phase } = app.session;
    const record =
      app.tool === "records" && line && phase !== "failed" ? recordOf(game, app.t) : null;
    write(record);
    // The root, so that whoever follows the link gets their own language.
    const address = record ? app.rootUrl + writeLink(record) : "";
    if (link.value !== address) link.value = address;
    for (const id of ["record-copy", "record-download"]) enable(id, text.value !== "");
    enable("link-copy", address !== "");
  });
}

/** @param {App} app */
function mountImport(app) {
  const pasted = field("import-text");
  let reading = new AbortController();
  /** @type {Phrase | null} */
  let complaint = null;

  /** @param {() => Promise<string>} getText */
  async function importFrom(getText) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    const { id } = app.session.intended;
    complaint = null;
    try {
      const text = await getText();
      const fragment = /^\s*\S*(#game=\S*)\s*$/.exec(text.slice(0, MAX_RECORD_BYTES + 1))?.[1];
      const record =
        (fragment && readLink(fragment)) || (await readRecord(text, app.backend, { signal }));
      // A slow import must not replace a game that the player has started since.
      if (signal.aborted || app.session.intended.id !== id) return;
      await openRecord(app, record);
      pasted.value = "";
      app.openTool("moves");
    } catch (error) {
      if (signal.aborted) return;
      complaint = explain(error);
      app.speak(complaint(app.t));
      app.render();
      byId("import-error").scrollIntoView({ block: "nearest" });
    }
  }
  onClick("import-open", () => importFrom(async () => pasted.value));
  onFile("import", (file) =>
    importFrom(async () => {
      if (file.size > MAX_RECORD_BYTES) throw new RecordError("too-large");
      return decodeRecord(new Uint8Array(await file.arrayBuffer()));
    }),
  );
  app.onRender(() => showText("import-error", complaint?.(app.t)));
}

/**
 * Opens the game in the address, if there is one. The game before it is kept.
 * @param {App} app
 * @returns {Promise<boolean>} whether there was a good one
 */
export async function openLink(app) {
  const { hash, pathname, search } = location;
  try {
    const record = readLink(hash);
    if (!record) return false;
    await openRecord(app, record);
    return true;
  } catch (error) {
    app.notices.show(explain(error));
    return false;
  } finally {
    // Or else a reload would open it again, over the moves made since.
    if (hash.includes("game=")) history.replaceState(null, "", pathname + search);
  }
}

/**
 * Opens a record with both sides in the player's hands, so that nothing moves by itself.
 * @param {App} app
 * @param {GameRecord} record
 */
function openRecord(app, { result, termination, ...played }) {
  /** @type {Side | null} */
  const winner = result === "geese" || result === "fox" ? result : null;
  const reason = winner ? "resignation" : "agreement";
  const ending = termination === reason ? { winner, reason } : null;
  const game = createGame({ ...played, ending, opponent: HUMAN, side: app.settings.side });
  return replaceGame(app, () => app.session.open(game));
}

/**
 * @param {Game} game
 * @param {App["t"]} t
 * @returns {GameRecord}
 */
function recordOf({ rules, position, moves, side, opponent, ending, tags: given, comments }, t) {
  const name = (/** @type {Side} */ whose) =>
    whose === side
      ? t("records.player")
      : t("records.computer", { level: t(`opponent.${opponent}`) });
  const tags = opponent === HUMAN ? given : { Geese: name("geese"), Fox: name("fox"), ...given };
  const result = ending ? (ending.winner ?? "draw") : "*";
  return { rules, position, moves, tags, comments, result, termination: ending?.reason ?? null };
}

/**
 * @param {unknown} error
 * @returns {Phrase}
 */
function explain(error) {
  if (!(error instanceof RecordError)) {
    // A link's moves are first checked when it is opened.
    return (t) => (error instanceof ApiError ? t("record.bad-link") : t("records.unread"));
  }
  const { code, line, word, number, reason } = error;
  const place = { line: line ?? "", word: word ?? "", number: number ?? "" };
  return (t) => [t(`record.${code}`, place), reason && t(`refused.${reason}`)].join(" ").trim();
}
