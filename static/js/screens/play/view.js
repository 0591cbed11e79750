/** Draws the Play screen. */

import { html, nothing } from "lit-html";
import { addressOf } from "../../address.js";
import { cardOf } from "../../game/cards.js";
import { isPlayed, matchOfGameId } from "../../game/game.js";
import { boardView, EMPTY_BOARD } from "../../game/moving.js";
import { otherSide, stepOf } from "../../game/notation.js";
import { isWonHere, whyUnscored } from "../../game/score.js";
import { choiceOf, computer, isRemote } from "../../game/seats.js";
import { dotted, levelName, opponentName, rulesName } from "../../game/words.js";
import { titleOf } from "../../record/game.js";
import {
  bothHere,
  liveBoard,
  promptFor,
  sideHere,
  statusText,
  whyEnded,
} from "../../session/present.js";
import { boardScreen, statusLine } from "../../ui/boardScreen.js";
import { clocks } from "../../ui/clocks.js";
import { answers, button, iconButton } from "../../ui/controls.js";
import { figure } from "../../ui/icons.js";
import { moveList, stepper } from "../../ui/moveList.js";
import { marksThreats } from "../../ui/preferences.js";
import { resultCard } from "../../ui/resultCard.js";
import { troubleView } from "../../ui/trouble.js";
import { verdictText, warningText } from "./coach.js";
import { pausePrompt } from "./pausing.js";
import { startGame } from "./start.js";

/** @import { Outcome } from "../../backend/types.js" */
/** @import { BoardView } from "../../board/board.js" */
/** @import { Seat } from "../../game/seats.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Translate, Translator } from "../../translator.js" */
/** @import { Action, Prompt } from "../../types.js" */
/** @import { PlayScreen } from "./play.js" */

/**
 * @param {PlayScreen} play
 * @param {Translator} translator
 */
export function playView(play, translator) {
  const { t } = translator;
  const { session, trouble, board, browsing, app } = play;
  if (trouble) {
    /** @type {Action[]} */
    const actions = trouble.mayPass
      ? [{ label: (t) => t("action.retry"), run: () => play.retry() }]
      : [{ label: (t) => t("action.new-game"), run: () => app.router.openSheet("new") }];
    return troubleView({ text: trouble.text, actions }, t);
  }
  // A game that is being read again from storage stays on the board meanwhile.
  if (session?.state || !board.element.isConnected) board.render(boardOf(play), translator);
  const state = session?.state && (play.isLive ? session.state : session.stateAt(browsing.ply));
  const reading = session?.state && session.timer.reading;
  const loading = { side: /** @type {const} */ ("geese"), status: t("status.loading") };
  return boardScreen(
    {
      name: "play",
      phase: play.phase,
      heading: session ? heading(session, t) : t("tab.play"),
      state: state ?? null,
      board,
      clocks: reading && clocks(reading, app.storage.settings.values.flipped, translator),
      caption: session?.game.tags.Note,
      message: session ? message(play, session, t) : statusLine(loading, t),
      buttons:
        play.viewed === null ? buttons(play, t) : stepper(browsing, () => play.goTo(null), t),
      panel: html`<div class="wide-only">${moveList(browsing, t)}</div>`,
    },
    t,
  );
}

/**
 * @param {PlayScreen} play
 * @returns {BoardView}
 */
