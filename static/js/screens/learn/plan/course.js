/** The plan: a model game, and then finishes that grow longer. tools/plan writes plan.json. */

import { addressOf } from "../../../address.js";
import stored from "./plan.json";

/** @import { Idea } from "./ideas.js" */

/**
 * A part of the model game.
 * @typedef {object} Stage
 * @property {string} id
 * @property {string[]} line the game from its start to the stage's end
 * @property {number} first the ply of the geese's first move in the stage
 * @property {Idea[]} ideas one for each of their moves in it
 *
 * @typedef {object} Part of the course
 * @property {string} id by which progress is stored
 * @property {string} address
 * @typedef {Part & {par: number, starts: string[]}} Finish
 */

/** @type {Idea[]} */
export const IDEAS = stored.ideas;

/** @type {Stage[]} */
export const STAGES = stored.stages.map((stage) => ({
  ...stage,
  line: stage.line.split(" "),
  ideas: stage.ideas.split(" ").map((index) => IDEAS[Number(index)]),
}));

/** @type {Part} */
export const MODEL_GAME = { id: "plan", address: "#plan" };

/** @type {Finish[]} */
export const FINISHES = Object.entries(stored.finishes).map(([par, starts]) => ({
  id: `finish-${par}`,
  address: addressOf("finish", par),
  par: Number(par),
  starts,
}));
