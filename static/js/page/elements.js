/** Typed access to the template's elements. */

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

/** An input, select or text area. */
export const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id).setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * @param {string | HTMLElement} target a button or its id
 * @param {() => unknown} action skipped while the button is greyed out
 */
export function onClick(target, action) {
  const button = typeof target === "string" ? byId(target) : target;
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
  return button;
}

/**
 * Shows a text, or hides its element when there is none.
 * @param {string} id
 * @param {string | null | undefined} text
 */
export function showText(id, text) {
  const element = byId(id);
  element.hidden = !text;
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

/**
 * A dialog of the template. Its close button and its backdrop close it.
 * @param {string} id
 */
export function dialogNamed(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  onClick(`${id}-close`, () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  return dialog;
}

/** Binds the radio buttons that share a name. */
export function radios(/** @type {string} */ name) {
  const inputs = /** @type {HTMLInputElement[]} */ (all(`input[name="${name}"]`));
  return {
    get value() {
      return inputs.find(({ checked }) => checked)?.value ?? "";
    },
    set value(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
    /** @param {(value: any) => void} listener */
    onChange(listener) {
      for (const input of inputs) input.addEventListener("change", () => listener(input.value));
    },
  };
}
