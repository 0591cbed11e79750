/** Draws the review: its progress, a graph of who stood better, and the marked moves. */

import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { standingOf } from "../../backend/review.js";
import { moveName, sentences } from "../../game/words.js";
import { button } from "../../ui/controls.js";
import { markName, whyText } from "./review.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Review } from "./review.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {Study} study
 * @param {Review} review
 * @param {Translate} t
 */
export function reviewView(study, review, t) {
  const { phase, summary } = review;
  const { ownMarks } = study;
  const isRunning = phase === "running";
  const start = phase === "done" ? t("review.again") : t("review.start");
  const practise = { label: t("practice.start"), run: () => study.practise(0) };
  // The player's own come first.
  const marks = repeat(
    new Set([...ownMarks, ...review.marks]),
    ({ index }) => index,
    (mark) => markRow(study, mark, t),
  );
  return html`${phase === "none" ? nothing : graph(study, review.moves, t)}
    <p id="review-summary" data-review=${phase}>${summary(t)}</p>
    <ol id="marks">${marks}</ol>
    <div class="buttons">
      ${
        phase === "done" && ownMarks.length > 0
          ? button({ id: "practise", kind: "primary", ...practise })
          : nothing
      }
      ${button({
        id: "review-control",
        label: isRunning ? t("action.cancel") : start,
        run: () => (isRunning ? review.cancel() : review.start()),
      })}
    </div>`;
}

/**
 * On a sheet of 100 by 100 that is stretched to fit. Up is good for the geese.
 * @param {Study} study
 * @param {ReviewedMove[]} moves
 * @param {Translate} t
 */
function graph(study, moves, t) {
  const total = study.moves.length;
  const x = (/** @type {number} */ plies) => ((100 * plies) / total).toFixed(2);
  const y = (/** @type {ReviewedMove} */ move) => (50 - 44 * standingOf(move)).toFixed(2);
  const spot = (/** @type {ReviewedMove} */ move) => `${x(move.index + 1)} ${y(move)}`;
  const curve = moves.length > 0 ? `M0 ${y(moves[0])}L${moves.map(spot).join(" ")}` : "M0 50";
  const dots = moves.filter(({ mark }) => mark).map((move) => `M${spot(move)}h0.001`);
  // Each half is a window on the same area, so that it can have its side's colour.
  const halves = ["geese", "fox"].map(
    (side, half) => svg`<svg y=${50 * half} height="50" viewBox="0 ${50 * half} 100 50">
      <path class="area ${side}" d="${curve}V50H0z"/>
    </svg>`,
  );
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function goTo({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    study.goTo(study.moves, Math.max(0, Math.round(((clientX - left) / width) * total)));
  }
  return html`<div class="chart" ${ref(reveal)}>
    <svg id="graph" viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
      aria-label=${t("review.graph")} @click=${goTo}>
      ${halves}
      <path class="level" d="M0 50H100"/>
      <path class="curve" d=${curve}/>
      <path class="now" d=${study.isOnMainLine ? `M${x(study.cursor.ply)} 0V100` : nothing}/>
      <path class="turns" d=${dots.join("") || nothing}/>
    </svg>
    <small>${t("review.geese-better")}</small>
    <small>${t("review.fox-better")}</small>
  </div>`;
}

/** @param {Element} [chart] on a phone, the marks under it would otherwise arrive out of sight */
function reveal(chart) {
  requestAnimationFrame(() => chart?.closest(".panes")?.scrollIntoView({ block: "start" }));
}

/**
 * @param {Study} study
 * @param {ReviewedMove} mark
 * @param {Translate} t
 */
function markRow(study, mark, t) {
  const { side, best, exact, index } = mark;
  const label = t("review.try", { move: moveName(best ?? "", t) });
  return html`<li>
    <button type="button" class="mark ${mark.mark}" aria-current=${study.lesson?.mark.index === index}
      @click=${() => study.showMark(mark)}>
      <b>${markName(mark, t)}</b>
      <span>${whyText(mark, t)}</span>
      <small>${sentences(t(`side.${side}`), !exact && t("review.estimate"))}</small>
    </button>
    ${button({ label, run: () => study.tryBest(mark) })}
  </li>`;
}
