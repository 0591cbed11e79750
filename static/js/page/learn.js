/** The menu of lessons and puzzles, and the way from it to the board. */

import { dayOf, now } from "../calendar.js";
import { html, whenChanged } from "../dom.js";
import { LESSONS } from "../learn/lessons/index.js";
import { missed, ratingOf, streakOf, THEMES } from "../learn/puzzles/index.js";
import { Drill } from "../modes/learn/drill.js";
import { Lessons } from "../modes/learn/lessons.js";
import { loadCollection, Puzzles } from "../modes/learn/puzzles.js";
import { byId, dialogNamed, onClick, showText } from "./elements.js";
import { shareLink } from "./files.js";
import { onDemand } from "./stage.js";

/** @import { Backend } from "../backend/types.js" */
/** @import { Hop } from "../game/line.js" */
/** @import { Task } from "../modes/learn/drill.js" */
/** @import { Progress } from "../storage/progress.js" */
/** @import { Translate, Translator } from "../translator.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {ReturnType<typeof mountLearn>} Learn */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Backend} parts.backend
 * @param {Progress} parts.progress
 * @param {() => boolean} parts.isSaved
 * @param {(sound: Hop | "won") => void} parts.sound
 * @param {string} parts.rootUrl
 */
export function mountLearn({ screen, stage, backend, progress, isSaved, sound, rootUrl }) {
  const dialog = dialogNamed("learn");
  const lessons = new Lessons(progress, pose, () => stage.showGame());
  const share = (/** @type {string} */ address) => shareLink(rootUrl + address, screen);
  const puzzles = onDemand(async () => new Puzzles(await loadCollection(), progress, pose, share));
  /** @type {"loading" | "failed" | null} */
  let trouble = null;
  /** Counts the player's choices, so that a slow one cannot overrule a later one. */
  let choices = 0;

  /** @param {Task} task */
  async function pose(task) {
    dialog.close();
    await stage.open(null, async () => new Drill({ backend, screen, isSaved, sound }, task));
    scrollTo(0, 0);
  }

  /** @param {(puzzles: Puzzles) => Task | undefined} pick */
  async function posePuzzle(pick) {
    const choice = ++choices;
    trouble = "loading";
    screen.redraw();
    const loaded = await puzzles().catch(() => null);
    if (choice !== choices) return;
    trouble = loaded ? null : "failed";
    screen.redraw();
    const task = loaded && pick(loaded);
    if (task) await pose(task);
    else if (loaded) screen.notify((t) => t("learn.unknown"));
    else if (dialog.open) queueMicrotask(() => byId("learn-trouble").focus());
    else {
      const run = () => posePuzzle(pick);
      screen.notify((t) => t("puzzles.failed"), { label: (t) => t("action.retry"), run });
    }
  }

  onClick("puzzle-daily", () => posePuzzle((all) => all.daily()));
  onClick("puzzle-run", () => posePuzzle((all) => all.next({})));
  onClick("puzzle-missed", () => posePuzzle((all) => all.next({ retries: true })));
  dialog.addEventListener("close", () => {
    choices += 1;
    trouble = null;
  });
  stage.subscribe(() => {
    choices += 1;
  });

  /** @type {(text: string, run: () => unknown) => HTMLElement} */
  const button = (text, run) => onClick(html("button", {}, text), run);

  const drawLists = whenChanged(
    (/** @type {string[]} */ learnt, /** @type {Translator} */ { t }) => {
      const suggested = lessons.firstUndone();
      const groups = [...new Set(LESSONS.map(({ group }) => group))].flatMap((group) => {
        const rows = LESSONS.filter((lesson) => lesson.group === group).map((lesson) => {
          const row = button(t(lesson.title), () => pose(lessons.task(lesson)));
          const isLearnt = learnt.includes(lesson.id);
          row.className = isLearnt ? "learnt" : lesson === suggested ? "primary" : "";
          row.dataset.lesson = lesson.id;
          if (isLearnt) row.append(html("span", { class: "unseen" }, t("lessons.learnt")));
          return html("li", {}, row);
        });
        return [html("h4", {}, t(`lessons.group.${group}`)), html("ol", {}, ...rows)];
      });
      byId("lessons").replaceChildren(...groups);
      showText("lessons-learnt", t("lessons.count", { done: learnt.length, of: LESSONS.length }));
      byId("themes").replaceChildren(
        ...THEMES.map((theme) =>
          button(t(`themes.${theme}`), () => posePuzzle((all) => all.next({ theme }))),
        ),
      );
    },
  );

  /** @param {Translate} t */
  function drawPuzzles(t) {
    const { attempts } = progress;
    const today = dayOf(Date.now());
    const [streak, misses] = [streakOf(attempts, today, now()), missed(attempts).length];
    const isDone = attempts.some(({ day }) => day === today);
    byId("puzzle-daily").classList.toggle("learnt", isDone);
    const days = streak > 0 ? t("puzzles.streak", { count: streak }) : t("puzzles.no-streak");
    showText("puzzle-streak", isDone ? `${t("lessons.learnt")} · ${days}` : days);
    showText("puzzle-rating", t("puzzles.rating", { rating: ratingOf(attempts) }));
    showText("puzzle-missed", misses > 0 ? t("puzzles.missed", { count: misses }) : null);
    showText("learn-trouble", trouble && t(`puzzles.${trouble}`));
  }

  screen.onDraw((translator) => {
    byId("game").classList.toggle("drilling", stage.mode instanceof Drill);
    if (!dialog.open) return;
    const ids = LESSONS.map(({ id }) => id);
    drawLists(
      ids.filter((id) => progress.hasLearnt(id)),
      translator,
    );
    drawPuzzles(translator.t);
  });

  return {
    showMenu() {
      dialog.showModal();
      screen.redraw();
    },
    /** @param {string} [id] without one, the first */
    async openLesson(id) {
      const lesson = id === undefined ? LESSONS[0] : LESSONS.find((lesson) => lesson.id === id);
      if (lesson) await pose(lessons.task(lesson));
      else screen.notify((t) => t("learn.unknown"));
    },
    openPuzzle: (/** @type {string} */ id) => posePuzzle((all) => all.withId(id)),
  };
}
