/** Tells a player who is looking elsewhere what has happened in a match. */

import { nothing } from "lit-html";
import { addressOf } from "../../address.js";
import { LOW_MS, timeLeft } from "../../game/clock.js";
import { sentences } from "../../game/words.js";
import { toggle } from "../../ui/controls.js";
import { isCalledOff, isOwnClockRunning, needsPlayer } from "./facts.js";
import { headline, newsOf } from "./words.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { MatchController } from "./controller.js" */
/** @import { Match } from "./types.js" */
/** @typedef {Pick<App, "page" | "router" | "storage">} Services */

export class Alerts {
  /** Each takes a match's alerts away. @type {Map<string, AbortController>} */
  #shown = new Map();
  #app;

  /** @param {Services} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {MatchController} controller has just had a new revision, or left the screen
   * @param {Match} before
   * @param {boolean} isAway whether no tab of the site is in view
   */
  update({ id, match, isOnScreen, unsent, clockReading }, before, isAway) {
    const { page, router, storage } = this.#app;
    this.clear(id);
    if (!match || unsent.length > 0 || isCalledOff(match)) return;
    const news = newsOf(before, match, false);
    const hasEnded = match.result && !before.result;
    if (!needsPlayer(match) && !hasEnded && !match.next && !(news && before.open_seat)) return;

    const target = match.next ?? id;
    const alert = new AbortController();
    this.clear(target);
    this.#shown.set(target, alert);
    const label = storage.seats.get(id)?.label;
    /** @type {Phrase} */
    const text = (t) => sentences(news?.(t), headline(match, t));
    const address = addressOf("match", target);
    const run = () => router.route.address === address || router.go(address);
    if (!isOnScreen) {
      const action = { label: (/** @type {Translate} */ t) => t("friend.open"), run };
      /** @type {Phrase} */
      const name = (t) =>
        label ||
        t(router.route.address.startsWith("#match") ? "friend.other-match" : "friend.match");
      page.notify((t) => `${name(t)}: ${text(t)}`, { action, signal: alert.signal });
      if (clockReading && match.side && isOwnClockRunning(match)) {
        /** @type {Phrase} */
        const low = (t) => `${name(t)}: ${t("friend.clock-low")}`;
        const warn = () => page.notify(low, { action, signal: alert.signal });
        const warning = setTimeout(warn, timeLeft(clockReading, match.side) - LOW_MS);
        alert.signal.addEventListener("abort", () => clearTimeout(warning));
      }
    }
    if (isAway && wantsNotifications(this.#app) && page.translator) {
      const { t } = page.translator;
      showNotification(
        label || t("friend.match"),
        { body: text(t), tag: target },
        run,
        alert.signal,
      );
    }
  }

  /** @param {string} id */
  clear(id) {
    this.#shown.get(id)?.abort();
    this.#shown.delete(id);
  }
}

/** @param {Services} app */
const wantsNotifications = ({ storage }) =>
  storage.settings.values.notifications && globalThis.Notification?.permission === "granted";

/**
 * @param {string} title
 * @param {NotificationOptions} options a `tag` keeps several tabs from showing one each
 * @param {() => unknown} open
 * @param {AbortSignal} signal closes it
 */
async function showNotification(title, options, open, signal) {
  /** @type {Notification | undefined} */
  let shown;
  try {
    shown = new Notification(title, options);
    shown.onclick = () => {
      window.focus();
      open();
    };
  } catch {
    // On Android only a service worker may show one.
    const worker = await navigator.serviceWorker.ready;
    await worker.showNotification(title, options);
    [shown] = await worker.getNotifications(options);
  }
  if (signal.aborted) shown?.close();
  signal.addEventListener("abort", () => shown?.close());
}

/** @type {(app: Services, t: Translate) => unknown} */
export function notificationSwitch(app, t) {
  if (!isSecureContext || !globalThis.Notification) return nothing;
  /** @param {boolean} isWanted */
  async function onChange(isWanted) {
    const notifications = isWanted && (await Notification.requestPermission()) === "granted";
    app.storage.settings.change({ notifications });
    if (isWanted && !notifications) app.page.notify((t) => t("friend.notify.blocked"));
    app.page.redraw();
  }
  const [label, detail] = [t("friend.notify"), t("friend.notify.detail")];
  return toggle({ id: "notifications", label, detail, checked: wantsNotifications(app), onChange });
}
