/** The fields that choose a rule set, folded away under its name. */

import { html, nothing } from "lit-html";
import { OPTION_RANGES, PRESETS } from "../definitions.js";
import { areInRange, FLOCKS, NUMBERS, SWITCHES, wordOf, writeRules } from "../game/rules.js";
import { winnerUnder } from "../game/solved.js";
import { rulesName } from "../game/words.js";
import { choice, fieldOf, toggle } from "./controls.js";

/** @import { Options } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */

/**
 * @param {Options} options may be out of range, which the form then says
 * @param {(options: Options) => unknown} onChange
 * @param {Translate} t
 */
export function rulesForm(options, onChange, t) {
  const rules = writeRules(options);
  const winner = winnerUnder(rules);
  const isValid = areInRange(options);
  /** @type {(name: string) => (value: number | boolean) => unknown} */
  const set = (name) => (value) => onChange({ ...options, [name]: value });
  const switches = SWITCHES.map((name) =>
    toggle({
      id: name,
      label: t(`rules.name.${wordOf(name)}`),
      detail: t(`variants.${wordOf(name)}`),
      checked: Boolean(options[name]),
      onChange: set(name),
    }),
  );
  const numbers = NUMBERS.map((name) => {
    const [least, most] = OPTION_RANGES[name];
    const shown = Number.isNaN(options[name]) ? "" : `${options[name]}`;
    return html`<label class="field">
      <span>${t(`variants.${wordOf(name)}`)}</span>
      <input type="number" id=${name} inputmode="numeric" min=${least} max=${most} .value=${shown}
        @input=${(/** @type {Event} */ event) => set(name)(fieldOf(event).valueAsNumber)}>
    </label>`;
  });
  const ranges = {
    geese: OPTION_RANGES.min_geese.join("–"),
    quiet: OPTION_RANGES.quiet_limit.join("–"),
  };
  return html`<details id="rules-form">
      <summary>${t("guide.link")}: <b>${isValid ? rulesName(rules, t) : "…"}</b></summary>
      <div class="stack">
        ${choice({
          name: "preset",
          label: t("variants.preset"),
          options: Object.keys(PRESETS).map((value) => ({ value, label: rulesName(value, t) })),
          value: rules,
          onChange: (name) => onChange(PRESETS[/** @type {keyof typeof PRESETS} */ (name)]),
        })}
        ${choice({
          name: "geese",
          label: t("variants.geese"),
          options: FLOCKS.map((value) => ({ value, label: `${value}` })),
          value: options.geese,
          onChange: set("geese"),
        })}
        <div>${switches}</div>
        <div class="pair">${numbers}</div>
        <p id="variants-winner" class="aside" aria-live="polite">
          ${winner ? t(`variants.solved.${winner}`) : t("variants.unsolved")}
        </p>
      </div>
    </details>
    ${isValid ? nothing : html`<p id="variants-error" class="error" role="alert">${t("variants.refused", ranges)}</p>`}`;
}
