/** The plan's part of the Learn menu. */

import { html, nothing } from "lit-html";
import { FINISHES, MODEL_GAME } from "./course.js";
import { bestStars, starsText } from "./stars.js";

/** @import { Translate } from "../../../translator.js" */
/** @import { Finish, Part } from "./course.js" */

/**
 * @param {Set<string>} learnt
 * @param {boolean} isDue whether to point to the next part even before the first is done
 * @param {unknown} tick marks what is done
 * @param {Translate} t
 */
export function planMenu(learnt, isDue, tick, t) {
  const isDone = (/** @type {Part} */ { id }) => learnt.has(id) || bestStars(id, learnt) > 0;
  const parts = [MODEL_GAME, ...FINISHES];
  const suggested = (isDue || parts.some(isDone)) && parts.find((part) => !isDone(part));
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
      ${t("plan.model")} ${isDone(MODEL_GAME) ? tick : nothing}
    </a>
    <h3>${t("plan.finishes")}</h3>
    <ol id="finishes">${FINISHES.map(tile)}</ol>
  </section>`;
}
