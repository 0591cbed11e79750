/** Small tests of a value's shape, to build a format's check from. */

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** @type {Check} */
export const isText = (value) => typeof value === "string";

/** @type {Check} */
export const isFlag = (value) => typeof value === "boolean";

/** @type {(most: number) => Check} */
export const wholeUpTo = (most) => (value) =>
  Number.isInteger(value) && value >= 0 && value <= most;

/** @type {(allowed: readonly unknown[]) => Check} */
export const oneOf = (allowed) => (value) => allowed.includes(value);

/** @type {(check: Check) => Check} */
export const orNull = (check) => (value) => value === null || check(value);

/** @type {(check: Check) => Check} */
export const optional = (check) => (value) => value === undefined || check(value);

/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** @type {(check: Check) => Check} */
export const mapOf = (check) => (value) => isObject(value) && Object.values(value).every(check);

/** @type {(checks: Record<string, Check>) => Check} */
export function shaped(checks) {
  const fields = Object.entries(checks);
  return (value) => value instanceof Object && fields.every(([name, check]) => check(value[name]));
}

/**
 * @param {string | null} text
 * @returns {any} undefined for anything but JSON
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
