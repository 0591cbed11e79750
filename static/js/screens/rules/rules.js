/** The rules screen. The server renders it, so that it can be read without scripts too. */

import { render } from "lit-html";
import { readAddress } from "../../address.js";
import { drawFigure } from "../../board/art.js";
import { all, byId, whenChanged } from "../../dom.js";
import {
  areInRange,
  capturesNeeded,
  FLOCKS,
  readRules,
  SWITCHES,
  writeRules,
} from "../../game/rules.js";
import { winnerText } from "../../game/solved.js";
import { rulesName } from "../../game/words.js";
import { reword } from "../../ui/reword.js";
import { startBoard } from "../../ui/smallBoard.js";

/** @import { Route } from "../../shell/router.js" */
/** @import { App, Screen } from "../../shell/types.js" */
/** @import { Translator } from "../../translator.js" */

const guide = byId("guide");
guide.remove();
guide.classList.add("shown");
for (const slot of all("[data-figure]", guide)) {
  slot.replaceChildren(drawFigure(slot.dataset.figure === "fox" ? "fox" : "goose"));
}

/** Fits the words and the pictures to the language and to a rule set. */
const fit = whenChanged((/** @type {string} */ rules, /** @type {Translator} */ { t }) => {
  const options = readRules(rules);
  const { geese, quiet_limit: limit } = options;
  reword(guide, t, { geese, captures: capturesNeeded(options), limit });
  all("#guide-rules-name", guide)[0].textContent = rulesName(rules, t);
  all("#guide-winner", guide)[0].textContent = winnerText(rules, t);
  render(startBoard(options), all("#guide-start", guide)[0]);
  const switchedOn = SWITCHES.filter((name) => options[name]);
  const hasAny = (names = "") => switchedOn.some((name) => names.split(" ").includes(name));
  for (const part of all("[data-with]", guide)) {
    part.toggleAttribute("hidden", !hasAny(part.dataset.with));
  }
  for (const part of all("[data-without]", guide)) {
    part.toggleAttribute("hidden", hasAny(part.dataset.without));
  }
});

/** @implements {Screen} */
export class RulesScreen {
  /** @type {Screen["title"]} */
  title = (t) => t("guide.link");

  /**
   * @param {App} app
   * @param {Route} route
   */
  constructor({ storage }, { address }) {
    const options = readRules(readAddress(address).value || storage.settings.values.rules);
    const isValid = FLOCKS.includes(options.geese) && areInRange(options);
    this.rules = isValid ? writeRules(options) : "classic";
  }

  /** @param {Translator} translator */
  view(translator) {
    fit(this.rules, translator);
    return guide;
  }
}
