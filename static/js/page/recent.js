/** Keeps the game as it goes, takes it up again, and offers the way back to earlier ones. */

import { html, whenChanged } from "../dom.js";
import { createGame, HUMAN } from "../game/game.js";
import { turnOf } from "../game/notation.js";
import { byId, onClick } from "./elements.js";
import { rulesName } from "./rules.js";
import { countResult } from "./scores.js";

/** @import { Game } from "../game/game.js" */
/** @import { SavedGame } from "../storage/formats.js" */
/** @import { App } from "./app.js" */

/** @type {(session: App["session"]) => SavedGame} */
const asSaved = ({ game, outcome }) => ({ ...game, finished: outcome !== null });

/** @param {App} app */
export function mountRecent(app) {
  const { session, store, t } = app;
  const save = whenChanged((/** @type {SavedGame} */ game) => store.saveGame(game));
  session.subscribe(() => {
    if (session.line) save(asSaved(session));
  });

  const draw = whenChanged((/** @type {SavedGame[]} */ games, /** @type {string} */ _lang) => {
    const rows = games.map((game) => {
      const { Geese, Fox } = game.tags;
      const title = Geese && Fox ? `${Geese} – ${Fox}` : t(`opponent.${game.opponent}`);
      const facts = [
        rulesName(game.rules, t),
        t("recent.moves", { count: game.moves.length }),
        game.finished ? t("recent.finished") : t("recent.unfinished"),
      ];
      const button = html("button", {}, html("b", {}, title), html("small", {}, facts.join(" · ")));
      return html(
        "li",
        {},
        onClick(button, () => reopen(app, game)),
      );
    });
    byId("recent-games").replaceChildren(...rows);
    byId("recent").hidden = games.length === 0;
  });
  app.onRender(() => {
    if (app.tool !== "records") return;
    draw(
      store.read("games").filter(({ id }) => id !== session.game.id),
      app.translator.lang,
    );
  });
}

/**
 * Opens the last game, or a new one on a first visit.
 * @param {App} app
 */
export async function resume(app) {
  const [last] = app.store.read("games");
  if (last && (await reopen(app, last))) return;
  await startAsChosen(app);
}

/**
 * Starts a game with the saved choices, or with the classic rules if the saved ones are refused.
 * @param {App} app
 */
export function startAsChosen(app) {
  return app.startGame().catch(() => {
    app.configure({ rules: "classic" });
    return app.startGame();
  });
}

/**
 * @param {App} app
 * @param {SavedGame} game
 * @returns {Promise<boolean>} false if it is not a legal game
 */
async function reopen(app, game) {
  try {
    // It may have been left between its last move and the backend's word that it was over.
    if ((await app.session.open(game)) && !game.finished) countResult(app);
    app.render();
    return true;
  } catch {
    app.store.discardGame(game);
    app.render();
    return false;
  }
}

/**
 * Opens another game, and offers the way back if one was under way.
 * @param {App} app
 * @param {() => Promise<boolean>} open
 */
export async function replaceGame(app, open) {
  const { line, canUndo } = app.session;
  const left = line ? asSaved(app.session) : app.store.read("games")[0];
  const underWay = left && !left.finished && (line ? canUndo : left.moves.length > 0);
  if (app.tool === "setup") app.tool = null;
  if ((await open()) && underWay) offerWayBack(app, left);
}

/**
 * Starts an unscored game that shares this one's first moves, and offers the way back.
 * @param {App} app
 * @param {Pick<Game, "moves" | "side" | "opponent">} branch
 */
export async function branchOff(app, branch) {
  const game = asSaved(app.session);
  const created = createGame({ rules: game.rules, position: game.position, ...branch });
  if (await app.session.open({ ...created, scoredAs: null })) offerWayBack(app, game);
}

/**
 * Plays on from an earlier position, with the side that was to move there.
 * @param {App} app
 * @param {number} ply
 */
export function playFrom(app, ply) {
  const { game, line } = app.session;
  const imported = game.opponent === HUMAN && game.scoredAs === null;
  app.openTool(null);
  app.board.focus();
  return branchOff(app, {
    moves: game.moves.slice(0, ply),
    side: turnOf(line?.positions[ply] ?? ""),
    opponent: imported ? app.settings.opponent : game.opponent,
  });
}

/**
 * @param {App} app
 * @param {SavedGame} game
 */
function offerWayBack(app, game) {
  app.say((t) => t("recent.kept"), {
    label: (t) => t("recent.back"),
    run: () => reopen(app, game),
  });
}
