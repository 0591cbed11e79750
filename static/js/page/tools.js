/** The row of buttons that each open one panel. */

import { whenChanged } from "../dom.js";
import { all, byId, onClick } from "./elements.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountTools(app) {
  const buttons = all("[data-opens]");
  for (const button of buttons) {
    const tool = button.dataset.opens ?? null;
    onClick(button, () => app.openTool(app.tool === tool ? null : tool));
  }
  const show = whenChanged((/** @type {string | null} */ tool) => {
    byId("game").dataset.tool = tool ?? "";
    for (const button of buttons) {
      const open = button.dataset.opens === tool;
      button.setAttribute("aria-expanded", `${open}`);
      byId(`${button.dataset.opens}-panel`).hidden = !open;
    }
    // Once the panel is filled, a small screen scrolls to it.
    if (tool) queueMicrotask(() => byId("toolbox").scrollIntoView({ block: "nearest" }));
  });
  app.onRender(() => show(app.tool));
}
