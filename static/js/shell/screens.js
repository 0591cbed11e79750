/** Shows the screen and the sheet that the route names, and keeps the header in step. */

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { addressOf, readAddress } from "../address.js";
import { all, byId } from "../dom.js";
import { iconButton } from "../ui/controls.js";

/** @import { Translator } from "../translator.js" */
/** @import { App, Screen, ScreenClass, SheetClass, SheetContent } from "./types.js" */

/**
 * @param {App} app
 * @param {Record<string, [ScreenClass, tab: string]>} screens by the address's name; any name that
 *   is missing gets the one for ""
 * @param {Record<string, SheetClass>} sheets
 * @returns {() => Screen} the one on show
 */
export function mountScreens(app, screens, sheets) {
  const { router, page, storage, matches } = app;
  const main = byId("screen");
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  let leaving = new AbortController();
  /** @type {{visit: number, screen: Screen, tab: string}} */
  let shown;
  /** @type {InstanceType<SheetClass> | null} */
  let sheet = null;
  /** @type {Screen | null} */
  let drawn = null;

  function follow() {
    const { route } = router;
    if (route.visit !== shown?.visit) {
      const { name } = readAddress(route.address);
      const [Screen, tab] = screens[Object.hasOwn(screens, name) ? name : ""];
      leaving.abort();
      leaving = new AbortController();
      shown = { visit: route.visit, screen: new Screen(app, route, leaving.signal), tab };
    }
    const Sheet = sheets[route.sheet ?? ""];
    sheet = Sheet ? new Sheet(app, route, shown.screen) : null;
    page.redraw();
  }

  /** @param {Translator} translator */
  function drawScreen(translator) {
    const { screen } = shown;
    const focused = document.activeElement;
    render(keyed(screen, screen.view(translator)), main);
    const name = router.route.sheet;
    const own = name && screen.sheet?.(name, translator);
    drawSheet(sheet?.content(translator) ?? (own || null), translator);

    // The keyboard goes on from the new screen, or from the board if its control has gone.
    if (drawn && drawn !== screen) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    } else if (focused && !focused.isConnected && document.activeElement === document.body) {
      const next = dialog.open
        ? (all("[autofocus]", dialog)[0] ?? dialog)
        : (all("[data-point][tabindex='0']")[0] ?? main);
      next.focus({ preventScroll: true });
    }
    drawn = screen;
  }

  /**
   * @param {SheetContent | null} content
   * @param {Translator} translator
   */
  function drawSheet(content, { t }) {
    const close = () => router.closeSheet();
    const frame =
      content &&
      html`<div class="titled">
          <h2 id="sheet-title">${content.title}</h2>
          ${iconButton({ id: "sheet-close", icon: "close", label: t("action.close"), run: close })}
        </div>
        ${content.body}`;
    dialog.classList.toggle("wide", Boolean(content?.isWide));
    render(keyed(router.route.sheet, frame ?? nothing), byId("sheet-content"));
    if (dialog.open === (content !== null)) return;
    if (content) dialog.showModal();
    else dialog.close();
    // Outside an open dialog they would be neither heard nor in reach.
    (content ? dialog : document.body).append(byId("messages"));
  }

  /** @param {Translator} translator */
  function drawHeader({ t }) {
    const { screen, tab } = shown;
    for (const link of all("[data-tab]")) {
      link.setAttribute("aria-current", link.dataset.tab === tab ? "page" : "false");
    }
    const usual = storage.settings.values.rules;
    const rules = screen.rules ?? usual;
    byId("to-rules").setAttribute("href", rules === usual ? "#rules" : addressOf("rules", rules));
    const count = matches.waiting;
    const spoken = html`<span class="unseen">${t("friend.waiting", { count })}</span>`;
    render(count > 0 ? html`<b aria-hidden="true">${count}</b>${spoken}` : nothing, byId("badge"));
    const names = [screen.title?.(t), t("app.title")].filter(Boolean).join(" – ");
    const title = count > 0 ? `(${count}) ${names}` : names;
    if (document.title !== title) document.title = title;
  }

  // Escape, or a phone's Back gesture, closes a dialog without asking the router.
  dialog.addEventListener("close", () => {
    if (dialog.open || !dialog.contains(byId("messages"))) return;
    document.body.append(byId("messages"));
    router.closeSheet();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && router.closeSheet());
  router.subscribe(follow);
  follow();
  page.onDraw(drawScreen);
  page.onDraw(drawHeader);
  return () => shown.screen;
}
