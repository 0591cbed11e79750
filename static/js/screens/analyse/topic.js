/** What an address of the Analyse screen means. */

import { readAddress } from "../../address.js";
import { isWorthKeeping } from "../../game/game.js";
import { readRules, writeRules } from "../../game/rules.js";
import { isRemote } from "../../game/seats.js";
import { Stored } from "./stored.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { Storage } from "../../storage/index.js" */
/** @import { Topic } from "./stored.js" */

/**
 * Finds what to show, and notes it as the player's last work here.
 * @param {Storage} storage
 * @param {Pick<Route, "address" | "memo">} route
 * @returns {Promise<{topic: Topic, game?: Game} | "not-found" | "under-way">}
 */
export async function topicAt(storage, { address, memo }) {
  const { games, settings } = storage;
  const stored = new Stored(storage);
  const gameWith = async (/** @type {string | null | undefined} */ id) =>
    id ? games.get(id) : undefined;
  const { id } = readAddress(address);
  const [named, current, last] = await Promise.all([
    gameWith(id),
    gameWith(games.lastPlayed),
    stored.get("last"),
  ]);
  if (id && !named) return "not-found";
  if (named && isMatchUnderWay(named)) return "under-way";

  const offered = current && isWorthKeeping(current) && !isMatchUnderWay(current) && current;
  const played = offered ? `${offered.id} ${offered.updated} ${offered.moves.length}` : "";
  /** In order of precedence. @type {(Topic | false | undefined)[]} */
  const candidates = [
    named && topicOf(named),
    memo?.topic,
    played === "" || played === last?.played ? last?.topic : false,
    offered && topicOf(offered),
  ];
  const rules = writeRules(readRules(settings.values.rules));
  /** @type {{topic: Topic, game?: Game}} */
  let found = { topic: { subject: { rules, position: null } } };
  for (const topic of candidates) {
    if (!topic) continue;
    const game = await gameWith(topic.subject.game);
    const isDeleted = topic.subject.game && !game;
    if (isDeleted && !topic.setUp) continue;
    found = { topic, game };
    break;
  }
  stored.set("last", { topic: found.topic, played });
  return found;
}

/** @type {(game: Game) => Topic} */
const topicOf = ({ id, rules, position }) => ({ subject: { game: id, rules, position } });

/** @type {(game: Game) => boolean} */
const isMatchUnderWay = ({ seats, finished }) => isRemote(seats) && !finished;
