/** Buttons and fields. Each draws its value as it is given, and reports what the player does. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { figure, icon } from "./icons.js";

/** @import { Side } from "../backend/types.js" */
/** @import { Command } from "../shell/types.js" */
/** @import { Translate } from "../translator.js" */
/** @import { Action } from "../types.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Command} run without one it is greyed out, but keeps the keyboard's focus
 * @property {string} [id]
 * @property {IconName} [icon]
 * @property {"primary" | "accent"} [kind]
 */

/** @type {(event: Event) => HTMLInputElement} */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {string} text in which no move is to break across lines */
export const unbroken = (text) =>
  text
    .split(/([a-g]\d–[a-g]\d)/)
    .map((part, index) => (index % 2 ? html`<span class="unbroken">${part}</span>` : part));

/** @param {Button} button */
export const button = ({ label, run, id, icon: name, kind }) =>
  html`<button type="button" id=${id ?? nothing} class=${kind ?? nothing} aria-disabled=${!run}
    @click=${run ? () => run() : nothing}>${name && icon(name)}<span>${unbroken(label)}</span></button>`;

/** @param {Button & {icon: IconName}} button shows only its icon */
export const iconButton = ({ label, run, id, icon: name }) =>
  html`<button type="button" id=${id ?? nothing} class="plain" title=${label} aria-label=${label}
    aria-disabled=${!run} @click=${run ? () => run() : nothing}>${icon(name)}</button>`;

/**
 * Buttons that come and go with what happens. Whenever they or their topic change they are made
 * anew, and controls.css has new ones ignore a finger that was already on its way.
 * @param {Action[]} actions the first stands out
 * @param {Translate} t
 * @param {string} [topic] what they answer
 */
export function answers(actions, t, topic = "") {
  if (actions.length === 0) return nothing;
  const buttons = actions.map(({ label, run }, index) =>
    button({ label: label(t), run, kind: index === 0 ? "accent" : undefined }),
  );
  const meaning = [topic, ...actions.map(({ label }) => label(t))].join("\n");
  return keyed(meaning, html`<div class="answers">${buttons}</div>`);
}

/**
 * Radio buttons that look like one divided button. A click on the chosen one is reported too.
 * @template {string | number} Value
 * @param {object} choice
 * @param {string} choice.name
 * @param {string} choice.label
 * @param {{value: Value, label: string, figure?: Side}[]} choice.options
 * @param {Value} choice.value
 * @param {(value: Value) => unknown} choice.onChange
 * @param {boolean} [choice.disabled]
 */
export const choice = ({ name, label, options, value, onChange, disabled }) =>
  html`<fieldset class="choice" ?disabled=${disabled}>
    <legend>${label}</legend>
    <div>
      ${options.map(
        (option) => html`<label>
          <input type="radio" name=${name} value=${option.value}
            .checked=${live(option.value === value)} @click=${() => onChange(option.value)}>
          ${option.figure && figure(option.figure)}<span>${option.label}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;

/**
 * @param {object} select
 * @param {string} select.id
 * @param {string} select.label
 * @param {string} [select.detail]
 * @param {{value: string, label: string, lang?: string}[]} select.options
 * @param {string} select.value
 * @param {(value: string) => unknown} select.onChange
 */
export const select = ({ id, label, detail, options, value, onChange }) =>
  html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${(/** @type {Event} */ event) => onChange(fieldOf(event).value)}>
      ${options.map(
        (option) => html`<option value=${option.value} lang=${option.lang ?? nothing}
          .selected=${live(option.value === value)}>${option.label}</option>`,
      )}
    </select>
    ${detail && html`<small>${detail}</small>`}
  </div>`;

/**
 * @param {object} toggle
 * @param {string} toggle.id
 * @param {string} toggle.label
 * @param {string} [toggle.detail]
 * @param {boolean} toggle.checked
 * @param {(checked: boolean) => unknown} toggle.onChange
 */
export const toggle = ({ id, label, detail, checked, onChange }) =>
  html`<label class="switch">
    <span>${label} ${detail && html`<small>${detail}</small>`}</span>
    <input type="checkbox" id=${id} .checked=${live(checked)}
      @change=${(/** @type {Event} */ event) => onChange(fieldOf(event).checked)}>
  </label>`;
