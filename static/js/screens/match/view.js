/** Draws the Match screen. */

import { html, nothing } from "lit-html";
import { addressOf } from "../../address.js";
import { sketch } from "../../game/line.js";
import { boardView, EMPTY_BOARD, foxPrompt } from "../../game/moving.js";
import { otherSide } from "../../game/notation.js";
import { whyUnscored } from "../../game/score.js";
import { dotted, endingText, rulesName, sentences } from "../../game/words.js";
import { boardScreen, statusLine } from "../../ui/boardScreen.js";
import { clocks, timeControlName } from "../../ui/clocks.js";
import { button, iconButton } from "../../ui/controls.js";
import { figure } from "../../ui/icons.js";
import { moveList, stepper } from "../../ui/moveList.js";
import { resultCard } from "../../ui/resultCard.js";
import { troubleView } from "../../ui/trouble.js";
import { isCalledOff, isOwnClockRunning } from "./facts.js";
import { headline, presenceText, statusText, troubleText } from "./words.js";

/** @import { Outcome, State } from "../../backend/types.js" */
/** @import { BoardView } from "../../board/board.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { Action, Phase, Prompt } from "../../types.js" */
/** @import { MatchController } from "./controller.js" */
/** @import { MatchScreen } from "./match.js" */
/** @import { Match } from "./types.js" */

/**
 * @param {MatchScreen} screen
 * @param {Translator} translator
 */
export function matchView(screen, translator) {
  const { t } = translator;
  const { controller, board, browsing, app } = screen;
  const obstacle = obstacleOf(screen);
  if (obstacle) {
    /** @type {Action} */
    const newGame = { label: (t) => t("action.new-game"), run: () => app.router.openSheet("new") };
    return troubleView({ text: obstacle.text, actions: [...(obstacle.actions ?? []), newGame] }, t);
  }
  const match = controller?.shown ?? null;
  const state =
    match && (screen.isLive ? match.state : sketch(match.state, browsing.positions[browsing.ply]));
  const view = match && state ? boardOf(screen, match, state) : EMPTY_BOARD;
  const { flipped } = app.storage.settings.values;
  board.render({ ...view, flipped }, translator);
  const toGame = () => screen.goTo(null);
  return boardScreen(
    {
      name: "match",
      phase: phaseOf(controller),
      heading: controller && match ? heading(controller, match, t) : t("opponent.friend"),
      state,
      board,
      clocks: match?.clock && clocks(controller?.clockReading ?? null, flipped, translator),
      message:
        controller && match && state
          ? message(screen, controller, match, state, t)
          : emptyMessage(screen, t),
      buttons: screen.viewed === null ? buttons(screen, t) : stepper(browsing, toGame, t),
      panel: html`<div class="wide-only">${moveList(browsing, t)}</div>`,
    },
    t,
  );
}

/** @type {(screen: MatchScreen) => Prompt | null} Why there is no board to show. */
function obstacleOf({ obstacle, controller }) {
  if (controller?.refusal) return { text: troubleText(controller.refusal) };
  if (controller?.match && isCalledOff(controller.match)) {
    return { text: (t) => `${t("friend.called-off")}.` };
  }
  return obstacle;
}

/** @type {(controller: MatchController | null) => Phase} */
function phaseOf(controller) {
  if (controller?.connection === "lost") return "failed";
  if (controller?.connection !== "connected") return "loading";
  return controller.unsent.length > 0 || controller.isJoining ? "waiting" : "ready";
}

/** @type {(screen: MatchScreen, match: Match, state: State) => BoardView} */
function boardOf({ isLive, browsing: { ply }, app }, { moves, side, result }, state) {
  const view = boardView(state, moves.slice(0, ply), isLive && !result ? side : null);
  // The marks on geese in danger are a help, which neither player gets.
  const marksThreats = !side && !result && app.storage.settings.values.threats;
  const winner = isLive ? (result?.winner ?? null) : null;
  return { ...view, winner, threatened: marksThreats ? view.threatened : [] };
}

/** @type {(controller: MatchController, match: Match, t: Translate) => unknown} */
function heading({ connection, seat }, match, t) {
  const { side, rules } = match;
  const presence = connection === "connected" && presenceText(match, t);
  const timeControl = match.open_seat && match.clock && timeControlName(match.clock, t);
  const detail = dotted(timeControl, presence, rules !== "classic" && rulesName(rules, t));
  const name = side || match.open_seat ? seat?.label || t("opponent.friend") : t("friend.watching");
  return html`${side ? figure(otherSide(side)) : nothing}
    <span><span id="opponent">${name}</span>${detail && html`<small id="presence">${detail}</small>`}</span>`;
}

/** @type {(screen: MatchScreen, t: Translate) => unknown} */
function emptyMessage({ controller, app }, t) {
  if (controller?.connection !== "lost") {
    const isCreating = app.router.route.address === "#match";
    const status = isCreating ? t("friend.creating") : t("status.loading");
    return statusLine({ side: "geese", status }, t);
  }
  /** @type {Prompt} */
  const prompt = { text: (t) => t("friend.lost") };
  return statusLine({ side: "geese", status: t("friend.server-away"), prompt }, t);
}

/**
 * @param {MatchScreen} screen
 * @param {MatchController} controller
 * @param {Match} match
 * @param {State} state the one on the board
 * @param {Translate} t
 */
