/** The Match screen's own sheets. */

/*! Includes lean-qr, copyright (c) 2021-2025 David Evans, under the MIT licence. */
import { generate } from "lean-qr/nano";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { addressOf, isLocalhost } from "../../address.js";
import { html as element } from "../../dom.js";
import { button, fieldOf } from "../../ui/controls.js";
import { copy, shareLink } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { afterClosing, confirmSheet, moreSheet } from "../../ui/sheets.js";
import { notificationSwitch } from "./alerts.js";
import { offerToAnswer } from "./facts.js";
import { seatAddress } from "./links.js";

/** @import { Route } from "../../shell/router.js" */
/** @import { App, SheetContent } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Button } from "../../ui/controls.js" */
/** @import { MatchController } from "./controller.js" */
/** @import { MatchScreen } from "./match.js" */
/** @import { Match, MatchAction } from "./types.js" */

const LONGEST_LABEL = 30;

/**
 * Whether the match has moved on from what the open sheet asks.
 * @param {Route} route
 * @param {MatchController} controller
 */
export function isSheetOutdated({ sheet, input }, { match, refusal }) {
  if (!match) return false;
  /** @type {Record<string, unknown>} */
  const stands = {
    invite: match.open_seat,
    withdraw: match.open_seat,
    resign: !match.result,
    draw: !match.result,
    offer: match.revision === input,
  };
  return sheet !== null && sheet in stands && (!stands[sheet] || refusal !== null);
}

/**
 * @param {MatchScreen} screen
 * @param {MatchController} controller
 * @param {Match} match
 * @param {string} name
 * @param {Translate} t
 * @returns {SheetContent | null}
 */
export function matchSheet(screen, controller, match, name, t) {
  const { app, game } = screen;
  // The match may move on while the sheet closes.
  const { route } = app.router;
  /** @type {(action: MatchAction) => () => unknown} */
  const send = (action) => () => isSheetOutdated(route, controller) || controller.act(action);
  const [resign, decline] = [send({ action: "resign" }), send({ action: "decline" })];
  /** @type {(question: string, label: string, run: () => unknown) => SheetContent} */
  const ask = (question, label, run) => confirmSheet(app, { question, label, run }, t);

  if (name === "more") return moreSheet(app, screen.browsing, menu(screen, match, t), t);
  if (name === "share") return game && screen.share.content(game, t);
  if (name === "label") return labelSheet(app, match.id, t);
  if (name === "seat") return seatSheet(app, controller, t);
  if (isSheetOutdated(route, controller)) return null;
  if (name === "invite") return invitation(app, match, t);
  if (name === "withdraw") return ask(t("friend.withdraw-question"), t("offer.withdraw"), resign);
  if (name === "resign") return ask(t("resign.question"), t("resign.confirm"), resign);
  if (name === "draw")
    return ask(t("friend.draw-question"), t("draw.confirm"), send({ action: "offer-draw" }));
  const offer = name === "offer" && offerToAnswer(match);
  if (!offer) return null;
  const accept = send({ action: "accept", offer: offer.kind });
  const body = html`<div class="buttons">
    ${button({ id: "decline", label: t("offer.decline"), run: afterClosing(app, decline) })}
    ${button({ id: "confirm", kind: "accent", label: offer.kind === "draw" ? t("action.end-drawn") : t("draw.accept"), run: afterClosing(app, accept) })}
  </div>`;
  return { title: t(`offer.got.${offer.kind}`), body };
}

/**
 * @param {MatchScreen} screen
 * @param {Match} match
 * @param {Translate} t
 * @returns {Button[]}
 */
function menu(screen, { side, result, open_seat }, t) {
  const open = (/** @type {string} */ sheet) => () => screen.app.router.openSheet(sheet);
  if (result) {
    const analyse = () => screen.analyse({ ply: screen.browsing.ply });
    return [
      { id: "analyse", icon: "analyse", label: t("tab.analysis"), run: screen.game && analyse },
      { id: "share", icon: "share", label: t("action.share"), run: screen.game && open("share") },
    ];
  }
  if (!side) return [];
  const mayDraw = screen.mayOffer("draw");
  /** @type {Button[]} */
  const endings = open_seat
    ? [{ id: "withdraw", icon: "flag", label: t("friend.call-off"), run: open("withdraw") }]
    : [
        { id: "offer-draw", icon: "draw", label: t("draw.offer"), run: mayDraw && open("draw") },
        { id: "resign", icon: "flag", label: t("resign.offer"), run: open("resign") },
      ];
  return [
    { id: "label", icon: "edit", label: t("friend.label"), run: open("label") },
    ...endings,
    { id: "seat", icon: "lock", label: t("friend.seat"), run: open("seat") },
  ];
}

/** @type {(app: App, match: Match, t: Translate) => SheetContent} */
function invitation(app, { id }, t) {
  const { page, rootUrl } = app;
  const link = rootUrl + addressOf("match", id);
  const canShare = "share" in navigator;
  const body = html`<p>${t("friend.send")}</p>
    ${linkView("invitation", link, t)}
    <div class="buttons">
      ${canShare ? button({ icon: "share", kind: "primary", label: t("action.share"), run: () => shareLink(link, page) }) : nothing}
      ${button({ id: "invitation-copy", kind: canShare ? undefined : "primary", label: t("records.copy-link"), run: () => copy(link, page) })}
    </div>
    ${notificationSwitch(app, t)}
    <p class="aside">${t("friend.kept")} ${t("friend.terms")}</p>`;
  return { title: t("friend.title"), body };
}

/**
 * It has no Share button, which would put the player's friends a tap away.
 * @type {(app: App, controller: MatchController, t: Translate) => SheetContent | null}
 */
function seatSheet({ page, rootUrl }, { id, seat }, t) {
  if (!seat?.token) return null;
  const link = rootUrl + seatAddress(id, seat.token);
  const body = html`<div class="private">
      <p>${icon("lock")}<b>${t("friend.seat.warning")}</b></p>
      ${linkView("seat", link, t)}
    </div>
    ${button({ id: "seat-copy", icon: "lock", label: t("friend.seat.copy"), run: () => copy(link, page) })}
    <p class="aside">${t("friend.seat.how")}</p>`;
  return { title: t("friend.seat"), body };
}

/** @type {(app: App, id: string, t: Translate) => SheetContent} It saves as the player types. */
export function labelSheet({ storage: { seats }, router, page }, id, t) {
  /** @param {Event} event */
  function onInput(event) {
    seats.setLabel(id, fieldOf(event).value.trim());
    page.redraw();
  }
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, isComposing }) => key === "Enter" && !isComposing && router.closeSheet();
  const body = html`<label class="field">
      <span>${t("friend.label.about")}</span>
      <input id="match-label" autofocus autocomplete="off" maxlength=${LONGEST_LABEL}
        value=${seats.get(id)?.label ?? ""} @input=${onInput} @keydown=${onKey}>
    </label>
    ${button({ id: "label-done", kind: "primary", label: t("friend.label.done"), run: () => router.closeSheet() })}`;
  return { title: t("friend.label"), body };
}

/** @type {(name: string, link: string, t: Translate) => unknown} */
const linkView = (name, link, t) => html`
  ${isLocalhost() ? html`<p id="${name}-local" class="error">${t("friend.local")}</p>` : nothing}
  <div id="${name}-code" class="qr-code" role="img" aria-label=${t("friend.code")}>${guard([link], () => qrCode(link))}</div>
  <input id="${name}-link" class="code" readonly aria-label=${t("records.link")} .value=${link}>`;

/** @param {string} link */
function qrCode(link) {
  const canvas = element("canvas");
  generate(link).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}
