/** `#finish=N`: a game that the geese win in N moves, to be played out. */

import { readAddress } from "../../../address.js";
import { geeseMoves } from "../../../game/par.js";
import { computer } from "../../../game/seats.js";
import { dotted, sentences } from "../../../game/words.js";
import { DrillScreen } from "../drillScreen.js";
import { FINISHES, IDEAS } from "./course.js";
import { explain } from "./ideas.js";
import { EngineJudge } from "./judge.js";
import { resultId, starsFor, starsText, topLimit } from "./stars.js";

/** @import { Found, Task } from "../../../exercise/types.js" */
/** @import { Route } from "../../../shell/router.js" */
/** @import { App } from "../../../shell/types.js" */
/** @import { Action, Phrase } from "../../../types.js" */
/** @import { Finish } from "./course.js" */

/**
 * What the history keeps.
 * @typedef {object} Memo
 * @property {number} seed chooses the start and the fox's defence
 * @property {boolean} [isAided]
 * @property {Found} [found]
 */

const SEEDS = 1_000_000;

export class FinishScreen extends DrillScreen {
  /**
   * @param {App} app
   * @param {Route} route
   * @param {AbortSignal} signal
   */
  constructor(app, { address, memo }, signal) {
    super(app, signal);
    const finish = FINISHES.find(({ par }) => `${par}` === readAddress(address).id);
    if (finish) this.#open(finish, memo ?? { seed: Math.floor(Math.random() * SEEDS) });
    else this.giveUp();
  }

  /** @returns {Memo} */
  get #memo() {
    return this.app.router.route.memo;
  }

  /** @type {(finish: Finish, memo: Memo) => void} */
  #open(finish, memo) {
    const { id, address, par, starts } = finish;
    const judge = new EngineJudge(
      this.app.backend,
      starts[memo.seed % starts.length],
      IDEAS,
      memo.seed,
    );
    const movesMade = () => geeseMoves(this.#memo.found?.played.length ?? 0);
    const stars = () => starsFor(movesMade(), par, Boolean(this.#memo.isAided));
    /** @type {Action} */
    const again = {
      label: (t) => t("plan.again"),
      // A visit of its own, so that Back undoes a stray tap in a long game.
      run: () => this.app.router.go(address, { memo: { seed: memo.seed + 1 } }),
    };
    /** @type {Task} */
    const task = {
      exercise: judge,
      title: (t) => t("plan.finish", { count: par }),
      detail: (t) => dotted(t("plan.title"), t("plan.made", { count: movesMade() })),
      question: (t) => t("plan.question", { limit: topLimit(par) }),
      reminder: (played) => outlookText(judge.outlook(played)),
      skip: again,
      idea(played, move) {
        const idea = judge.ideaOf(played, move);
        return idea && judge.outlook(played)?.left !== 1 ? explain(idea) : undefined;
      },
      hintCost: () => (stars() === 3 ? (t) => t("plan.hint-cost") : null),
      onSlip: () => this.note({ isAided: true }),
      onSolved: async () => {
        await this.app.storage.progress.finishLesson(resultId(id, stars()));
        this.app.page.redraw(); // It may not have been saved.
      },
      ending: () => ({
        status: (t) => `${starsText(stars())} ${t("plan.stars", { count: stars() })}`,
        text: summary(par, movesMade(), stars()),
        actions: [this.#wayOn(finish), again],
      }),
    };
    this.pose(task, address, memo);
  }

  /** @type {(finish: Finish) => Action} */
  #wayOn(finish) {
    const { router, storage } = this.app;
    const next = FINISHES[FINISHES.indexOf(finish) + 1];
    if (next) {
      const run = () => this.#open(next, { seed: this.#memo.seed });
      return { label: (t) => t("plan.finish", { count: next.par }), run };
    }
    function offerGame() {
      storage.settings.change({ side: "geese", opponent: computer("hard"), rules: "classic" });
      router.openSheet("new");
    }
    return { label: (t) => t("plan.play-hard"), run: offerGame };
  }
}

/** @type {(outlook: ReturnType<EngineJudge["outlook"]>) => Phrase} */
const outlookText = (outlook) => (t) => {
  if (!outlook) return t("drill.go-on");
  const { left, isExact, wasted } = outlook;
  const rest = isExact ? t("plan.left", { count: left }) : t("plan.about-left", { count: left });
  return sentences(
    wasted ? t("plan.wasted", { count: wasted }) : wasted === 0 && t("drill.go-on"),
    left === 1 ? t("drill.last.trap") : rest,
  );
};

/** @type {(par: number, moves: number, stars: number) => Phrase} */
const summary = (par, moves, stars) => (t) => {
  const limit = topLimit(par);
  const isLast = par === FINISHES.at(-1)?.par;
  return sentences(
    t("par.geese", { moves, par }),
    stars < 3 && (moves > limit ? t("plan.quicker", { limit }) : t("plan.unaided")),
    isLast && t("plan.ready"),
  );
};
