/** The review's graph: who stood better or, where the geese win, how near the trap was. */

import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { standingOf, wastedMoves } from "../../backend/review.js";
import { PAR } from "../../definitions.js";
import { SIDES } from "../../game/notation.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Study } from "./study.js" */

/** In hundredths of the graph's height. */
const [MARGIN, BAR_PER_MOVE, TALLEST_BAR] = [6, 9, 45];

/**
 * On a sheet of 100 by 100 that is stretched to fit. Up is good for the geese.
 * @param {Study} study
 * @param {ReviewedMove[]} moves
 * @param {Translate} t
 */
export function graph(study, moves, t) {
  const { subject, cursor, isOnMainLine } = study;
  const total = study.moves.length;
  const hasTraps = moves.some(({ trap_in }) => trap_in);
  // A fox that never stood better leaves its half to the distances.
  const lowest = hasTraps ? Math.min(-0.1, ...moves.map(standingOf)) : -1;
  const height = (/** @type {number} */ standing) =>
    MARGIN + ((100 - 2 * MARGIN) * (1 - standing)) / (1 - lowest);
  const level = height(0);
  const x = (/** @type {number} */ plies) => ((100 * plies) / total).toFixed(2);
  const y = (/** @type {ReviewedMove} */ move) => height(standingOf(move)).toFixed(2);
  const spot = (/** @type {ReviewedMove} */ move) => `${x(move.index + 1)} ${y(move)}`;
  const curve = moves.length > 0 ? `M0 ${y(moves[0])}L${moves.map(spot).join(" ")}` : "M0 50";
  const dots = moves.filter(({ mark }) => mark).map((move) => `M${spot(move)}h0.001`);
  // Each is a window on the same area, so that it can have its side's colour.
  const areas = [
    { side: "geese", top: 0, size: level },
    { side: "fox", top: level, size: 100 - level },
  ].map(
    ({ side, top, size }) => svg`<svg y=${top} height=${size} viewBox="0 ${top} 100 ${size}">
      <path class="area ${side}" d="${curve}V${level}H0z"/>
    </svg>`,
  );

  const isUsualStart = subject.rules === "classic" && !subject.position;
  const wasted = wastedMoves(moves, isUsualStart ? 2 * PAR - 1 : null);
  const wastedBy = (/** @type {string} */ side) =>
    moves.filter((move) => move.side === side && wasted[move.index] > 0).map(({ index }) => index);
  const bar = (/** @type {number} */ index) =>
    `M${x(index + 0.5)} 100v-${Math.min(BAR_PER_MOVE * wasted[index], TALLEST_BAR)}`;
  const bars = SIDES.map(
    (side) => svg`<path class="wasted ${side}" d=${wastedBy(side).map(bar).join("") || nothing}/>`,
  );
  const totals = SIDES.map((side) => {
    const count = wastedBy(side).reduce((sum, index) => sum + wasted[index], 0);
    return html` <span class=${side}>${t(`side.${side}`)}\u00a0${count}</span>`;
  });

  /** @param {MouseEvent & {currentTarget: Element}} event */
  function goTo({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    study.goTo(study.moves, Math.max(0, Math.round(((clientX - left) / width) * total)));
  }
  return html`<div class="chart" ${ref(reveal)}>
      <svg id="graph" viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
        aria-label=${t("review.graph")} @click=${goTo}>
        ${areas}${bars}
        <path class="level" d="M0 ${level}H100"/>
        <path class="curve" d=${curve}/>
        <path class="now" d=${isOnMainLine ? `M${x(cursor.ply)} 0V100` : nothing}/>
        <path class="turns" d=${dots.join("") || nothing}/>
      </svg>
      <small>${t(hasTraps ? "review.nearer-trap" : "review.geese-better")}</small>
      ${lowest < -0.3 ? html`<small>${t("review.fox-better")}</small>` : nothing}
    </div>
    ${wasted.some(Boolean) ? html`<p id="wasted">${t("review.wasted")}${totals}</p>` : nothing}`;
}

/** @param {Element} [chart] on a phone, the marks under it would otherwise arrive out of sight */
function reveal(chart) {
  requestAnimationFrame(() => chart?.closest(".panes")?.scrollIntoView({ block: "start" }));
}
