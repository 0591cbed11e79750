/** Fits the text below the board to the rules in play, and puts the real figures in its pictures. */

import { drawFigure } from "../board/art.js";
import { all, byId } from "./elements.js";
import { rulesName, SWITCHES } from "./rules.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function mountGuide(app) {
  for (const slot of all("[data-figure]")) {
    slot.replaceChildren(drawFigure(slot.dataset.figure === "fox" ? "fox" : "goose"));
  }
  app.onRender(() => {
    const { state } = app.session;
    if (!state) return;
    byId("guide-rules-name").textContent = rulesName(state.rules, app.t);
    for (const name of SWITCHES) {
      for (const part of all(`[data-with=${name}]`)) part.hidden = !state.options[name];
      for (const part of all(`[data-without=${name}]`)) part.hidden = state.options[name];
    }
  });
}
