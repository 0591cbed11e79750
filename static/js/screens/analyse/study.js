/** The study of a game or a position: its tree of lines, the engine's view, and the review. */

import { addressOf, readAddress } from "../../address.js";
import { lineStartsBefore } from "../../backend/review.js";
import { Drill } from "../../exercise/drill.js";
import { withAid } from "../../game/game.js";
import { hopBetween } from "../../game/line.js";
import { playOrRefuse, replay, whyNotPicked } from "../../game/moving.js";
import { pairingOf, playersOf, whyUnscored } from "../../game/score.js";
import { choiceOf } from "../../game/seats.js";
import * as trees from "../../game/tree.js";
import { moveText, sentences } from "../../game/words.js";
import { sleep } from "../../sleep.js";
import { Cursor } from "./cursor.js";
import { LiveAnalysis } from "./liveAnalysis.js";
import { practiceTask } from "./practice.js";
import { markText, Review } from "./review.js";
import { Stored } from "./stored.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Side, State } from "../../backend/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Ply, Tree } from "../../game/tree.js" */
/** @import { Start } from "../../shell/newGame.js" */
/** @import { Route } from "../../shell/router.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { Pane, Subject } from "./stored.js" */

/** How long each position of a mark's line stands when it is played out. */
const BEAT_MS = 900;

export class Study {
  /** @type {Game | undefined} */
  game;
  /** @type {Pane} */
  pane = "lines";
  /** Null where there are no moves to review. @type {Review | null} */
  review = null;
  /** `index` is among the player's own marks. @type {{index: number, drill: Drill} | null} */
  practice = null;
  /** The mark whose line is on the board. @type {{mark: ReviewedMove, path: string[]} | null} */
  lesson = null;
  /** An answer to what the player did. It stands until the board changes. @type {Phrase | null} */
  remark = null;
  /** Whether the list of moves goes on below the best few. */
  showsAllMoves = false;
  /** The game's own moves. @type {Ply[]} */
  #main = [];
  /** The player's lines alone, so that they outlast any change to the game. @type {Tree} */
  #tried;
  /** The side of the mark last looked at. @type {Side | null} */
  #studied = null;
  #wantsEngine = false;
  #isPlayingOut = false;
  #undoNotice = new AbortController();
  #stored;
  #signal;

