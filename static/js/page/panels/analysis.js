/** The study mode's panel: the line being tried, and the value of every legal move. */

import { html, whenChanged } from "../../dom.js";
import { moveName, reasonText, sentences } from "../../game/words.js";
import { Study } from "../../modes/study/study.js";
import { all, byId, onClick, showText } from "../elements.js";
import { mountReview } from "./review.js";

/** @import { Backend, MoveAnalysis, State } from "../../backend/types.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { Subject } from "../../modes/study/study.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

const SIGNS = { win: "+", draw: "=", loss: "−" };
const SET_UP = "set-up";

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Backend} parts.backend
 * @param {(moves: string[]) => unknown} parts.onPlayFrom a line tried in the game
 * @param {(start: State, moves: string[]) => unknown} parts.onPlaySetUp
 */
export function mountAnalysis({ screen, stage, session, backend, onPlayFrom, onPlaySetUp }) {
  /** @returns {Subject} */
  function gameSubject() {
    const { game, positions } = session;
    const { id = "", moves = [], comments = {}, finished = false } = game ?? {};
    const confirmed = moves.slice(0, positions.length - 1);
    const start = session.stateAt(0);
    return { id, start, moves: confirmed, positions, comments, finished, playFrom: onPlayFrom };
  }
  const study = new Study(backend, screen, gameSubject());
  session.subscribe(() => study.subject.id !== SET_UP && study.follow(gameSubject()));
  mountReview({ screen, stage, study });
  onClick("analysis-retry", () => study.retry());

  const drawVerdicts = whenChanged(
    (
      /** @type {MoveAnalysis[]} */ verdicts,
      /** @type {string | undefined} */ played,
      /** @type {string[]} */ tried,
      /** @type {Translator} */ { t },
    ) => {
      const rows = verdicts.map((verdict) => {
        const { move } = verdict;
        const known =
          move === played ? t("analysis.played") : tried.includes(move) && t("analysis.tried");
        const button = onClick(drawVerdict(verdict, known || "", t), () => study.try(move));
        return html("li", {}, button);
      });
      byId("verdicts").replaceChildren(...rows);
    },
  );
  const drawTried = whenChanged((/** @type {string[]} */ names) => {
    const buttons = names.map((name, index) =>
      onClick(html("button", {}, name), () => study.goTo(study.tried[index])),
    );
    byId("tried-moves").replaceChildren(...buttons);
  });
  onClick("tried-leave", () => study.goTo(study.ply));

  screen.onDraw((translator) => {
    if (stage.mode !== study) return;
    const { t } = translator;
    const { tried, cursor } = study;
    showText("analysis-summary", summary(study, t));
    byId("analysis-retry").hidden = !study.failed;
    drawVerdicts(study.verdicts ?? [], study.played, [...cursor.children.keys()], translator);
    byId("tried").hidden = tried.length === 0;
    drawTried(tried.map(({ move }) => moveName(move, t)));
    for (const [index, button] of all("#tried-moves button").entries()) {
      button.setAttribute("aria-current", `${tried[index] === cursor}`);
    }
  });

  return {
    ofGame() {
      study.follow(gameSubject());
      return study;
    },
    /** @param {State} start */
    ofPosition(start) {
      const playFrom = (/** @type {string[]} */ moves) => onPlaySetUp(start, moves);
      const line = { moves: [], positions: [start.position], comments: {} };
      study.follow({ id: SET_UP, start, ...line, finished: false, playFrom });
      return study;
    },
  };
}

/**
 * @param {Study} study
 * @param {Translate} t
 */
function summary({ state, verdicts, failed }, t) {
  if (state.outcome) return t("analysis.over");
  if (failed) return t("analysis.failed");
  if (!verdicts) return t("analysis.asking");
  const certainty = verdicts.every(({ exact }) => exact) ? "exact" : "estimate";
  return sentences(t(`analysis.for.${state.turn}`), t(`analysis.${certainty}`));
}

/**
 * @param {MoveAnalysis} verdict
 * @param {string} known says that the move has been played or tried
 * @param {Translate} t
 */
function drawVerdict(verdict, known, t) {
  const { move, value, exact } = verdict;
  const certainty = exact ? "exact" : "estimate";
  return html(
    "button",
    { "data-move": move, "data-value": value, class: certainty },
    html("i", { "aria-hidden": "true" }, SIGNS[value]),
    html("b", {}, moveName(move, t)),
    html("span", {}, t(`value.${certainty}.${value}`)),
    html("small", {}, sentences(known, reasonText(verdict, t))),
  );
}
