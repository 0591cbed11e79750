/** Draws the review: its progress, a graph of who stood better, and the marked moves. */

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { moveName, sentences } from "../../game/words.js";
import { button } from "../../ui/controls.js";
import { graph } from "./graph.js";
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