  /**
   * Rejects if the backend cannot play the subject through.
   * @param {App} app
   * @param {Subject} subject
   * @param {Game | undefined} game
   * @param {Pick<Route, "address" | "memo">} route
   * @param {AbortSignal} signal
   */
  static async open(app, subject, game, { address, memo }, signal) {
    const { start, positions } = await replay(app.backend, game ?? subject, signal);
    const study = new Study(app, subject, start, signal);
    const stored = study.#stored;
    const [lines = [], place] = await Promise.all([
      stored.get("lines"),
      stored.get("place"),
      game && study.#setGame(game, positions),
    ]);
    signal.throwIfAborted();
    study.#setTried(lines.reduce(trees.withLine, study.#tried));
    study.#wantsEngine = readAddress(address).id !== "";
    const isHandedOver = memo?.review || memo?.ply !== undefined;
    if (place && place.updated === (game?.updated ?? 0) && !isHandedOver) {
      study.pane = place.pane === "review" && !study.review ? "lines" : place.pane;
      study.cursor.show(place.line, place.ply);
      if (place.practice !== null) study.practise(place.practice);
    } else {
      study.cursor.show(study.moves, memo?.ply ?? study.moves.length);
      if (memo?.review && study.review) study.choosePane("review");
    }
    app.storage.subscribe(() => study.#catchUp(), signal);
    return study;
  }

  /**
   * @param {App} app
   * @param {Subject} subject
   * @param {State} start
   * @param {AbortSignal} signal
   */
  constructor(app, subject, start, signal) {
    this.app = app;
    this.subject = subject;
    this.rules = start.rules;
    this.#signal = signal;
    this.#stored = new Stored(app.storage, subject);
    this.#tried = trees.createTree(start.position);
    this.cursor = new Cursor(app.backend, start, this.#tried, () => this.#follow());
    this.analysis = new LiveAnalysis(app.backend, () => app.page.redraw());
    signal.addEventListener("abort", () => {
      this.cursor.stop();
      this.analysis.stop();
      this.review?.cancel();
      this.practice?.drill.stop();
      this.#undoNotice.abort();
    });
  }

  /** The game's own. */
  get moves() {
    return this.game?.moves ?? [];
  }

  get isOnMainLine() {
    return trees.startsWith(this.moves, this.cursor.path);
  }

  /** Whether the board shows where an unfinished game stands. */
  get isLive() {
    return (
      this.game?.finished === false && this.isOnMainLine && this.cursor.ply === this.moves.length
    );
  }

  /** A glance at this tab must not cost a game its unaided win, so the engine waits to be asked. */
  get isEngineHeld() {
    const { game } = this;
    if (this.#wantsEngine || !game || game.finished || game.aided !== false) return false;
    return !whyUnscored(game) && pairingOf(game)?.opponent.kind === "computer";
  }

  /** The marks on moves that people made. */
  get ownMarks() {
    const { game, review } = this;
    if (!game || !review) return [];
    return review.marks.filter(({ side }) =>
      playersOf(game, side).some((s) => s.kind === "person"),
    );
  }

  /** The move that the game went on with from the position on show. */
  get playedHere() {
    return this.isOnMainLine ? this.moves[this.cursor.ply] : undefined;
  }

  /** The mark on the move that the game went on with from the position on show. */
  get markHere() {
    const marks = this.isOnMainLine ? this.review?.marks : [];
    return marks?.find(({ index }) => index === this.cursor.ply);
  }

  /** @returns {Phrase} */
  get placeText() {
    const place = { ply: this.cursor.ply, of: this.moves.length };
    if (!this.isOnMainLine) return (t) => t("status.trying");
    return (t) => (place.of > 0 ? t("status.browsing", place) : "");
  }

  /** @param {string[]} path */
  goTo(path, ply = path.length) {
    this.#isPlayingOut = false;
    this.lesson = null;
    this.#show(path, ply);
  }

  /** @param {number} ply on the line that is being followed */
  stepTo(ply) {
    const { cursor, lesson, moves } = this;
    const line = trees.movesOf(cursor.line);
    this.#isPlayingOut = false;
    if (lesson && (ply < lesson.mark.index || ply > lesson.path.length)) this.lesson = null;
    // Once back among the game's moves, stepping forward follows those.
    const rejoins = ply < cursor.ply && trees.startsWith(moves, line.slice(0, ply));
    const leavesLine = rejoins && !this.lesson && ply < moves.length;
    this.#show(leavesLine ? moves : line, ply);
  }

  /** @param {string[]} moves a legal line from the position on show, whose first move is made */
  async tryLine(moves) {
    const { cursor } = this;
    if (!cursor.confirmed) return;
    const { path, ply, node } = cursor;
    const isKnown = trees.nodesOn(node, moves).length === moves.length;
    if (isKnown || (await this.#addLine(moves, true))) this.goTo([...path, ...moves], ply + 1);
  }

  /** @param {string[]} path its last move goes, with all that follows from it */
  deleteLine(path) {
    const { page } = this.app;
    const gone = trees.linesOf(this.#tried).filter((l) => trees.startsWith(trees.movesOf(l), path));
    const [shown, { ply }] = [trees.movesOf(this.cursor.line), this.cursor];
    this.#saveTried(trees.without(this.#tried, path));
    this.goTo(shown, ply);
    const run = () => {
      this.#saveTried(gone.reduce(trees.withLine, this.#tried));
      if (!this.practice) this.goTo(shown, ply);
    };
    this.#undoNotice.abort();
    this.#undoNotice = new AbortController();
    const action = { label: /** @type {Phrase} */ ((t) => t("action.undo")), run };
    page.notify((t) => t("analysis.deleted"), { action, signal: this.#undoNotice.signal });
  }

  /** @param {ReviewedMove} mark its line is played out on the board */
  async showMark(mark) {
    const { index, move, line, side } = mark;
    const moves = [...(lineStartsBefore(mark) ? [] : [move]), ...(line ?? [])];
    const path = [...this.moves.slice(0, index), ...moves];
    this.#studied = side;
    this.lesson = { mark, path };
    this.#isPlayingOut = true;
    this.#show(this.moves, index);
    this.app.page.speak((t) => markText(mark, t));
    if (!(await this.#addLine(moves, false))) return;
    this.cursor.show(path, index);
    for (let ply = index + 1; ply <= path.length; ply += 1) {
      // Whatever the player does meanwhile ends the playback.
      const { signal } = this.cursor;
      await sleep(BEAT_MS);
      if (signal.aborted) return;
      this.#isPlayingOut = ply < path.length;
      this.#show(path, ply);
    }
  }

  /** @param {ReviewedMove} mark the move that was better is made */
  async tryBest({ index, best, side }) {
    const path = this.moves.slice(0, index);
    this.#studied = side;
    this.goTo(path);
    if (best && (await this.#addLine([best], false))) this.goTo([...path, best]);
  }

  /** @param {number | null} index of the player's own mark to pose; null ends the practice */
  practise(index) {
    const mark = index === null ? undefined : this.ownMarks[index];
    this.practice?.drill.stop();
    this.practice = null;
    this.#studied = mark?.side ?? this.#studied;
    this.goTo(this.moves, mark?.index ?? this.cursor.ply);
    if (index === null || !mark) return;
    this.practice = { index, drill: new Drill(this.app, practiceTask(this, index)) };
    this.practice.drill.start();
    this.#follow();
  }

  /** @param {Pane} pane */
  choosePane(pane) {
    const isFirstLook = pane === "review" && pane !== this.pane && this.review?.phase === "none";
    this.pane = pane;
    if (isFirstLook && !this.isEngineHeld) this.review?.start();
    this.#savePlace();
    this.app.page.redraw();
  }

  unfold() {
    this.showsAllMoves = true;
    this.app.page.redraw();
  }

  showEngine() {
    this.#wantsEngine = true;
    if (this.pane === "review") this.review?.start();
    this.#follow();
  }

  /** Asks again for whatever failed. */
  retry() {
    this.#isPlayingOut = false;
    this.cursor.show(trees.movesOf(this.cursor.line), this.cursor.ply);
  }

  /** Offers a new game from the position on show, or from before the mistake on show. */
  playOn() {
    const { game, lesson, cursor, subject, app } = this;
    if (game && this.isLive && !lesson) return app.router.go(addressOf("play", game.id));
    const { rules, position } = subject;
    const moves = lesson ? this.moves.slice(0, lesson.mark.index) : cursor.path;
    const side = this.#studied ?? cursor.state.turn;
    const own = game && choiceOf(game.seats, side);
    /** @type {Start} */
    const start = {
      ...{ rules, position, moves, origin: position && !game ? "set-up" : "branch" },
      side: lesson?.mark.side ?? own?.side ?? side,
      ...(own?.opponent.kind === "computer" && { opponent: own.opponent }),
    };
    app.router.openSheet("new", start);
  }

  setUp() {
    const topic = { subject: this.subject, setUp: this.cursor.node.position };
    this.app.router.go("#analysis", { memo: { topic, isNew: true } });
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async onMove(from, to) {
    if (this.practice) return this.practice.drill.onMove(from, to);
    const { confirmed, signal } = this.cursor;
    const play = (/** @type {string} */ move) => this.tryLine([move]);
    const refusal = await playOrRefuse(this.app.backend, confirmed, { from, to }, play);
    if (!signal.aborted) this.say(refusal);
  }

  /** @param {string} point */
  onTap(point) {
    const { state } = this.cursor;
    if (this.practice) this.practice.drill.onTap(point);
    else if (!state.outcome) this.say(whyNotPicked(state, point));
  }

  /** @param {Phrase | null} phrase */
  say(phrase) {
    if (!phrase) return;
    this.remark = phrase;
    this.app.page.speak(phrase);
  }

  /**
   * @param {string[]} path
   * @param {number} ply
   */
  #show(path, ply) {
    const { cursor } = this;
    this.remark = null;
    cursor.show(path, ply);
    const { node, line, tree } = cursor;
    const before = line[cursor.ply - 2] ?? tree;
    const hop = node !== tree && hopBetween(node.move, before.position, node.position);
    const { placeText } = this;
    this.app.page.speak((t) => sentences(hop && moveText(hop, t), placeText(t)));
  }

  /** Brings the engine and storage in line with what is on show. */
  #follow() {
    const { cursor, game, isEngineHeld } = this;
    const state = cursor.confirmed;
    const isResting = isEngineHeld || this.practice || this.#isPlayingOut || cursor.failed;
    this.analysis.follow(isResting || state?.outcome ? null : state);
    if (game && !isEngineHeld && withAid(game) !== game) {
      this.game = withAid(game);
      this.app.storage.games.save(this.game);
    }
    this.#savePlace();
  }

  #savePlace() {
    const { cursor, pane, practice, game } = this;
    const place = { line: trees.movesOf(cursor.line), ply: cursor.ply, pane };
    const updated = game?.updated ?? 0;
    this.#stored.set("place", { ...place, practice: practice?.index ?? null, updated });
  }

  /**
   * @param {string[]} moves from the position on show
   * @param {boolean} drawsFirst
   * @returns {Promise<boolean>} false if it failed or was overtaken
   */
  async #addLine(moves, drawsFirst) {
    const line = await this.cursor.explore(moves, drawsFirst);
    if (line) this.#saveTried(trees.withLine(this.#tried, line));
    return line !== null;
  }

  /** @param {Tree} tried */
  #saveTried(tried) {
    this.#setTried(tried);
    this.#stored.set("lines", trees.linesOf(tried));
  }

  /** @param {Tree} tried */
  #setTried(tried) {
    this.#tried = tried;
    const lines = [this.#main, ...trees.linesOf(tried)];
    this.cursor.tree = lines.reduce(trees.withLine, trees.createTree(tried.position));
  }

  /**
   * @param {Game} game
   * @param {string[]} positions the one before each move and after the last
   */
  #setGame(game, positions) {
    this.game = game;
    this.#main = trees.lineOf(game.moves, positions.slice(1));
    this.review?.cancel();
    this.review = game.moves.length > 0 ? new Review(this.app, this.#stored, game) : null;
    this.practice?.drill.stop();
    this.practice = this.lesson = null;
    if (!this.review && this.pane === "review") this.pane = "lines";
    return this.review?.load();
  }

  /** Takes over another tab's lines and moves. The position on show stays, if it still exists. */
  async #catchUp() {
    const { storage, backend } = this.app;
    const [tried, before] = [this.#tried, this.game];
    const lines = (await this.#stored.get("lines")) ?? [];
    const game = before && (await storage.games.get(before.id));
    const hasMoved = game && `${game.moves}` !== `${before.moves}`;
    const played = hasMoved && (await replay(backend, game, this.#signal).catch(() => null));
    if (this.#signal.aborted || tried !== this.#tried || before !== this.game) return;
    if (game && played) this.#setGame(game, played.positions);
    else if (game && !hasMoved && game.revision > before.revision) this.game = game;
    if (!played && JSON.stringify(lines) === JSON.stringify(trees.linesOf(tried))) return;
    this.#setTried(lines.reduce(trees.withLine, trees.createTree(tried.position)));
    this.retry();
  }
}
