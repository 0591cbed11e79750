/** Fits the template's own text and pictures to the language and to the rules in play. */

import { drawFigure } from "../board/art.js";
import { whenChanged } from "../dom.js";
import { capturesNeeded, SWITCHES } from "../game/rules.js";
import { rulesName } from "../game/words.js";
import { all, byId } from "./elements.js";

/** @import { Options } from "../backend/types.js" */
/** @import { Session } from "../modes/play/session.js" */
/** @import { Translator } from "../translator.js" */
/** @import { PageScreen } from "./screen.js" */

/** @param {{screen: PageScreen, session: Session}} parts */
export function mountGuide({ screen, session }) {
  for (const slot of all("[data-figure]")) {
    slot.replaceChildren(drawFigure(slot.dataset.figure === "fox" ? "fox" : "goose"));
  }
  const draw = whenChanged(reword);
  screen.onDraw((translator) => draw(translator, session.state?.options, session.game?.rules));
}

/**
 * @param {Translator} translator
 * @param {Options | undefined} options
 * @param {string} [rules]
 */
function reword({ t }, options, rules = "classic") {
  // Until a game has opened, the rules keep the numbers that the page came with.
  const numbers = options
    ? { geese: options.geese, captures: capturesNeeded(options), limit: options.quiet_limit }
    : JSON.parse(document.body.dataset.numbers ?? "{}");
  for (const element of all("[data-t]")) {
    const { t: key = "", tAttribute, tCount = "" } = element.dataset;
    const text = t(key, { ...numbers, count: numbers[tCount] ?? 0 });
    if (tAttribute) element.setAttribute(tAttribute, text);
    else element.textContent = text;
  }
  byId("guide-rules-name").textContent = rulesName(rules, t);
  for (const name of SWITCHES) {
    const isOn = options?.[name] ?? false;
    for (const part of all(`[data-with=${name}]`)) part.toggleAttribute("hidden", !isOn);
    for (const part of all(`[data-without=${name}]`)) part.toggleAttribute("hidden", isOn);
  }
}
