/** The form that chooses the rules. */

import { html, whenChanged } from "../dom.js";
import { byId, field, radios, showText } from "./elements.js";
import { replaceGame } from "./recent.js";
import { rulesName, SWITCHES, writeRules } from "./rules.js";

/** @import { Options } from "../backend/types.js" */
/** @import { App } from "./app.js" */

const NUMBERS = /** @type {const} */ (["min_geese", "quiet_limit"]);

/** @param {App} app */
export function mountVariants(app) {
  const form = byId("variants-panel");
  const preset = field("preset");
  const geese = radios("geese");
  let refused = false;

  /** @param {Options} options */
  function fill(options) {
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
    Object.entries(app.info?.presets ?? {}).find(
      ([, options]) => writeRules(options) === chosenRules(),
    )?.[0];

  form.addEventListener("input", ({ target }) => {
    const options = target === preset && app.info?.presets[preset.value];
    if (options) fill(options);
    refused = false;
    app.render();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await replaceGame(app, () => app.startGame({ rules: chosenPreset() ?? chosenRules() }));
    } catch {
      refused = true;
      app.speak(app.t("variants.refused"));
      return app.render();
    }
    app.tool = null;
    app.configure({ rules: app.session.intended.rules });
  });

  const follow = whenChanged(
    (/** @type {Options | undefined} */ options) => options && fill(options),
  );
  const drawPresets = whenChanged((/** @type {[string, string][]} */ choices) => {
    preset.replaceChildren(...choices.map(([value, name]) => html("option", { value }, name)));
    preset.lastElementChild?.setAttribute("disabled", "");
  });
  app.onRender(() => {
    const { state } = app.session;
    follow(app.tool === "variants" ? state?.options : undefined);
    const names = Object.keys(app.info?.presets ?? {});
    drawPresets([
      ...names.map((name) => /** @type {[string, string]} */ ([name, rulesName(name, app.t)])),
      ["", app.t("variants.custom")],
    ]);
    preset.value = chosenPreset() ?? "";
    showText("variants-error", refused ? app.t("variants.refused") : null);
    showText(
      "rules-name",
      state && state.rules !== "classic" ? rulesName(state.rules, app.t) : null,
    );
  });
}
