// Undoes what editors and word processors do to text.

import { RecordError } from "./error.js";

export const MAX_RECORD_BYTES = 256 * 1024;
export const DASHES = "\\-\u2010-\u2015\u2212";

/**
 * Reads UTF-8, UTF-16 or Windows-1252.
 * @param {ArrayBuffer | Uint8Array} data
 */
export function decodeRecord(data) {
  if (data.byteLength > MAX_RECORD_BYTES) throw new RecordError("too-large");
  const bytes = new Uint8Array(data);
  /** @type {(...mark: number[]) => boolean} */
  const startsWith = (...mark) => mark.every((byte, index) => bytes[index] === byte);
  /** Notation is ASCII, so in UTF-16 most of its even bytes, or most of its odd ones, are zero. */
  const mostlyZero = (/** @type {number} */ parity) =>
    4 * bytes.filter((byte, index) => index % 2 === parity && !byte).length > bytes.length;

  if (startsWith(0xff, 0xfe) || mostlyZero(1)) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(0xfe, 0xff) || mostlyZero(0)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes.slice(startsWith(0xef, 0xbb) ? 3 : 0));
  }
}

/** @type {(text: string) => string} */
export const tidy = (text) =>
  text
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\r{0,2}\n|[\r\x85\u2028\u2029]/g, "\n")
    .replace(/(?:(?!\n)[\p{Cc}\p{Zs}])+/gu, " ");

/** @type {(text: string) => string} */
export const oneLine = (text) => tidy(text).replace(/\s+/g, " ").trim();

/** @type {(text: string) => string} Notation folds case as ASCII, in any language. */
export const fold = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** @type {(text: string) => string} */
export const asKeyword = (text) => fold(text).replace(new RegExp(`[${DASHES}]`, "g"), "-");
