/** Makes the services, and starts the router. */

import "./early.js";
import { onNewDay } from "./calendar.js";
import { byId } from "./dom.js";
import { registerOffline } from "./offline/index.js";
import { AnalyseScreen } from "./screens/analyse/analyse.js";
import { GamesScreen } from "./screens/games/games.js";
import { LessonScreen } from "./screens/learn/lessons/screen.js";
import { LearnScreen } from "./screens/learn/menu.js";
import { BlankBoardScreen } from "./screens/learn/paper/blankBoard.js";
import { WorksheetScreen } from "./screens/learn/paper/worksheet.js";
import { FinishScreen } from "./screens/learn/plan/finishScreen.js";
import { ModelScreen } from "./screens/learn/plan/modelScreen.js";
import { PuzzleScreen } from "./screens/learn/puzzles/screen.js";
import { MatchScreen } from "./screens/match/match.js";
import { Matches } from "./screens/match/matches.js";
import { PlayScreen } from "./screens/play/play.js";
import { RulesScreen } from "./screens/rules/rules.js";
import { BackendSelector } from "./shell/backendSelector.js";
import { firstTranslator, mountLanguage } from "./shell/language.js";
import { NewGameSheet } from "./shell/newGame.js";
import { Page } from "./shell/page.js";
import { Router } from "./shell/router.js";
import { mountScreens } from "./shell/screens.js";
import { SettingsSheet } from "./shell/settings.js";
import { mountShortcuts } from "./shell/shortcuts.js";
import { mountSounds } from "./shell/sounds.js";
import { mountTheme } from "./shell/theme.js";
import { openStorage } from "./storage/index.js";
import { guardTaps } from "./ui/tapGuard.js";

/** @import { App, ScreenClass } from "./shell/types.js" */

/** By the name in the address, each with its tab. @type {Record<string, [ScreenClass, string]>} */
const SCREENS = {
  "": [PlayScreen, "play"],
  match: [MatchScreen, "play"],
  seat: [MatchScreen, "play"],
  learn: [LearnScreen, "learn"],
  lesson: [LessonScreen, "learn"],
  plan: [ModelScreen, "learn"],
  finish: [FinishScreen, "learn"],
  puzzle: [PuzzleScreen, "learn"],
  worksheet: [WorksheetScreen, "learn"],
  board: [BlankBoardScreen, "learn"],
  games: [GamesScreen, "games"],
  analysis: [AnalyseScreen, "analysis"],
  rules: [RulesScreen, "rules"],
};

// Made absolute now, since a change of language changes the address that they are relative to.
const { root = "", apiUrl, serviceWorkerUrl = "", matches } = document.body.dataset;
const absolute = (/** @type {string} */ url) => new URL(url, location.href).href;
const serverUrl = apiUrl ? absolute(apiUrl) : null;

const page = new Page();
const storage = await openStorage((trouble) => page.notify((t) => t(`notice.storage.${trouble}`)));
const { settings } = storage;
const selector = new BackendSelector(serverUrl, settings, page);

registerOffline({
  serviceWorkerUrl: absolute(serviceWorkerUrl),
  ready: page.firstLoaded(),
  onUpdate: () =>
    page.notify((t) => t("notice.update"), {
      action: { label: (t) => t("action.reload"), run: () => location.reload() },
    }),
});

try {
  page.translator = await firstTranslator(settings.values.language);
} catch (error) {
  byId("broken").hidden = false;
  throw error;
}

const router = new Router();
const { backend } = selector;
const matchesUrl = matches === undefined ? null : `${serverUrl}matches`;
/** @type {App} */
const app = {
  router,
  page,
  storage,
  selector,
  backend,
  sound: mountSounds(settings),
  chooseLanguage: mountLanguage(page, router, settings),
  rootUrl: absolute(root),
  matchesUrl,
  matches: new Matches({ backend, matchesUrl, page, router, storage }),
};
mountTheme(app);
mountShortcuts(app, mountScreens(app, SCREENS, { new: NewGameSheet, settings: SettingsSheet }));
page.onDraw(guardTaps());
onNewDay(() => page.redraw());
settings.subscribe(() => page.redraw());
