/** The study mode's panel: the line being tried, who is ahead, and the best lines. */

import { html, whenChanged } from "../../dom.js";
import { SIDES } from "../../game/notation.js";
import { playersOf } from "../../game/score.js";
import { moveName } from "../../game/words.js";
import { Study } from "../../modes/study/study.js";
import { all, byId, onClick } from "../elements.js";
import { mountLines } from "./lines.js";
import { mountReview } from "./review.js";

/** @import { SwitchingBackend, State } from "../../backend/types.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { Subject } from "../../modes/study/study.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {SwitchingBackend} parts.backend
 * @param {(moves: string[]) => unknown} parts.onPlayFrom a line tried in the game
 * @param {(start: State, moves: string[]) => unknown} parts.onPlaySetUp
 */
export function mountAnalysis({ screen, stage, session, backend, onPlayFrom, onPlaySetUp }) {
  /** @returns {Subject} */
  function gameSubject() {
    const { game, positions } = session;
    if (!game) throw new Error("No game is open.");
    const { id, comments, finished } = game;
    const moves = game.moves.slice(0, positions.length - 1);
    const learners = SIDES.filter((side) =>
      playersOf(game, side).some(({ kind }) => kind === "person"),
    );
    const start = session.stateAt(0);
    return {
      id,
      isGame: true,
      start,
      moves,
      positions,
      comments,
      finished,
      learners,
      playFrom: onPlayFrom,
    };
  }
  const study = new Study(backend, screen, gameSubject());
  session.subscribe(() => study.subject.isGame && study.follow(gameSubject()));
  mountReview({ screen, stage, study, backend });
  mountLines({ screen, stage, study });

  const drawTried = whenChanged((/** @type {string[]} */ names) => {
    const buttons = names.map((name, index) =>
      onClick(html("button", {}, name), () => study.goTo(study.tree.sideLine[index])),
    );
    byId("tried-moves").replaceChildren(...buttons);
  });
  onClick("tried-leave", () => study.goToPly(study.tree.ply));

  screen.onDraw(({ t }) => {
    if (stage.mode !== study) return;
    const { sideLine, cursor } = study.tree;
    byId("tried").hidden = sideLine.length === 0;
    drawTried(sideLine.map(({ move }) => moveName(move, t)));
    for (const [index, button] of all("#tried-moves button").entries()) {
      button.setAttribute("aria-current", `${sideLine[index] === cursor}`);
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
      study.follow({
        id: "",
        isGame: false,
        start,
        ...line,
        finished: false,
        learners: SIDES,
        playFrom,
      });
      return study;
    },
  };
}
