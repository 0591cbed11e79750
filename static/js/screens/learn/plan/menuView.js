/** The plan's part of the Learn menu. */

import { html, nothing } from "lit-html";
import { FINISHES, MODEL_GAME } from "./course.js";
import { bestStars, starsText } from "./stars.js";

/** @import { Translate } from "../../../translator.js" */
/** @import { Finish, Part } from "./course.js" */

const PARTS = [MODEL_GAME, ...FINISHES];

/** @type {(part: Part, learnt: Set<string>) => boolean} */
const isDone = ({ id }, learnt) => learnt.has(id) || bestStars(id, learnt) > 0;

/** @type {(learnt: Set<string>) => boolean} */
export const hasBegunPlan = (learnt) => PARTS.some((part) => isDone(part, learnt));

/**
 * @param {Set<string>} learnt
 * @param {boolean} isDue whether to point to the next part
 * @param {unknown} tick marks what is done
 * @param {Translate} t
 */
export function planMenu(learnt, isDue, tick, t) {
  const suggested = isDue && PARTS.find((part) => !isDone(part, learnt));
  const classOf = (/** @type {Part} */ part) => (part === suggested ? "suggested" : "");
  /** @param {Finish} finish */
  function tile(finish) {
    const stars = bestStars(finish.id, learnt);
    const label = `${t("plan.finish", { count: finish.par })}, ${t("plan.stars", { count: stars })}`;
    return html`<li><a href=${finish.address} class=${classOf(finish)} aria-label=${label}>
      ${finish.par} <span class="stars">${starsText(stars)}</span>
    </a></li>`;
  }
  return html`<section id="plan">
    <h2>${t("plan.title")} <small>${t("plan.aim")}</small></h2>
    <a href=${MODEL_GAME.address} class=${classOf(MODEL_GAME)}>
      ${t("plan.model")} ${isDone(MODEL_GAME, learnt) ? tick : nothing}
    </a>
    <h3>${t("plan.finishes")}</h3>
    <ol id="finishes">${FINISHES.map(tile)}</ol>
  </section>`;
}
