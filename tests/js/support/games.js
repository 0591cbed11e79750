// Games to store. Storage does not look at the rules, so the moves need not be legal.

import { createGame, endedOffBoard, withMove } from "../../../static/js/game/game.js";
import { computer, PERSON } from "../../../static/js/game/seats.js";

export const blank = (facts) =>
  createGame({ rules: "classic", seats: { geese: PERSON, fox: computer("easy") }, ...facts });

export const after = (game, ...moves) =>
  moves.reduce((old, move) => withMove(old, old.moves.length % 2 ? "fox" : "geese", move), game);

export const underWay = (facts) => ({ ...after(blank(), "a3-a4", "d4-d5"), ...facts });

export const won = (game = underWay()) =>
  endedOffBoard(game, { winner: "geese", reason: "resignation" });

export const listed = async (storage) => (await storage.games.list(Infinity)).games;
