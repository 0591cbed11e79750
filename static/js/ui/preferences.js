/** What the settings mean for a board. */

import { isForBeginners } from "../game/ladder.js";

/** @import { Seat } from "../game/seats.js" */
/** @typedef {import("../storage/index.js").Storage["settings"]["values"]} Values */

/** @type {(settings: Values, opponent: Seat) => boolean} */
export const marksThreats = ({ threats, beginnerThreats }, opponent) =>
  threats || (beginnerThreats && isForBeginners(opponent));

/** @type {(settings: Values) => boolean} */
export const isAnimated = ({ motion }) =>
  motion && !matchMedia("(prefers-reduced-motion: reduce)").matches;
