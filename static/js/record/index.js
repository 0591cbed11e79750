// Games as `.fgn` records and as links.
//
//   await readGame(fileOrText, backend)   a chosen file or pasted text, with a record or a link
//   readLink(location.hash)               the game in an address, or null if it names none
//   await writeRecord(record, backend)    a record's text
//   writeLink(record)                     a fragment, "#game=…"
//
// Input that is damaged, cut short or ambiguous throws a RecordError, which game.js puts into words.

import { MAX_INPUT_BYTES } from "../definitions.js";
import { RecordError } from "./error.js";
import { findLink, readLink, writeLink } from "./link.js";
import { readRecord } from "./reader.js";
import { decode } from "./text.js";

export { writeRecord } from "./writer.js";
export { RecordError, readLink, writeLink };

/** @typedef {import("./types.js").GameRecord} GameRecord */

/**
 * @param {Blob | string} source
 * @param {import("../backend/types.js").Backend} backend
 * @param {import("../backend/types.js").CallOptions} [options]
 * @returns {Promise<GameRecord>}
 */
export async function readGame(source, backend, options) {
  if (new Blob([source]).size > MAX_INPUT_BYTES) throw new RecordError("too-large");
  const text = typeof source === "string" ? source : await decode(source);
  const link = findLink(text);
  return (link && readLink(link)) || readRecord(text, backend, options);
}
