/** Small builders for elements. Children given as strings always become text, never markup. */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Wraps a drawing step so that it runs only when its inputs change. That keeps focus, scroll
 * positions and running animations through the many redraws that do not concern it.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} draw takes plain data
 * @returns {(...inputs: Inputs) => void}
 */
export function whenChanged(draw) {
  let drawn = "";
  return (...inputs) => {
    const wanted = JSON.stringify(inputs);
    if (wanted === drawn) return;
    drawn = wanted;
    draw(...inputs);
  };
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element "${id}".`);
  return element;
}

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => Array.from(root.querySelectorAll(selector));
