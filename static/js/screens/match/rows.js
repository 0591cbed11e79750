/** The open matches, as rows for the top of the Games screen. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { addressOf } from "../../address.js";
import { dotted, rulesName } from "../../game/words.js";
import { smallBoard } from "../../ui/smallBoard.js";
import { needsPlayer } from "./facts.js";
import { headline } from "./words.js";

/** @import { SeatTokens } from "../../storage/seats.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { MatchController } from "./controller.js" */
/** @import { Matches } from "./matches.js" */

/** @type {(controller: MatchController) => boolean} */
const isDue = ({ shown }) => !!shown && needsPlayer(shown);

export class MatchRows {
  #seats;
  #matches;

  /**
   * @param {Matches} matches
   * @param {SeatTokens} seats
   */
  constructor(matches, seats) {
    this.#seats = seats;
    this.#matches = matches;
  }

  /** @param {Translator} translator */
  view(translator) {
    const open = this.#matches.open.sort((a, b) => +isDue(b) - +isDue(a));
    if (open.length === 0) return nothing;
    const rows = repeat(
      open,
      ({ id }) => id,
      (controller) => this.#row(controller, translator),
    );
    return html`<h3>${translator.t("friend.matches")}</h3><ol id="matches" class="rows">${rows}</ol>`;
  }

  /** @type {(controller: MatchController, translator: Translator) => unknown} */
  #row(controller, { t, lang }) {
    const { id, shown, connection } = controller;
    const seat = this.#seats.get(id);
    const day = seat && new Intl.DateTimeFormat(lang, { dateStyle: "medium" }).format(seat.at);
    const away = connection === "lost" && t("friend.server-away");
    const length = shown && t("games.moves", { count: shown.moves.length });
    const pieces = shown?.state.pieces;
    return html`<li class=${isDue(controller) ? "due" : nothing}>
      <a href=${addressOf("match", id)}>
        ${smallBoard(pieces ? { foxes: [pieces.fox], geese: pieces.geese } : null)}
        <span>
          <b>${shown ? headline(shown, t) : t("friend.match")}</b>
          <span>${dotted(seat && t(`friend.side.${seat.side}`), length)}</span>
          <small>${away || dotted(shown && rulesName(shown.rules, t), day)}</small>
        </span>
      </a>
    </li>`;
  }
}
