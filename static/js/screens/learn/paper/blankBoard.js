/** `#board`: a board to print and play on with counters, and the classic rules. */

import { html } from "lit-html";
import { PRESETS } from "../../../definitions.js";
import { capturesNeeded } from "../../../game/rules.js";
import { sentences } from "../../../game/words.js";
import { button } from "../../../ui/controls.js";
import { diagram } from "./diagram.js";

/** @import { Screen } from "../../../shell/types.js" */
/** @import { Translator } from "../../../translator.js" */

const EMPTY = "3/3/7/7/7/3/3";
const PARAGRAPHS = /** @type {const} */ ([
  ["centre", "geese-first", "lines"],
  ["goose", "fox"],
  ["jump", "one-jump", "optional"],
  ["geese-win", "fox-wins", "draw"],
]);

/** @implements {Screen} */
export class BlankBoardScreen {
  /** @type {Screen["title"]} */
  title = (t) => t("paper.board");
  rules = "classic";

  /** @param {Translator} translator */
  view({ t }) {
    const { geese, quiet_limit: limit } = PRESETS.classic;
    const numbers = { geese, limit, count: capturesNeeded(PRESETS.classic) };
    const rules = PARAGRAPHS.map((keys) =>
      sentences(...keys.map((key) => t(`guide.rules.${key}`, numbers))),
    );
    return html`<div id="blank-board" class="page-screen paper">
      <div class="buttons screen-only">
        ${button({ id: "print", icon: "print", kind: "primary", label: t("action.print"), run: print })}
      </div>
      ${diagram(EMPTY)}
      <section>
        <h2>${t("guide.rules.title")}</h2>
        ${[t("paper.counters", numbers), ...rules].map((text) => html`<p>${text}</p>`)}
      </section>
    </div>`;
  }
}
