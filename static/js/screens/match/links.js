/** The private link to a seat, which the Match screen opens as it does an invitation. */

import { readAddress } from "../../address.js";

/** @type {(id: string, token: string) => string} A token may end in a sign that chat apps cut off. */
export const seatAddress = (id, token) => `#${new URLSearchParams({ seat: token, match: id })}`;

/**
 * @param {string} address
 * @returns {{id: string, token?: string}}
 */
export function readMatchLink(address) {
  const { name, id } = readAddress(address);
  if (name !== "seat") return { id };
  return { id: readAddress(address.replace(/^[^&]*&?/, "#")).id, token: id };
}
