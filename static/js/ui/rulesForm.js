/** A field for each rule option, folded away under a summary. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { OPTION_RANGES } from "../definitions.js";
import {
  areInRange,
  FLOCKS,
  NUMBERS,
  SWITCHES,
  withSwitch,
  wordOf,
  writeRules,
} from "../game/rules.js";
import { winnerText } from "../game/solved.js";
import { choice, fieldOf, toggle } from "./controls.js";

/** @import { Options } from "../backend/types.js" */
/** @import { Translate } from "../translator.js" */

/**
 * @param {object} form
 * @param {Options} form.options may be out of range, which the form then says
 * @param {(options: Options) => unknown} form.onChange
 * @param {unknown} form.summary
 * @param {boolean} [form.startsOpen]
 * @param {Translate} t
 */
export function rulesForm({ options, onChange, summary, startsOpen }, t) {
  const switches = SWITCHES.map((name) =>
    toggle({
      id: name,
      label: t(`rules.name.${wordOf(name)}`),
      detail: t(`variants.${wordOf(name)}`),
      checked: Boolean(options[name]),
      onChange: (isOn) => onChange(withSwitch(options, name, isOn)),
    }),
  );
  const numbers = NUMBERS.map((name) => {
    const [least, most] = OPTION_RANGES[name];
    const shown = Number.isNaN(options[name]) ? "" : `${options[name]}`;
    /** @param {Event} event */
    const set = (event) => onChange({ ...options, [name]: fieldOf(event).valueAsNumber });
    return html`<label class="field">
      <span>${t(`variants.${wordOf(name)}`)}</span>
      <input type="number" id=${name} inputmode="numeric" min=${least} max=${most} .value=${shown}
        @input=${set}>
    </label>`;
  });
  const ranges = {
    geese: OPTION_RANGES.min_geese.join("–"),
    quiet: OPTION_RANGES.quiet_limit.join("–"),
  };
  // `guard` leaves the folding to the player once the form is drawn.
  return html`<details id="rules-form" ?open=${guard([], () => startsOpen)}>
      <summary @click=${bringIntoView}>${summary}</summary>
      <div class="stack">
        ${choice({
          name: "geese",
          label: t("variants.geese"),
          options: FLOCKS.map((value) => ({ value, label: `${value}` })),
          value: options.geese,
          onChange: (geese) => onChange({ ...options, geese }),
        })}
        <div>${switches}</div>
        <p id="variants-winner" class="aside" aria-live="polite">${winnerText(writeRules(options), t)}</p>
        <details id="rules-numbers">
          <summary>${t("variants.numbers")}</summary>
          <div class="pair">${numbers}</div>
        </details>
      </div>
    </details>
    ${areInRange(options) ? nothing : html`<p id="variants-error" class="error" role="alert">${t("variants.refused", ranges)}</p>`}`;
}

/** @param {Event} event on a summary, whose fields would otherwise open below the fold */
function bringIntoView({ currentTarget }) {
  const form = /** @type {HTMLDetailsElement} */ (
    /** @type {Element} */ (currentTarget).parentElement
  );
  if (!form.open) requestAnimationFrame(() => form.scrollIntoView({ block: "nearest" }));
}
