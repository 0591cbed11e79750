/** The ladder, and a scoreboard for each rule set that has been played. */

import { html, whenChanged } from "../../dom.js";
import { highestBeaten, isAbove, summitOf } from "../../game/ladder.js";
import { otherSide, SIDES } from "../../game/notation.js";
import { LEVELS, opponentCode, RUNGS } from "../../game/seats.js";
import { levelName, rulesName } from "../../game/words.js";
import { styleOf } from "../../modes/play/climb.js";
import { byId, onClick, showText } from "../elements.js";

/** @import { Side } from "../../game/notation.js" */
/** @import { Score } from "../../game/score.js" */
/** @import { Keeper } from "../../modes/play/keeper.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/** @param {{screen: PageScreen, stage: Stage, keeper: Keeper, library: Library}} parts */
export function mountScores({ screen, stage, keeper, library }) {
  /** @param {string} rules */
  function reset(rules) {
    const restore = library.clearScores(rules);
    screen.notify((t) => t("scores.cleared", { rules: rulesName(rules, t) }), {
      label: (t) => t("scores.restore"),
      run: restore,
    });
  }

  const draw = whenChanged(
    (/** @type {Score[]} */ all, /** @type {string} */ own, /** @type {Translator} */ { t }) => {
      const under = (/** @type {string} */ rules) => all.filter((score) => score.rules === rules);
      for (const side of SIDES) drawClimb(under(own), own, side, t);
      byId("levels").replaceChildren(
        ...RUNGS.map((level) => {
          const name = Number(level) ? [] : [html("b", {}, levelName(level, t)), ". "];
          return html("li", {}, ...name, styleOf(level, t));
        }),
      );
      const played = [...new Set([own, ...all.map(({ rules }) => rules).sort()])];
      const boards = played.flatMap((rules) => {
        if (under(rules).length === 0) return [];
        const button = onClick(html("button", {}, t("scores.reset")), () => reset(rules));
        const heading = html(
          "div",
          { class: "titled" },
          html("h2", {}, rulesName(rules, t)),
          button,
        );
        return html("section", { "data-rules": rules }, heading, ...drawTables(under(rules), t));
      });
      byId("scoreboards").replaceChildren(...boards);
      byId("no-scores").hidden = boards.length > 0;
    },
  );
  screen.onDraw((translator) => {
    if (stage.panel === "scores") draw(library.scores, keeper.next.rules, translator);
  });
}

/**
 * The rungs up to a side's summit, filled as far as it has come.
 * @param {Score[]} scores
 * @param {string} rules
 * @param {Side} side
 * @param {Translate} t
 */
function drawClimb(scores, rules, side, t) {
  const level = highestBeaten(scores, side);
  const text = level ? t(`ladder.beaten.${side}`, { level: levelName(level, t) }) : null;
  showText(`beaten-${side}`, text ?? t(`ladder.none.${side}`));
  const rungs = RUNGS.map((rung, index) => {
    const beyond = isAbove(rung, summitOf(rules, side)) ? "beyond" : "";
    return html("i", { class: level && !isAbove(rung, level) ? "beaten" : beyond }, `${index + 1}`);
  });
  byId(`rungs-${side}`).replaceChildren(...rungs);
}

/**
 * @param {Score[]} scores under one rule set
 * @param {Translate} t
 */
function drawTables(scores, t) {
  const against = (/** @type {string} */ code) =>
    scores.filter(({ opponent }) => opponentCode(opponent) === code);
  const rowsFor = (/** @type {string} */ level) =>
    SIDES.flatMap((side) => {
      const heading = [html("b", {}, levelName(level, t)), " ", t(`scores.as.${side}`)];
      const own = against(level).filter((score) => score.side === side);
      return drawRow(`${level} ${side}`, heading, own, side);
    });
  const results = [t("scores.wins"), t("scores.losses")];
  const pairs = drawRow("human", [html("b", {}, t("opponent.human"))], against("human"), "geese");
  return [
    ...drawTable([t("scores.computer"), ...results], LEVELS.flatMap(rowsFor), t),
    ...drawTable([t("scores.friends"), ...results], rowsFor("friend"), t),
    ...drawTable([t("scores.human"), t("side.geese"), t("side.fox")], pairs, t),
  ];
}

/**
 * @param {string[]} columns
 * @param {HTMLElement[]} rows
 * @param {Translate} t
 */
function drawTable(columns, rows, t) {
  if (rows.length === 0) return [];
  const heads = [...columns, t("scores.draws")].map((text) => html("th", { scope: "col" }, text));
  return [
    html("table", {}, html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...rows)),
  ];
}

/**
 * One side's wins, losses and draws, if it has any.
 * @param {string} name
 * @param {(Node | string)[]} heading
 * @param {Score[]} scores
 * @param {Side} side
 */
function drawRow(name, heading, scores, side) {
  if (scores.length === 0) return [];
  const cells = [side, otherSide(side), null].map((winner) => {
    const count = scores.filter((score) => score.winner === winner).length;
    return html("td", { class: count ? "" : "nil" }, `${count}`);
  });
  return [html("tr", { "data-board": name }, html("th", { scope: "row" }, ...heading), ...cells)];
}
