import { html } from "lit-html";
import { answers } from "./controls.js";
import { figure } from "./icons.js";

/**
 * A whole screen that says why an address leads nowhere, and offers a way on.
 * @param {import("../types.js").Prompt} prompt
 * @param {import("../translator.js").Translate} t
 */
export const troubleView = ({ text, actions = [] }, t) =>
  html`<div id="trouble" class="page-screen trouble">
    ${figure("geese")}
    <p id="note">${text(t)}</p>
    ${answers(actions, t)}
  </div>`;
