/** The list of earlier games. */

import { html, whenChanged } from "../../dom.js";
import { isWorthKeeping } from "../../game/game.js";
import { isWonHere } from "../../game/score.js";
import { dotted, rulesName } from "../../game/words.js";
import { namesOf } from "../../record/game.js";
import { byId, onClick } from "../elements.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Keeper } from "../../modes/play/keeper.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Translator } from "../../translator.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Keeper} parts.keeper
 * @param {Library} parts.library
 */
export function mountRecent({ screen, stage, session, keeper, library }) {
  /** @param {Game} game */
  async function open(game) {
    if (await keeper.reopen(game)) stage.open(null);
  }

  const draw = whenChanged((/** @type {Game[]} */ games, /** @type {Translator} */ translator) => {
    const days = new Intl.DateTimeFormat(translator.lang, { dateStyle: "medium" });
    const rows = games.map((game) => {
      const button = html("button", {}, ...describe(game, translator, days));
      onClick(button, () => open(game));
      return html("li", {}, button);
    });
    byId("recent-games").replaceChildren(...rows);
    byId("recent").hidden = games.length === 0;
  });
  screen.onDraw((translator) => {
    if (stage.panel !== "records") return;
    const others = library.games.filter((game) => game.id !== session.game?.id);
    draw(others.filter(isWorthKeeping), translator);
  });
}

/**
 * @param {Game} game
 * @param {Translator} translator
 * @param {Intl.DateTimeFormat} days
 */
function describe(game, { t }, days) {
  const { Geese, Fox } = namesOf(game, t);
  const unnamed = game.origin === "import" ? t("recent.imported") : t("opponent.human");
  const { result, finished, started } = game;
  const isWon = isWonHere(game, result);
  const ending = isWon ? t("recent.won") : result && t(`result.${result.winner ?? "draw"}`);
  const facts = dotted(
    ending ?? (finished ? t("recent.finished") : t("recent.unfinished")),
    t("recent.moves", { count: game.moves.length }),
    rulesName(game.rules, t),
    started !== null && days.format(started),
  );
  const title = Geese || Fox ? `${Geese ?? "?"} – ${Fox ?? "?"}` : unnamed;
  return [html("b", {}, title), html("small", {}, facts)];
}
