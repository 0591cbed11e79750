// Bytes to text. Of the small detectors, only this one knows UTF-16 without a byte-order mark.

/*! Includes encoding-japanese, copyright (c) 2012-present polygonplanet, under the MIT licence. */
import Encoding from "encoding-japanese";

/** @type {Record<string, string>} The detector's names, and TextDecoder's. */
const LABELS = { UTF16LE: "utf-16le", UTF16BE: "utf-16be", UTF8: "utf-8" };

/** @param {Uint8Array} bytes */
export function decode(bytes) {
  const found = Encoding.detect(bytes, ["UTF16LE", "UTF16BE", "UTF8"]);
  return new TextDecoder(found ? LABELS[found] : "windows-1252").decode(bytes);
}
