/** Rule sets to choose by picture. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { CARDS } from "../game/cards.js";
import { readRules } from "../game/rules.js";
import { winnerText } from "../game/solved.js";
import { startBoard } from "./smallBoard.js";

/** @import { Options } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */

/**
 * @param {string} chosen a rule set, which need not be a card's
 * @param {(options: Options) => unknown} onChange
 * @param {Translate} t
 */
export function ruleCards(chosen, onChange, t) {
  const cards = CARDS.map(([name, rules]) => {
    const options = readRules(rules);
    return html`<label>
      <input type="radio" name="card" value=${name} .checked=${live(rules === chosen)}
        @click=${() => onChange(options)}>
      ${startBoard(options)}
      <span>
        <strong>${t(`card.${name}`)}</strong>
        <span>${t(`card.about.${name}`)}</span>
        <small>${winnerText(rules, t)}</small>
      </span>
    </label>`;
  });
  return html`<fieldset class="choice cards">
    <legend>${t("guide.link")}</legend>
    <div>${cards}</div>
  </fieldset>`;
}
