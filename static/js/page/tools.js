/** The row of buttons that each open one panel. */

import { whenChanged } from "../dom.js";
import { isUnaided } from "../game/game.js";
import { all, byId, onClick } from "./elements.js";
import { BESIDE_BOARD } from "./stage.js";

/** @import { Session } from "../modes/play/session.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { PageScreen } from "./screen.js" */
/** @import { Stage } from "./stage.js" */

const WITH_ENGINE = ["analysis", "setup"];

/** @param {{screen: PageScreen, stage: Stage, session: Session, settings: Settings}} parts */
export function mountTools({ screen, stage, session, settings }) {
  const game = byId("game");
  const buttons = all("[data-opens]");
  for (const button of buttons) {
    const panel = button.dataset.opens ?? null;
    onClick(button, () => stage.open(stage.panel === panel ? null : panel));
  }
  onClick("flip", () => settings.change({ flipped: !settings.values.flipped }));

  // The stylesheet needs this, so that nothing is scrolled to where the pinned part covers it.
  function measure() {
    game.style.setProperty("--pinned", `${pinnedHeight()}px`);
    game.style.setProperty("--status", `${all(".status")[0].offsetHeight}px`);
  }
  const sizes = new ResizeObserver(measure);
  for (const part of all(".stage, .status, .remark")) sizes.observe(part);

  const show = whenChanged((/** @type {string | null} */ panel) => {
    const wasOpen = "tool" in game.dataset;
    if (panel) game.dataset.tool = panel;
    else delete game.dataset.tool;
    game.classList.toggle("beside-board", BESIDE_BOARD.includes(panel ?? ""));
    for (const button of buttons) {
      const open = button.dataset.opens === panel;
      button.setAttribute("aria-expanded", `${open}`);
      byId(`${button.dataset.opens}-panel`).hidden = !open;
    }
    byId("stepper").hidden = panel !== "moves" && panel !== "analysis";
    if (!panel && !wasOpen) return;
    // Once the panel has been filled, so that its size is known.
    queueMicrotask(() => {
      measure();
      reveal(panel);
    });
  });
  screen.onDraw(() => {
    show(stage.panel);
    for (const button of buttons) {
      const panel = button.dataset.opens ?? "";
      const isOff = session.game
        ? isUnaided(session.game) && WITH_ENGINE.includes(panel)
        : BESIDE_BOARD.includes(panel);
      button.setAttribute("aria-disabled", `${isOff}`);
    }
  });
}

/** How much of the window's top stays in place while a panel scrolls. */
function pinnedHeight() {
  return all(".stage, .status, .remark")
    .filter((part) => getComputedStyle(part).position === "sticky")
    .reduce((height, part) => height + part.offsetHeight, 0);
}

/**
 * Scrolls to a panel that has opened, or else back to the game.
 * @param {string | null} panel
 */
function reveal(panel) {
  const toolbox = byId("toolbox");
  const { top, bottom } = toolbox.getBoundingClientRect();
  if (!panel) scrollTo(0, 0);
  else if (top < pinnedHeight() || bottom > innerHeight) toolbox.scrollIntoView();
}
