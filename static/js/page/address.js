/** The address names the lesson, puzzle or match on the board, for a reload and for sharing. */

/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */

/** A sentence's full stop often sticks to a link. */
const NAMED = /^#(lesson|puzzle|match)=([\w-]*)/;

export function namedInAddress() {
  const [, kind, id] = NAMED.exec(location.hash) ?? [];
  return kind ? { kind, id } : null;
}

/** @param {string} hash */
export function showAddress(hash) {
  history.replaceState(null, "", location.pathname + location.search + hash);
}

/** @type {(stage: Stage) => string} A match that is being studied is still the game. */
export const addressOf = ({ mode, home }) => mode.scene().address ?? home.scene().address ?? "";

/** @param {{screen: PageScreen, stage: Stage}} parts */
export function mountAddress({ screen, stage }) {
  let shown = "";
  screen.onDraw(() => {
    const address = addressOf(stage);
    if (address !== shown) showAddress(address);
    shown = address;
  });
}
