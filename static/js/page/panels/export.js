/** The game going out, as a record and as a link. */

import { dayOf } from "../../calendar.js";
import { namesOf, recordOf } from "../../record/game.js";
import { writeLink, writeRecord } from "../../record/index.js";
import { enable, field, onClick } from "../elements.js";
import { copy, download } from "../files.js";

/** @import { Backend } from "../../backend/types.js" */
/** @import { Emitter } from "../../emitter.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Backend} parts.backend
 * @param {Emitter} parts.language
 * @param {string} parts.rootUrl where a link leads, so that its reader gets their own language
 */
export function mountExport({ screen, stage, session, backend, language, rootUrl }) {
  const [textField, linkField] = [field("record-text"), field("record-link")];
  /** `text` is empty until the backend has played the record through. */
  let written = { source: "", text: "", link: "" };

  async function write() {
    const { game } = session;
    const t = screen.translator?.t;
    if (stage.panel !== "records" || !game || !t) return;
    const isDated = game.started !== null && game.origin !== "import" && !game.tags.Date;
    const date = isDated ? { Date: dayOf(Number(game.started)) } : null;
    const record = recordOf(game, { ...namesOf(game, t), ...date });
    const source = JSON.stringify(record);
    if (source === written.source) return;
    const writing = { source, text: "", link: rootUrl + writeLink(record) };
    written = writing;
    try {
      writing.text = await writeRecord(record, backend);
    } catch {
      writing.source = ""; // The next change of any kind tries again.
    }
    screen.redraw();
  }
  for (const part of [stage, session, language]) part.subscribe(write);

  /** @param {HTMLInputElement} source */
  async function copyFrom(source) {
    const copied = await copy(source);
    screen.notify((t) => (copied ? t("records.copied") : t("records.copy-yourself")));
  }
  onClick("record-copy", () => copyFrom(textField));
  onClick("link-copy", () => copyFrom(linkField));
  onClick("record-download", () => download(`foxgeese-${dayOf(Date.now())}.fgn`, written.text));

  screen.onDraw(() => {
    const { text, link } = written;
    if (textField.value !== text) textField.value = text;
    if (linkField.value !== link) linkField.value = link;
    for (const id of ["record-copy", "record-download"]) enable(id, text !== "");
    enable("link-copy", link !== "");
  });
}
