/** No game runs out of sight: its clocks pause under a sheet, and when the page is left or hidden. */

/** @import { Session } from "../../session/session.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Prompt } from "../../types.js" */

/**
 * @param {App} app
 * @param {Session} session
 * @param {AbortSignal} signal aborted when the screen is left
 */
export function pauseOutOfSight({ storage: { pauses }, page, router }, session, signal) {
  if (!session.game.clock) return;
  const { timer } = session;
  function restore() {
    timer.restore(pauses.spentMs(session.game));
    page.redraw();
  }
  restore();
  timer.subscribe(() => {
    pauses.set(session.game, timer.spentMs);
    page.redraw();
  });
  router.subscribe(() => router.route.sheet && timer.pause(), signal);
  for (const type of ["pagehide", "blur"]) addEventListener(type, () => timer.pause(), { signal });
  // Another tab or window may have spent more of the time meanwhile.
  addEventListener("focus", () => timer.isPaused && restore(), { signal });
  addEventListener("visibilitychange", () => (document.hidden ? timer.pause() : restore()), {
    signal,
  });
  // After these the game itself holds the time.
  session.subscribe(({ type }) => {
    if (["play", "undo", "redo", "end"].includes(type)) pauses.set(session.game, 0);
  });
}

/** @type {(app: App, session: Session) => Prompt | null} */
export function pausePrompt({ page }, { timer }) {
  if (!timer.isPaused) return null;
  function run() {
    timer.start();
    page.redraw();
  }
  return { text: (t) => t("clock.paused"), actions: [{ label: (t) => t("clock.resume"), run }] };
}