function boardOf({ session, isLive, browsing: { ply, moves }, hint, coach, app }) {
  if (!session?.state) return EMPTY_BOARD;
  const settings = app.storage.settings.values;
  const view = isLive
    ? (coach.warning?.shown?.board ?? liveBoard(session))
    : boardView(session.stateAt(ply), moves.slice(0, ply), null);
  const { opponent } = choiceOf(session.game.seats, "geese");
  const arrow = hint?.isShown && hint.best && stepOf(hint.best.move);
  return {
    ...view,
    flipped: settings.flipped,
    threatened: marksThreats(settings, opponent) ? view.threatened : [],
    ...(arrow && { arrows: [arrow] }),
    ...(coach.warning && { movable: [] }),
  };
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
function heading({ game, hasStandIn }, t) {
  const { side, opponent } = choiceOf(game.seats, "geese");
  const isPair = opponent.kind === "person";
  const detail = dotted(
    hasStandIn && t("play.stand-in"),
    game.coach && t("coach.name"),
    game.rules !== "classic" && rulesName(game.rules, t),
  );
  return html`${isPair ? nothing : figure(otherSide(side))}
    <span><span id="opponent">${isPair ? titleOf(game, t) : opponentName(opponent, t)}</span>
    ${detail && html`<small>${detail}</small>`}</span>`;
}

/**
 * @param {PlayScreen} play
 * @param {Session} session
 * @param {Translate} t
 */
function message(play, session, t) {
  const { state, outcome, phase, game } = session;
  const { ply, moves } = play.browsing;
  if (!play.isLive && state) {
    const side = session.stateAt(ply).turn;
    /** @type {Prompt} */
    const prompt = {
      text: (t) => game.comments[ply] ?? t("prompt.browsing"),
      actions: [{ label: (t) => t("action.from-here"), run: () => playFrom(play, session) }],
    };
    return statusLine({ side, status: t("status.browsing", { ply, of: moves.length }), prompt }, t);
  }
  const { warning } = play.coach;
  if (warning) {
    const prompt = { text: () => warningText(warning, t) };
    return statusLine({ side: sideHere(session), status: verdictText(warning, t), prompt }, t);
  }
  if (outcome && state && play.levelPrompt) return ending(play, session, outcome, t);
  const prompt =
    phase === "failed"
      ? play.app.selector.failurePrompt(() => play.retry())
      : livePrompt(play, session);
  return statusLine({ side: state?.turn ?? "geese", status: statusText(session, t), prompt }, t);
}

/**
 * @param {PlayScreen} play
 * @param {Session} session
 * @returns {Prompt}
 */
function livePrompt(play, session) {
  const { game, canPlay } = session;
  const { hint, remark, isNewcomer, lostWin, app } = play;
  // A dead game's two answers come together, so that neither takes the other's place.
  const isSeeking = session.deadlock && lostWin === undefined;
  const prompt = (isSeeking ? null : promptFor(session)) ?? pausePrompt(app, session);
  const actions = [...(prompt?.actions ?? [])];
  if (typeof lostWin === "number" && !hint) {
    const run = () => play.returnToWin(session, lostWin);
    actions.push({ label: (t) => t("action.back-to-win"), run });
  }
  if (hint?.best && !hint.isShown) {
    actions.push({ label: (t) => t("hint.show"), run: () => play.showHint(session) });
  }
  const isUntouched = canPlay && !isPlayed(game);
  const isRecord = isUntouched && game.origin === "import" && !prompt;
  if (isRecord && actions.length === 0) {
    actions.push({ label: (t) => t("action.from-here"), run: () => playFrom(play, session) });
  }
  /** @param {Translate} t */
  function idle(t) {
    if (!app.storage.isSaved) return t("unsaved");
    if (isRecord) return game.comments[game.moves.length] ?? t("prompt.go-on");
    const card = cardOf(game.rules);
    if (isUntouched && card && card !== "classic") return t(`card.about.${card}`);
    return isUntouched && isNewcomer ? t(`prompt.begin.${sideHere(session)}`) : "";
  }
  return { text: remark ?? prompt?.text ?? idle, actions };
}

/**
 * @param {PlayScreen} play
 * @param {Session} session
 * @param {Outcome} outcome
 * @param {Translate} t
 */
function ending({ app, levelPrompt }, session, outcome, t) {
  const { game } = session;
  const { router, storage } = app;
  const level = levelPrompt?.level;
  const choice = choiceOf(game.seats, storage.settings.values.side);
  /** @param {Seat} opponent */
  function start(opponent) {
    const plan = { side: choice.side, opponent, rules: game.rules };
    storage.settings.change(plan);
    const { origin, position, clock, coach } = game;
    startGame(app, { ...plan, clock, coach, ...(origin === "set-up" && { origin, position }) });
  }
  const review = () => router.go(addressOf("analysis", game.id), { memo: { review: true } });
  const match = matchOfGameId(game.id) ?? "";
  const hasSeat = !!app.matchesUrl && !!storage.seats.get(match) && !app.matches.get(match).refusal;
  /** @type {(Action | false | undefined | "")[]} */
  const actions = [
    level && {
      label: (t) => t("ladder.try", { level: levelName(level, t) }),
      run: () => start(computer(level)),
    },
    game.origin !== "import" &&
      !isRemote(game.seats) && {
        label: (t) => t("result.again"),
        run: () => start(choice.opponent),
      },
    // A rematch is offered and answered there.
    hasSeat && {
      label: (t) => t("friend.open"),
      run: () => router.go(addressOf("match", match)),
    },
    game.moves.length > 0 && { label: (t) => t("action.review"), run: review },
  ];
  const unscored = game.origin !== "import" && whyUnscored(game);
  const standing = unscored ? t(`unscored.${unscored}`) : levelPrompt?.remark(t);
  return resultCard(
    {
      outcome,
      title: statusText(session, t),
      reason: whyEnded(session, outcome, t),
      isHappy: isWonHere(game, outcome) || (bothHere(session) && outcome.winner !== null),
      remark: storage.isSaved ? standing : t("unsaved"),
      actions: actions.flatMap((action) => action || []),
      share: () => router.openSheet("share"),
    },
    t,
  );
}

/**
 * @param {PlayScreen} play
 * @param {Translate} t
 */
function buttons(play, t) {
  const { router } = play.app;
  const { undo, hint } = play.commands();
  const open = !!play.session?.state && (() => router.openSheet("more"));
  const more = iconButton({ id: "more", icon: "more", label: t("action.more"), run: open });
  const { warning } = play.coach;
  if (warning) {
    /** @type {Action[]} */
    const actions = [
      { label: (t) => t("coach.take-back"), run: () => play.session?.undo(warning.turn.index) },
      { label: (t) => t("coach.why"), run: () => play.coach.showWhy(warning) },
      { label: (t) => t("action.play-on"), run: warning.playOn },
    ];
    return [answers(actions, t), more];
  }
  return html`
    ${button({ id: "undo", icon: "undo", label: t("action.undo"), run: undo })}
    ${button({ id: "hint", icon: "hint", label: t("action.hint"), run: hint })}
    ${button({ id: "new-game", label: t("action.new-game"), run: () => router.openSheet("new") })}
    ${more}`;
}

/**
 * Offers a new game from the position on show. This one stays as it is.
 * @param {PlayScreen} play
 * @param {Session} session
 */
function playFrom({ app, browsing: { ply } }, session) {
  const { rules, position, moves, seats } = session.game;
  const own = choiceOf(seats, session.stateAt(ply).turn);
  /** @type {import("../../shell/newGame.js").Start} */
  const start = { origin: "branch", rules, position, moves: moves.slice(0, ply), side: own.side };
  app.router.openSheet("new", own.opponent.kind === "computer" ? { ...start, ...own } : start);
}
