import { html } from "lit-html";
import { answers, iconButton } from "./controls.js";
import { figure } from "./icons.js";

/** @import { Outcome } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Action } from "../types.js" */

/**
 * The end of a game. It stands in place of the status line.
 * @param {object} card
 * @param {Outcome} card.outcome
 * @param {string} card.title
 * @param {string} card.reason
 * @param {boolean} card.isHappy whether somebody at this board has won
 * @param {string} [card.remark] what the game counts for, and the like
 * @param {Action[]} card.actions the likeliest next step first
 * @param {string} [card.topic] what those are about, where their labels do not tell
 * @param {() => unknown} [card.share]
 * @param {Translate} t
 */
export function resultCard(card, t) {
  const { outcome, title, reason, isHappy, remark, actions, topic, share } = card;
  const { winner } = outcome;
  return html`<section id="result" class="result ${isHappy ? "happy" : ""}" aria-labelledby="status">
    <div class="winners">${winner ? figure(winner) : [figure("geese"), figure("fox")]}</div>
    <div>
      <h3 id="status">${title}</h3>
      <p id="note">${reason}</p>
      ${remark && html`<p id="standing" class="aside">${remark}</p>`}
    </div>
    ${share && iconButton({ id: "result-share", icon: "share", label: t("action.share"), run: share })}
    ${answers(actions, t, topic)}
  </section>`;
}
