/** The review of a game: its progress, a graph of who stood better, and the turning points. */

import { html, svg, whenChanged } from "../dom.js";
import { roundNumbers, stepOf } from "../game/notation.js";
import { review } from "../game/review.js";
import { moveName } from "./adviser.js";
import { byId, onClick, showText } from "./elements.js";
import { playFrom } from "./recent.js";

/** @import { Judgement } from "../game/review.js" */
/** @import { App } from "./app.js" */

const POSITION_MS = 100;

/** @param {App} app */
export function mountReview(app) {
  const { session, t } = app;
  const graph = byId("graph");
  /** @type {Judgement[]} */
  let judged = [];
  /** @type {"idle" | "running" | "done" | "failed"} */
  let phase = "idle";
  let run = new AbortController();
  const turningPoints = () => judged.filter(({ changedResult }) => changedResult);

  function cancel() {
    run.abort();
    judged = [];
    phase = "idle";
  }
  const follow = whenChanged((/** @type {string} */ _id, /** @type {string[]} */ _moves) =>
    cancel(),
  );
  session.subscribe(() => follow(session.game.id, session.game.moves));

  onClick("review-start", async () => {
    cancel();
    run = new AbortController();
    const { signal } = run;
    const game = { ...session.game, positions: session.line?.positions ?? [] };
    const timeMs = Math.min(POSITION_MS, app.info?.limits.time_ms ?? POSITION_MS);
    phase = "running";
    app.render();
    try {
      for await (const judgement of review(app.backend, game, { timeMs, signal })) {
        judged.push(judgement);
        app.render();
      }
      phase = "done";
    } catch {
      if (signal.aborted) return;
      phase = "failed";
    }
    app.speak(summary() ?? "");
    app.render();
  });
  onClick("review-cancel", () => {
    cancel();
    app.render();
  });
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    session.goTo(Math.round(((clientX - left) / width) * session.game.moves.length));
  });

  function summary() {
    const count = turningPoints().length;
    if (phase === "running")
      return t("review.progress", { done: judged.length, of: session.game.moves.length });
    if (phase === "failed") return t("analysis.failed");
    if (phase === "done") return count ? t("review.found", { count }) : t("review.clean");
    return null;
  }

  const drawList = whenChanged((/** @type {Judgement[]} */ points, /** @type {string} */ _lang) => {
    byId("turning-points").replaceChildren(...points.map((point) => drawTurningPoint(app, point)));
  });
  app.onRender(() => {
    if (app.tool !== "analysis") return;
    const total = session.game.moves.length;
    const wasOnButton = document.activeElement?.closest("#review-start, #review-cancel");
    byId("review-start").hidden = total === 0 || phase === "running" || phase === "done";
    byId("review-running").hidden = phase !== "running";
    byId("review-chart").hidden = judged.length === 0;

    byId("review-progress").setAttribute("value", `${total && judged.length / total}`);
    showText("review-summary", summary());
    graph.replaceChildren(...drawGraph(judged, total, session.ply));
    drawList(turningPoints(), app.translator.lang);
    if (wasOnButton?.closest("[hidden]")) {
      const next = { running: "review-cancel", done: "review-summary" };
      byId(phase === "running" || phase === "done" ? next[phase] : "review-start").focus({
        preventScroll: true,
      });
    }
  });
  app.decorateBoard((view) => {
    const here = app.tool === "analysis" && turningPoints().find(({ ply }) => ply === session.ply);
    const better = here && stepOf(here.best.move);
    return better ? { ...view, arrows: [better], verdicts: [] } : view;
  });
}

/**
 * On a sheet of 100 by 100 that is stretched to fit. Up is good for the geese.
 * @param {Judgement[]} judged
 * @param {number} total
 * @param {number} ply the position on show
 */
function drawGraph(judged, total, ply) {
  if (judged.length === 0) return [];
  const x = (/** @type {number} */ plies) => ((100 * plies) / total).toFixed(2);
  const y = (/** @type {Judgement} */ { standing }) => (50 - 44 * standing).toFixed(2);
  const spot = (/** @type {Judgement} */ judgement) => `${x(judgement.ply + 1)} ${y(judgement)}`;
  const curve = `M0 ${y(judged[0])}L${judged.map(spot).join(" ")}`;
  const turns = judged.filter(({ changedResult }) => changedResult);
  const dots = turns.map((judgement) => `M${spot(judgement)}h0.001`).join("");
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
 * @param {App} app
 * @param {Judgement} judgement
 */
function drawTurningPoint(app, { ply, side, played, best, exact }) {
  const { t, session } = app;
  const round = roundNumbers(session.line?.positions ?? [])[ply];
  const fall = `${best.value}-to-${played.value}`;
  const change = t(`review.${fall}.${side}`);
  const show = html(
    "button",
    { class: "turning-point" },
    html("b", {}, `${round}${side === "fox" ? "…" : "."} ${moveName(played.move, t)}`),
    html("span", {}, exact ? change : `${change} ${t("review.estimate")}`),
    html("span", {}, t("review.better", { move: moveName(best.move, t) })),
  );
  return html(
    "li",
    {},
    onClick(show, () => session.goTo(ply)),
    onClick(html("button", {}, t("action.from-here")), () => playFrom(app, ply)),
  );
}
