/** The form that chooses the rules. */

import { OPTION_RANGES } from "../../definitions.js";
import { html, whenChanged } from "../../dom.js";
import { SWITCHES, writeRules } from "../../game/rules.js";
import { winnerUnder } from "../../game/solved.js";
import { rulesName } from "../../game/words.js";
import { byId, field, radios, showText } from "../elements.js";

/** @import { Options } from "../../backend/types.js" */
/** @import { Keeper } from "../../modes/play/keeper.js" */
/** @import { Session } from "../../modes/play/session.js" */
/** @import { Phrase } from "../../modes/types.js" */
/** @import { Computing } from "../computing.js" */
/** @import { PageScreen } from "../screen.js" */
/** @import { Stage } from "../stage.js" */

const NUMBERS = /** @type {const} */ (["min_geese", "quiet_limit"]);

/** @type {Phrase} */
const refusal = (t) =>
  t("variants.refused", {
    geese: OPTION_RANGES.min_geese.join("–"),
    quiet: OPTION_RANGES.quiet_limit.join("–"),
  });

/**
 * @param {object} parts
 * @param {PageScreen} parts.screen
 * @param {Stage} parts.stage
 * @param {Session} parts.session
 * @param {Keeper} parts.keeper
 * @param {Computing} parts.computing
 */
export function mountVariants({ screen, stage, session, keeper, computing }) {
  const form = byId("variants-panel");
  const preset = field("preset");
  const geese = radios("geese");
  let refused = false;
  for (const name of NUMBERS) [field(name).min, field(name).max] = OPTION_RANGES[name].map(String);

  /** @param {Options} options */
  function fill(options) {
    refused = false;
    geese.value = `${options.geese}`;
    for (const name of SWITCHES) field(name).checked = options[name];
    for (const name of NUMBERS) field(name).value = `${options[name]}`;
  }

  function chosenRules() {
    const options = Object.fromEntries([
      ["geese", geese.value],
      ...SWITCHES.map((name) => [name, field(name).checked]),
      ...NUMBERS.map((name) => [name, field(name).valueAsNumber]),
    ]);
    return writeRules(options);
  }

  const chosenPreset = () =>
    Object.entries(computing.info?.presets ?? {}).find(
      ([, options]) => writeRules(options) === chosenRules(),
    )?.[0];

  /** Printed rules name only what differs from the classic ones. */
  function chosenWinner() {
    const classic = computing.info ? writeRules(computing.info.presets.classic).split(",") : [];
    const words = chosenRules()
      .split(",")
      .filter((word) => !classic.includes(word));
    return winnerUnder(words.join(",") || "classic");
  }

  form.addEventListener("input", ({ target }) => {
    const options = target === preset && computing.info?.presets[preset.value];
    if (options) fill(options);
    refused = false;
    const winner = chosenWinner();
    if (winner) screen.speak((t) => t(`variants.solved.${winner}`));
    screen.redraw();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await keeper.start({ rules: chosenPreset() ?? chosenRules() });
      stage.open(null);
    } catch {
      refused = true;
      screen.speak(refusal);
    }
  });

  const follow = whenChanged(
    (/** @type {Options | undefined} */ options) => options && fill(options),
  );
  const drawPresets = whenChanged((/** @type {[string, string][]} */ choices) => {
    preset.replaceChildren(...choices.map(([value, name]) => html("option", { value }, name)));
    preset.lastElementChild?.setAttribute("disabled", "");
  });
  screen.onDraw(({ t }) => {
    follow(stage.panel === "variants" ? session.state?.options : undefined);
    const names = Object.keys(computing.info?.presets ?? {});
    drawPresets([
      ...names.map((name) => /** @type {[string, string]} */ ([name, rulesName(name, t)])),
      ["", t("variants.custom")],
    ]);
    preset.value = chosenPreset() ?? "";
    const winner = chosenWinner();
    const verdict = winner ? t(`variants.solved.${winner}`) : t("variants.unsolved");
    showText("variants-winner", computing.info && verdict);
    showText("variants-error", refused ? refusal(t) : null);
  });
}
