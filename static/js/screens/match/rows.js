/** The open matches, as rows for the top of the Games screen. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { addressOf } from "../../address.js";
import { roundsIn } from "../../game/line.js";
import { dotted, rulesName } from "../../game/words.js";
import { iconButton } from "../../ui/controls.js";
import { smallBoard } from "../../ui/smallBoard.js";
import { notificationSwitch } from "./alerts.js";
import { labelSheet } from "./sheets.js";
import { headline } from "./words.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { MatchController } from "./controller.js" */

export class MatchRows {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Translator} translator */
  view(translator) {
    const { t } = translator;
    const open = [...this.#app.matches.open].sort((a, b) => +b.needsPlayer - +a.needsPlayer);
    if (open.length === 0) return nothing;
    const rows = repeat(
      open,
      ({ id }) => id,
      (controller) => this.#row(controller, translator),
    );
    return html`<section id="matches">
      <h3>${t("friend.matches")}</h3>
      <ol class="rows">${rows}</ol>
      ${notificationSwitch(this.#app, t)}
    </section>`;
  }

  /** @type {(name: string, t: Translate) => ReturnType<typeof labelSheet> | null} */
  sheet(name, t) {
    return name === "label" ? labelSheet(this.#app, this.#app.router.route.input, t) : null;
  }

  /** @type {(controller: MatchController, translator: Translator) => unknown} */
  #row({ id, seat, shown, connection, needsPlayer }, { t, lang }) {
    if (!seat) return nothing;
    const day = new Intl.DateTimeFormat(lang, { dateStyle: "medium" }).format(seat.at);
    const away = connection === "lost" && t("friend.server-away");
    const side = t(`games.as.${seat.side}`);
    const length = shown && t("games.moves", { count: roundsIn(shown.moves) });
    const pieces = shown?.state.pieces;
    const rename = () => this.#app.router.openSheet("label", id);
    return html`<li class=${needsPlayer ? "due" : nothing}>
      <a href=${addressOf("match", id)}>
        ${smallBoard(pieces ? { foxes: [pieces.fox], geese: pieces.geese } : null)}
        <span>
          <b><bdi>${seat.label || t("opponent.friend")}</bdi> ${side}</b>
          <span>${shown && headline(shown, t)}</span>
          <small>${away || dotted(length, shown && rulesName(shown.rules, t), day)}</small>
        </span>
      </a>
      ${iconButton({ icon: "edit", label: t("friend.label"), run: rename })}
    </li>`;
  }
}