function message(screen, controller, match, { turn }, t) {
  if (!screen.isLive) {
    const { ply, moves } = screen.browsing;
    const status = t("status.browsing", { ply, of: moves.length });
    /** @type {Prompt} */
    const prompt = { text: (t) => `${t("friend.match")}: ${headline(match, t)}` };
    return statusLine({ side: turn, status, prompt: match.side && prompt }, t);
  }
  if (match.result) return ending(screen, controller, match, match.result, t);
  if (!match.side && match.open_seat) {
    const prompt = invitationPrompt(controller);
    const status = t(`friend.invited.${match.open_seat}`);
    return statusLine({ side: match.open_seat, status, prompt }, t);
  }
  const status = controller.connection === "lost" ? t("friend.server-away") : statusText(match, t);
  const prompt = livePrompt(screen, controller, match);
  return statusLine({ side: turn, status, prompt, topic: topicOf(match) }, t);
}

/** @type {(match: Match) => string} Makes the answers to a new offer ignore a tap meant for the last. */
const topicOf = ({ offers, revision }) => (offers.length > 0 ? `${revision}` : "");

/** @type {(controller: MatchController) => Prompt} */
function invitationPrompt(controller) {
  const { isJoining, connection } = controller;
  const label = (/** @type {Translate} */ t) => t("friend.join");
  return {
    text: (t) => (connection === "lost" ? t("friend.lost") : t("friend.invited")),
    actions: isJoining ? [] : [{ label, run: () => controller.join() }],
  };
}

/** @type {(screen: MatchScreen, controller: MatchController, match: Match) => Prompt} */
function livePrompt(screen, controller, match) {
  const { remark, app } = screen;
  const { connection, unsent, canPlay } = controller;
  const choice = canPlay ? foxPrompt(match.state, (move) => controller.play(move)) : null;
  if (connection === "lost") {
    const last = unsent.at(-1)?.request.action;
    const isKept = last === "move" || last === "resign";
    const isTimed = controller.match && isOwnClockRunning(controller.match);
    const key = isTimed ? "friend.clock-may-run" : "friend.lost";
    return { ...choice, text: (t) => t(isKept && !isTimed ? `friend.unsent.${last}` : key) };
  }
  if (choice) return { ...choice, text: remark ?? choice.text };
  const offer = offerPrompt(screen, controller, match);
  if (offer) return { ...offer, text: (t) => sentences(offer.text(t), remark?.(t)) };
  /** @param {Translate} t */
  function idle(t) {
    if (!match.side) return "";
    if (!app.storage.isSaved) return t("unsaved");
    return match.moves.length < 2 ? `${t(`friend.side.${match.side}`)}.` : "";
  }
  return { text: remark ?? idle };
}

/** @type {(screen: MatchScreen, controller: MatchController, match: Match) => Prompt | null} */
function offerPrompt({ app }, controller, { side, revision, offers: [offer] }) {
  if (!side || !offer) return null;
  const decline = () => controller.act({ action: "decline" });
  if (offer.by === side) {
    return {
      text: (t) => t(`offer.made.${offer.kind}`),
      actions: [{ label: (t) => t("offer.withdraw"), run: decline }],
    };
  }
  // A draw cannot be taken back, so it is confirmed in a sheet, as a resignation is.
  const accept = () =>
    offer.kind === "draw"
      ? app.router.openSheet("offer", revision)
      : controller.act({ action: "accept", offer: offer.kind });
  return {
    text: (t) => t(`offer.got.${offer.kind}`),
    actions: [
      { label: (t) => t("draw.accept"), run: accept },
      { label: (t) => t("offer.decline"), run: decline },
    ],
  };
}

/**
 * @param {MatchScreen} screen
 * @param {MatchController} controller
 * @param {Match} match
 * @param {Outcome} outcome
 * @param {Translate} t
 */
function ending(screen, controller, match, outcome, t) {
  const { app, game, remark } = screen;
  const { side, next, moves } = match;
  const offer = offerPrompt(screen, controller, match);
  /** @type {Action[]} */
  const actions = [...(offer?.actions ?? [])];
  if (next) {
    const run = () => app.router.go(addressOf("match", next));
    actions.push({ label: (t) => t("friend.to-rematch"), run });
  } else if (side && !offer) {
    const run = () => controller.act({ action: "offer-rematch" });
    actions.push({ label: (t) => t("friend.rematch"), run });
  }
  if (moves.length > 0) {
    actions.push({ label: (t) => t("action.review"), run: () => screen.analyse({ review: true }) });
  }
  const unscored = side && game && whyUnscored(game);
  const standing =
    side && !app.storage.isSaved ? t("unsaved") : unscored && t(`unscored.${unscored}`);
  const away = controller.connection === "lost" && t("friend.server-away");
  return resultCard(
    {
      outcome,
      title: statusText(match, t),
      reason: endingText(outcome, t),
      isHappy: side !== null && outcome.winner === side,
      remark: away || offer?.text(t) || remark?.(t) || standing || "",
      actions,
      topic: topicOf(match),
      share: () => app.router.openSheet("share"),
    },
    t,
  );
}

/** @type {(screen: MatchScreen, t: Translate) => unknown} */
function buttons(screen, t) {
  const { router } = screen.app;
  const match = screen.controller?.match;
  const open = (/** @type {string} */ sheet) => () => router.openSheet(sheet);
  const first =
    match?.side && match.open_seat
      ? button({
          id: "invite",
          icon: "share",
          kind: "primary",
          label: t("friend.invite"),
          run: open("invite"),
        })
      : button({ id: "undo", icon: "undo", label: t("action.undo"), run: screen.commands().undo });
  return html`${first}
    ${button({ id: "new-game", label: t("action.new-game"), run: open("new") })}
    ${iconButton({ id: "more", icon: "more", label: t("action.more"), run: !!match && open("more") })}`;
}
