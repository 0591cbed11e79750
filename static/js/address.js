/** The fragments that name a screen and what it shows, as `#games` or `#play=abc`. */

/** @type {(name: string, id: string) => string} */
export const addressOf = (name, id) => `#${name}=${encodeURIComponent(id)}`;

/**
 * `id` is the value less any punctuation, such as a sentence's full stop, that has stuck to it.
 * @param {string} address
 */
export function readAddress(address) {
  const [[name, value] = ["", ""]] = new URLSearchParams(address.slice(1));
  return { name, value, id: value.replace(/[^\w+-].*/s, "") };
}

/** Whether the site is served by this very computer, to itself alone. */
export const isLocalhost = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
