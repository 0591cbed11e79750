/** Builds the page from its parts, gives each what it needs, and takes up the player's game. */

import "./early.js";
import { isForBeginners } from "./game/ladder.js";
import { Keeper } from "./modes/play/keeper.js";
import { Play } from "./modes/play/play.js";
import { Session } from "./modes/play/session.js";
import { registerOffline } from "./offline/index.js";
import { mountAddress } from "./page/address.js";
import { mountBackup } from "./page/backup.js";
import { Computing } from "./page/computing.js";
import { mountControls } from "./page/controls.js";
import { mountDoors } from "./page/doors.js";
import { byId } from "./page/elements.js";
import { mountGuide } from "./page/guide.js";
import { firstTranslator, mountLanguage } from "./page/language.js";
import { followAddress } from "./page/links.js";
import { mountExport } from "./page/panels/export.js";
import { mountImport } from "./page/panels/import.js";
import { mountMoves } from "./page/panels/moves.js";
import { mountRecent } from "./page/panels/recent.js";
import { mountScores } from "./page/panels/scores.js";
import { mountVariants } from "./page/panels/variants.js";
import { PageScreen } from "./page/screen.js";
import { mountSettings } from "./page/settings.js";
import { mountShortcuts } from "./page/shortcuts.js";
import { mountSounds } from "./page/sounds.js";
import { lend, onDemand, Stage } from "./page/stage.js";
import { mountStatus } from "./page/status.js";
import { mountTools } from "./page/tools.js";
import { Library } from "./storage/library.js";
import { Progress } from "./storage/progress.js";
import { Settings } from "./storage/settings.js";
import { Store } from "./storage/store.js";
import { Tickets } from "./storage/tickets.js";
import { migrate } from "./storage/version1.js";

/** @import { State } from "./backend/types.js" */
/** @import { Action } from "./modes/types.js" */

// Made absolute now, since a change of language changes the address that they are relative to.
const { root = "", apiUrl, serviceWorkerUrl = "", matches } = document.body.dataset;
const absolute = (/** @type {string} */ url) => new URL(url, location.href).href;
const rootUrl = absolute(root);
const serverUrl = apiUrl ? absolute(apiUrl) : null;
const hasMatches = matches !== undefined;

const screen = new PageScreen();
const store = new Store((trouble) => screen.notify((t) => t(`notice.storage.${trouble}`)));
store.reportSkipped(migrate(store));
const settings = new Settings(store);
const library = new Library(store);
const progress = new Progress(store);
const tickets = new Tickets(store);
const computing = new Computing(serverUrl, settings, screen);
const { backend } = computing;

registerOffline({
  serviceWorkerUrl: absolute(serviceWorkerUrl),
  onUpdate: () =>
    screen.notify((t) => t("notice.update"), {
      label: (t) => t("action.reload"),
      run: () => location.reload(),
    }),
});

try {
  screen.translator = await firstTranslator(settings.values.language);
} catch (error) {
  byId("game").hidden = true;
  byId("broken").hidden = false;
  throw error;
}

// The modes

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const session = new Session(backend, {
  animated: () => settings.values.motion && !prefersStill.matches,
  thinkingMs: () => computing.thinkingMs(),
});
const canPlay = computing.canPlay.bind(computing);
const keeper = new Keeper({ session, library, settings, screen, canPlay, invite });
const play = new Play({ session, keeper, library, backend, screen, onReview: review, firstLesson });
const sound = mountSounds({ session, settings });

const analysis = onDemand(async () => {
  const { mountAnalysis } = await import("./page/panels/analysis.js");
  return mountAnalysis({ screen, stage, session, backend, onPlayFrom, onPlaySetUp });
});
const setup = onDemand(async () => {
  const { mountSetUp } = await import("./page/panels/setup.js");
  return mountSetUp({ screen, session, backend, onPlay: onPlaySetUp, onAnalyse });
});
const learn = onDemand(async () => {
  const { mountLearn } = await import("./page/learn.js");
  const isSaved = () => store.isSaved;
  return mountLearn({ screen, stage, backend, progress, isSaved, sound, rootUrl });
});
const friends = onDemand(async () => {
  const { mountFriends } = await import("./page/friends.js");
  const storage = { store, library, tickets };
  const game = { session, play, keeper };
  return mountFriends({ screen, stage, computing, ...game, ...storage, serverUrl, rootUrl });
});
const withLearn = lend(learn, screen);
const withFriends = hasMatches ? lend(friends, screen) : null;
/** @type {Stage} */
const stage = new Stage(play, { analysis: async () => (await analysis()).ofGame(), setup }, screen);

/** @returns {Action | null} */
function firstLesson() {
  const run = () => withLearn(({ openLesson }) => openLesson());
  return progress.isBlank ? { label: (t) => t("learn.invitation"), run } : null;
}

/** @type {ConstructorParameters<typeof Keeper>[0]["invite"]} */
function invite(game) {
  return withFriends?.(({ invite }) => invite(game));
}

function review() {
  return stage.open("analysis", async () => {
    const study = (await analysis()).ofGame();
    if (!study.review.reportOn(study.subject)) study.review.start(study.subject);
    return study;
  });
}

/** @param {State} start */
function onAnalyse(start) {
  return stage.open("analysis", async () => (await analysis()).ofPosition(start));
}

/** @param {string[]} moves */
function onPlayFrom(moves) {
  stage.showGame();
  return keeper.playFrom(moves);
}

/** @type {(start: State, moves: string[]) => Promise<void>} */
function onPlaySetUp({ rules, position }, moves) {
  stage.showGame();
  return keeper.start({ origin: "set-up", rules, position, moves });
}

// The frame

function retry() {
  computing.refresh();
  return keeper.retry();
}

function marksThreats() {
  const { threats, beginnerThreats } = settings.values;
  return threats || (beginnerThreats && isForBeginners(keeper.next.opponent));
}

const language = mountLanguage({ screen, settings });
const board = mountStatus({ screen, stage, settings, computing, retry, marksThreats });
mountGuide({ screen, session });
mountControls({ screen, stage, board, play, keeper, computing, hasMatches });
mountDoors({ screen, stage, session, tickets, withLearn, withFriends });
mountTools({ screen, stage, session, settings });
mountShortcuts({ stage, settings });
mountAddress({ screen, stage });
mountMoves({ screen, stage, session, play });
mountVariants({ screen, stage, session, keeper, computing });
mountExport({ screen, stage, session, backend, language, rootUrl });
mountImport({ screen, stage, session, backend });
mountRecent({ screen, stage, session, keeper, library });
mountScores({ screen, stage, keeper, library });
mountSettings({ screen, settings, computing, marksThreats, hasMatches });
mountBackup({
  screen,
  store,
  onRestore() {
    library.prune();
    settings.reload();
    keeper.adoptSettings();
    store.emit();
  },
});

screen.onFocusLost = () => board.focus();
settings.subscribe(() => screen.redraw());
computing.subscribe(() => keeper.retry());
store.subscribe(() => keeper.catchUp());
session.subscribe(({ type }) => type === "open" && computing.refresh());
// So that the variant is as strong offline.
session.subscribe(
  ({ type }) => type === "open" && session.game && backend.prefetch(session.game.rules),
);

const followLink = () =>
  followAddress({ screen, stage, session, backend, keeper, library, withLearn, withFriends });
addEventListener("hashchange", followLink);

await followLink();
// Fetched once the game is up, since plain HTTP has no offline copy to fall back on.
if (session.game) for (const load of [analysis, setup, learn]) load().catch(() => {});
