// What the page needs in order to work with no server behind it.

import { assetUrl } from "../assets.js";
import { buildName } from "../backend/build.js";

/**
 * Stores the app for use without a network, where the browser allows it. Never rejects.
 * @param {object} settings
 * @param {string} settings.serviceWorkerUrl
 * @param {Promise<unknown>} settings.ready the copy waits for it, so as not to slow a first visit
 * @param {() => void} settings.onUpdate called once a new release is stored whole
 */
export async function registerOffline({ serviceWorkerUrl, ready, onUpdate }) {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => {
      if (!assetUrl("").endsWith(`/${data.release}/`)) onUpdate();
    });
    workers.startMessages();
    await ready;
    const url = `${serviceWorkerUrl}?build=${buildName()}`;
    const registration = await workers.register(url);
    if (!workers.controller) return;
    await registration.update().catch(async () => {
      // Another site may live at this address now, as often happens on localhost.
      const { status } = await fetch(url, { method: "HEAD" });
      if (status === 404 || status === 410) await registration.unregister();
    });
  } catch {
    // Plain HTTP and some private windows have no service worker, and the game needs none.
  }
}
