// The page's own backend, on the device: the real rules and searches of static/wasm, in Node.

import "./browser.js";

// Imported late, because it needs what browser.js sets up.
const { createBackend } = await import("../../../static/js/backend/index.js");

export { createBackend };
export const backend = createBackend({ mode: "device", apiUrl: null });
