/** The review of a game: its progress, a graph of who stood better, and the turning points. */

import { html, svg, whenChanged } from "../../dom.js";
import { roundNumbers } from "../../game/notation.js";
import { moveName, sentences } from "../../game/words.js";
import { summaryOf } from "../../modes/study/review.js";
import { byId, onClick, showText } from "../elements.js";

/** @import { ReviewedMove } from "../../modes/study/review.js" */
/** @import { Study } from "../../modes/study/study.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/** @param {{screen: PageScreen, stage: Stage, study: Study}} parts */
export function mountReview({ screen, stage, study }) {
  const { review } = study;
  const graph = byId("graph");

  onClick("review-start", () => review.start(study.subject));
  onClick("review-cancel", () => review.cancel());
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    study.goTo(Math.max(0, Math.round(((clientX - left) / width) * study.subject.moves.length)));
  });

  const drawList = whenChanged(
    (/** @type {ReviewedMove[]} */ points, /** @type {Translator} */ { t }) => {
      byId("turning-points").replaceChildren(...points.map((point) => drawPoint(study, point, t)));
    },
  );
  screen.onDraw((translator) => {
    if (stage.mode !== study) return;
    const { t } = translator;
    const total = study.subject.moves.length;
    const report = review.reportOn(study.subject);
    const moves = report?.moves ?? [];
    const running = report?.phase === "running";
    const focused = document.activeElement?.closest("#review-start, #review-cancel");

    showText(
      "review-start",
      total > 0 && !running ? t(report ? "review.again" : "review.start") : null,
    );
    byId("review-running").hidden = !running;
    byId("review-chart").hidden = moves.length === 0;
    byId("review-progress").setAttribute("value", `${total && moves.length / total}`);
    showText("review-summary", report && summaryOf(report)(t));
    graph.replaceChildren(...drawGraph(moves, total, study.ply));
    drawList(
      moves.filter(({ changedResult }) => changedResult),
      translator,
    );
    if (focused?.closest("[hidden]")) {
      const next = running ? "review-cancel" : report ? "review-summary" : "review-start";
      byId(next).focus({ preventScroll: true });
    }
  });
}

/**
 * On a sheet of 100 by 100 that is stretched to fit. Up is good for the geese.
 * @param {ReviewedMove[]} moves
 * @param {number} total
 * @param {number} ply the position on show
 */
function drawGraph(moves, total, ply) {
  if (moves.length === 0) return [];
  const x = (/** @type {number} */ plies) => ((100 * plies) / total).toFixed(2);
  const y = (/** @type {ReviewedMove} */ { standing }) => (50 - 44 * standing).toFixed(2);
  const spot = (/** @type {ReviewedMove} */ move) => `${x(move.ply + 1)} ${y(move)}`;
  const curve = `M0 ${y(moves[0])}L${moves.map(spot).join(" ")}`;
  const turns = moves.filter(({ changedResult }) => changedResult);
  const dots = turns.map((move) => `M${spot(move)}h0.001`).join("");
  return [
    // Each half is a window on the same area, so that it can have its side's colour.
    ...["geese", "fox"].map((side, half) =>
      svg(
        "svg",
        { y: 50 * half, height: 50, viewBox: `0 ${50 * half} 100 50` },
        svg("path", { class: `area ${side}`, d: `${curve}V50H0z` }),
      ),
    ),
    svg("path", { class: "level", d: "M0 50H100" }),
    svg("path", { class: "curve", d: curve }),
    svg("path", { class: "now", d: `M${x(ply)} 0V100` }),
    svg("path", { class: "turns", d: dots }),
  ];
}

/**
 * @param {Study} study
 * @param {ReviewedMove} point
 * @param {Translate} t
 */
function drawPoint(study, { ply, side, played, best, exact }, t) {
  const round = roundNumbers(study.subject.positions)[ply];
  const fall = `${best.value}-to-${played.value}`;
  const change = t(`review.${fall}.${side}`);
  const show = html(
    "button",
    { class: "turning-point" },
    html("b", {}, `${round}${side === "fox" ? "…" : "."} ${moveName(played.move, t)}`),
    html("span", {}, sentences(change, !exact && t("review.estimate"))),
    html("span", {}, t("review.better", { move: moveName(best.move, t) })),
  );
  const tryBetter = () => {
    study.goTo(ply);
    study.try(best.move);
  };
  return html(
    "li",
    {},
    onClick(show, () => study.goTo(ply)),
    onClick(html("button", {}, t("review.try")), tryBetter),
  );
}
