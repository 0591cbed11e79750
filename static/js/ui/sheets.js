/** The contents of the sheets that a game and a match have in common. */

import { html } from "lit-html";
import { button } from "./controls.js";
import { moveList } from "./moveList.js";

/** @import { App, SheetContent } from "../shell/types.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Button } from "./controls.js" */
/** @import { Browsing } from "./moveList.js" */

/**
 * Makes a sheet's button close the sheet before it acts. A second tap meanwhile does nothing.
 * @param {App} app
 * @param {() => unknown} run
 */
export const afterClosing =
  ({ router }, run) =>
  async () => {
    if (await router.closeSheet()) run();
  };

/**
 * @param {App} app
 * @param {Translate} t
 */
export function flipButton(app, t) {
  const { settings } = app.storage;
  const run = afterClosing(app, () => settings.change({ flipped: !settings.values.flipped }));
  return button({ id: "flip", icon: "flip", label: t("moves.flip"), run });
}

/** @type {(app: App, t: Translate) => unknown} */
export const printButton = (app, t) =>
  button({ id: "print", icon: "print", label: t("action.print"), run: afterClosing(app, print) });

/**
 * The moves, and all that is too seldom needed for the row under the board.
 * @param {App} app
 * @param {Browsing} browsing
 * @param {Button[]} items
 * @param {Translate} t
 * @returns {SheetContent}
 */
export function moreSheet(app, browsing, items, t) {
  const goTo = (/** @type {number} */ ply) => afterClosing(app, () => browsing.goTo(ply))();
  const body = html`${moveList({ ...browsing, goTo }, t)}
    <div class="menu">
      ${flipButton(app, t)}
      ${items.map(button)}
      ${printButton(app, t)}
    </div>`;
  return { title: t("action.more"), body };
}

/**
 * Asks before something that cannot be taken back. Cancel comes first, for a second Enter.
 * @param {App} app
 * @param {{question: string, label: string, run: () => unknown}} answer
 * @param {Translate} t
 * @returns {SheetContent}
 */
export function confirmSheet(app, { question, label, run }, t) {
  const body = html`<div class="buttons">
    ${button({ id: "cancel", label: t("action.cancel"), run: () => app.router.closeSheet() })}
    ${button({ id: "confirm", kind: "accent", label, run: afterClosing(app, run) })}
  </div>`;
  return { title: question, body };
}
