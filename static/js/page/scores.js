/** Counts each finished game once, and shows a scoreboard for each rule set. */

import { html, whenChanged } from "../dom.js";
import { HUMAN, LEVELS } from "../game/game.js";
import { otherSide } from "../game/notation.js";
import { byId, enable, field, onClick } from "./elements.js";
import { rulesName } from "./rules.js";

/** @import { Side } from "../game/notation.js" */
/** @import { Result } from "../storage/formats.js" */
/** @import { App } from "./app.js" */

const SIDES = /** @type {const} */ (["geese", "fox"]);

/** @param {App} app */
export function mountScores(app) {
  const { session, store, t } = app;
  const choice = field("scores-rules");
  /** A rule set picked in the panel; otherwise it follows the game. @type {string | null} */
  let picked = null;
  const shownRules = () => picked ?? session.game.rules;

  session.subscribe((event) => {
    if (event.type === "open") picked = null;
    if (event.type === "end") countResult(app);
  });
  choice.addEventListener("change", () => {
    picked = choice.value;
    app.render();
  });
  onClick("scores-reset", () => {
    const before = store.read("results");
    const kept = Object.entries(before).filter(([, [rules]]) => rules !== shownRules());
    store.update("results", () => Object.fromEntries(kept));
    app.notices.show((t) => t("scores.cleared"), {
      label: (t) => t("scores.restore"),
      run() {
        store.update("results", (results) => ({ ...results, ...before }));
        app.render();
      },
    });
  });

  const drawChoices = whenChanged(
    (/** @type {string[]} */ ruleSets, /** @type {string} */ _lang) => {
      choice.replaceChildren(
        ...ruleSets.map((value) => html("option", { value }, rulesName(value, t))),
      );
    },
  );
  app.onRender(() => {
    if (app.tool !== "scores") return;
    const everything = Object.values(store.read("results"));
    const ruleSets = [session.game.rules, shownRules(), ...everything.map(([rules]) => rules)];
    drawChoices([...new Set(ruleSets)], app.translator.lang);
    choice.value = shownRules();

    const results = everything.filter(([rules]) => rules === shownRules());
    const against = (/** @type {string} */ name) => results.filter((result) => result[1] === name);
    const levels = LEVELS.filter(
      (level) =>
        level !== "perfect" ||
        against(level).length > 0 ||
        (app.info?.levels.includes(level) && shownRules() === "classic"),
    );
    const rows = levels.flatMap((level) =>
      SIDES.map((side) =>
        drawRow(
          `${level} ${side}`,
          [html("b", {}, t(`opponent.${level}`)), " ", t(`scores.as.${side}`)],
          against(level).filter((result) => result[2] === side),
          side,
        ),
      ),
    );
    byId("scores-computer").replaceChildren(...rows);
    const pair = [html("b", {}, t(`opponent.${HUMAN}`))];
    byId("scores-human").replaceChildren(drawRow(HUMAN, pair, against(HUMAN), "geese"));
    byId("scores-unscored").hidden = session.game.scoredAs !== null;
    enable("scores-reset", results.length > 0);
  });
}

/**
 * Scores the game if it is over. Its first result stands, however often it is finished again.
 * @param {App} app
 */
export function countResult({ session: { game, outcome }, store }) {
  const { id, rules, scoredAs, side } = game;
  if (!outcome || scoredAs === null) return;
  store.update("results", (all) => ({ [id]: [rules, scoredAs, side, outcome.winner], ...all }));
}

/**
 * One side's wins, losses and draws.
 * @param {string} name
 * @param {(Node | string)[]} heading
 * @param {Result[]} results
 * @param {Side} side
 */
function drawRow(name, heading, results, side) {
  const cells = [side, otherSide(side), null].map((winner) => {
    const count = results.filter((result) => result[3] === winner).length;
    return html("td", { class: count ? "" : "nil" }, `${count}`);
  });
  return html("tr", { "data-board": name }, html("th", { scope: "row" }, ...heading), ...cells);
}
