// Games as `.fgn` records and as links. Whether their moves are legal is the backend's to say.

export { RecordError } from "./error.js";
export { readLink, writeLink } from "./link.js";
export { readRecord } from "./reader.js";
export { decodeRecord, loadDecoder, MAX_RECORD_BYTES } from "./text.js";
export { writeRecord } from "./writer.js";

/** @typedef {import("./types.js").GameRecord} GameRecord */
