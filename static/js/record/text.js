// Undoes what editors and word processors do to text.

import { RecordError } from "./error.js";

export const MAX_RECORD_BYTES = 256 * 1024;
export const DASHES = "\\-\u2010-\u2015\u2212";

export const loadDecoder = () => import("./encoding.js");

/**
 * Reads UTF-8, UTF-16 or Windows-1252.
 * @param {ArrayBuffer | Uint8Array} data
 */
export async function decodeRecord(data) {
  if (data.byteLength > MAX_RECORD_BYTES) throw new RecordError("too-large");
  const { decode } = await loadDecoder();
  return decode(new Uint8Array(data));
}

/** @type {(text: string) => string} */
export const tidy = (text) =>
  text
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\r{0,2}\n|[\r\x85\u2028\u2029]/g, "\n")
    .replace(/(?:(?!\n)[\p{Cc}\p{Zs}])+/gu, " ");

/** @type {(text: string) => string} */
export const oneLine = (text) => tidy(text).replace(/\s+/g, " ").trim();

/** @type {(comment: string) => string} */
export const withoutBraces = (comment) => comment.replaceAll("{", "(").replaceAll("}", ")");

/** @type {(text: string) => string} Notation folds case as ASCII, in any language. */
export const fold = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** @type {(text: string) => string} */
export const asKeyword = (text) => fold(text).replace(new RegExp(`[${DASHES}]`, "g"), "-");
