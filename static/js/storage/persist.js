let hasAsked = false;

/** Asks the browser, once a visit, not to erase the site's data. Plain HTTP cannot ask. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
