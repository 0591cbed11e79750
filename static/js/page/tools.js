/** The row of buttons that each open one panel. */

import { whenChanged } from "../dom.js";
import { all, byId, onClick } from "./elements.js";

/** @import { App } from "./app.js" */

/** The tools that are used together with the board. */
const BESIDE_BOARD = ["moves", "analysis", "setup"];

/** @param {App} app */
export function mountTools(app) {
  const buttons = all("[data-opens]");
  for (const button of buttons) {
    const tool = button.dataset.opens ?? null;
    onClick(button, () => app.openTool(app.tool === tool ? null : tool));
  }
  let wasOpen = false;
  const show = whenChanged((/** @type {string | null} */ tool) => {
    byId("game").dataset.tool = tool ?? "";
    byId("game").classList.toggle("beside-board", BESIDE_BOARD.includes(tool ?? ""));
    for (const button of buttons) {
      const open = button.dataset.opens === tool;
      button.setAttribute("aria-expanded", `${open}`);
      byId(`${button.dataset.opens}-panel`).hidden = !open;
    }
    // Once the panel has been filled, so that its size is known.
    if (tool || wasOpen) queueMicrotask(() => reveal(tool));
    wasOpen = tool !== null;
  });
  app.onRender(() => show(app.tool));
}

/**
 * Scrolls to a panel that has opened below the board, or else back to the game.
 * @param {string | null} tool
 */
function reveal(tool) {
  const toolbox = byId("toolbox");
  const board = byId("board").getBoundingClientRect();
  if (!tool || toolbox.getBoundingClientRect().left >= board.right) {
    scrollTo(0, 0);
  } else {
    toolbox.scrollIntoView({ block: BESIDE_BOARD.includes(tool) ? "start" : "nearest" });
  }
}
