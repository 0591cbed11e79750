/** The review of a game: its progress, a graph of who stood better, and the marked moves. */

import { standingOf } from "../../backend/review.js";
import { html, svg, whenChanged } from "../../dom.js";
import { dotted, moveName, sentences } from "../../game/words.js";
import { Practice } from "../../modes/study/practice.js";
import { summaryOf, whyText } from "../../modes/study/review.js";
import { byId, onClick, showText } from "../elements.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { SwitchingBackend } from "../../backend/types.js" */
/** @import { Study } from "../../modes/study/study.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/** @param {{screen: PageScreen, stage: Stage, study: Study, backend: SwitchingBackend}} parts */
export function mountReview({ screen, stage, study, backend }) {
  const { review } = study;
  const graph = byId("graph");
  const ownMarks = () =>
    review.marksOn(study.subject).filter(({ side }) => study.subject.learners.includes(side));

  onClick("review-start", () => review.start(study.subject));
  onClick("review-cancel", () => review.cancel());
  onClick("practise", () => {
    const onDone = () => stage.open("analysis");
    const parts = { backend, screen, subject: study.subject, marks: ownMarks(), onDone };
    stage.open(null, async () => new Practice(parts));
  });
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    study.goToPly(Math.max(0, Math.round(((clientX - left) / width) * study.subject.moves.length)));
  });

  const drawList = whenChanged(
    (/** @type {ReviewedMove[]} */ marks, /** @type {Translator} */ { t }) => {
      byId("marks").replaceChildren(...marks.map((mark) => drawMark(study, mark, t)));
    },
  );
  let wasRunning = false;
  /** @param {boolean} running on a phone, the marks would otherwise arrive out of sight */
  function reveal(running) {
    if (wasRunning && !running)
      byId("marks").firstElementChild?.scrollIntoView({ block: "nearest" });
    wasRunning = running;
  }
  screen.onDraw((translator) => {
    if (stage.mode !== study) return;
    const { t } = translator;
    const total = study.subject.moves.length;
    const report = review.reportOn(study.subject);
    const moves = report?.moves ?? [];
    const running = report?.phase === "running";
    const focused = document.activeElement?.closest("#review-start, #review-cancel");

    const start = report ? t("review.again") : t("review.start");
    showText("review-start", total > 0 && !running ? start : null);
    byId("practise").hidden = report?.phase !== "done" || ownMarks().length === 0;
    byId("review-buttons").hidden = total === 0 || running;
    byId("review-running").hidden = !running;
    byId("review-chart").hidden = moves.length === 0;
    byId("review-progress").setAttribute("value", `${total && moves.length / total}`);
    showText("review-summary", report && summaryOf(report)(t));
    graph.replaceChildren(...drawGraph(moves, total, study.tree.ply));
    // The player's own come first.
    drawList([...new Set([...ownMarks(), ...review.marksOn(study.subject)])], translator);
    reveal(running);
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
  const y = (/** @type {ReviewedMove} */ move) => (50 - 44 * standingOf(move)).toFixed(2);
  const spot = (/** @type {ReviewedMove} */ move) => `${x(move.index + 1)} ${y(move)}`;
  const curve = `M0 ${y(moves[0])}L${moves.map(spot).join(" ")}`;
  const dots = moves.filter(({ mark }) => mark).map((move) => `M${spot(move)}h0.001`);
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
    svg("path", { class: "turns", d: dots.join("") }),
  ];
}

/**
 * @param {Study} study
 * @param {ReviewedMove} reviewed
 * @param {Translate} t
 */
function drawMark(study, reviewed, t) {
  const { index, number, side, move, mark, best, exact } = reviewed;
  if (!mark || !best) return "";
  const name = `${number}${side === "fox" ? "…" : "."} ${moveName(move, t)}`;
  const show = html(
    "button",
    { class: `mark ${mark}` },
    html("b", {}, dotted(name, t(`mark.${mark}`))),
    html("span", {}, whyText(reviewed, t)),
    html("small", {}, sentences(t(`side.${side}`), !exact && t("review.estimate"))),
  );
  const tryBest = () => {
    study.goToPly(index);
    study.try([best]);
  };
  return html(
    "li",
    {},
    onClick(show, () => study.showMark(reviewed)),
    onClick(html("button", {}, t("review.try", { move: moveName(best, t) })), tryBest),
  );
}
