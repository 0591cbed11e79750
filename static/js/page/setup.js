/** Building a position by hand or from its text, to play or to analyse. */

import { whenChanged } from "../dom.js";
import { HUMAN } from "../game/game.js";
import { readPieces, turnOf, writePosition } from "../game/notation.js";
import { field, onClick, radios, showText } from "./elements.js";
import { replaceGame } from "./recent.js";

/** @import { Placement, Side } from "../game/notation.js" */
/** @import { App } from "./app.js" */
/** @import { Phrase } from "./notices.js" */

/** @param {App} app */
export function mountSetup(app) {
  const { session } = app;
  const text = field("setup-text");
  const brush = radios("brush");
  const turn = radios("turn");
  /** @type {Placement} */
  let pieces = { fox: null, geese: [] };
  /** @type {Phrase | null} */
  let complaint = null;
  const isOpen = () => app.tool === "setup";

  /** Shows the position that is in the text box, as far as it can be read. */
  function readText() {
    const position = tidy(text.value);
    const read = readPieces(position);
    complaint = null;
    if (!read) return;
    pieces = { fox: read.foxes[0] ?? null, geese: read.geese };
    turn.value = turnOf(position);
  }

  /** @param {Placement} placement */
  function arrange(placement) {
    pieces = placement;
    complaint = null;
    text.value = writePosition(pieces, /** @type {Side} */ (turn.value));
    app.render();
  }

  /**
   * @param {string} point
   * @param {string} kind
   */
  function put(point, kind) {
    const geese = pieces.geese.filter((other) => other !== point);
    const fox = pieces.fox === point ? null : pieces.fox;
    arrange({
      fox: kind === "fox" ? point : fox,
      geese: kind === "goose" ? [...geese, point] : geese,
    });
  }

  const kindAt = (/** @type {string} */ point) =>
    point === pieces.fox ? "fox" : pieces.geese.includes(point) ? "goose" : "none";

  app.inputs.unshift({
    onTap(point) {
      if (!isOpen()) return false;
      put(point, kindAt(point) === brush.value ? "none" : brush.value);
      app.speak(`${point}, ${app.t(`board.piece.${kindAt(point)}`)}`);
      return true;
    },
    onMove(from, to) {
      if (!isOpen()) return false;
      const kind = kindAt(from);
      pieces = { ...pieces, geese: pieces.geese.filter((point) => point !== from) };
      put(to, kind);
      return true;
    },
  });
  text.addEventListener("input", () => {
    readText();
    app.render();
  });
  turn.onChange(() => arrange(pieces));
  onClick("setup-clear", () => arrange({ fox: null, geese: [] }));
  onClick("setup-start", async () => {
    const start = await app.backend.state({ rules: session.game.rules }).catch(() => null);
    if (!start) return complain((t) => t("status.failed"));
    turn.value = start.turn;
    arrange(start.pieces);
  });

  /** @param {Phrase} phrase */
  function complain(phrase) {
    complaint = phrase;
    app.speak(phrase(app.t));
    app.render();
  }

  /** @param {boolean} analysing */
  async function begin(analysing) {
    const { rules } = session.game;
    const position = tidy(text.value);
    try {
      await app.backend.state({ rules, position });
    } catch (error) {
      const unreachable = error instanceof Error && error.name === "UnavailableError";
      const flock = session.state?.options.geese ?? 0;
      return complain(unreachable ? (t) => t("status.failed") : objection(position, flock));
    }
    const opponent = analysing ? HUMAN : app.settings.opponent;
    await replaceGame(app, () => app.startGame({ rules, position, opponent }));
    app.openTool(analysing ? "analysis" : null);
  }
  onClick("setup-play", () => begin(false));
  onClick("setup-analyse", () => begin(true));

  const enter = whenChanged((/** @type {boolean} */ open) => {
    if (!open || !session.state) return;

    text.value = session.state.position;
    readText();
  });
  app.onRender(() => {
    enter(isOpen() && session.state !== null);
    showText("setup-error", complaint?.(app.t));
    text.setAttribute("aria-invalid", `${complaint !== null}`);
  });
  app.decorateBoard((view) => {
    if (!isOpen()) return view;
    const movable = pieces.fox ? [pieces.fox, ...pieces.geese] : pieces.geese;
    return { pieces, lines: view.lines, movable, editing: true };
  });
}

/** @type {(position: string) => string} */
const tidy = (position) => position.trim().replace(/\s+/g, " ");

/**
 * Says in the player's language why the backend refused a position.
 * @param {string} position
 * @param {number} flock the geese that the rules start with
 * @returns {Phrase}
 */
function objection(position, flock) {
  const read = readPieces(position);
  if (!read) return (t) => t("setup.unreadable");
  if (read.foxes.length !== 1) return (t) => t("setup.one-fox");
  if (read.geese.length > flock) return (t) => t("setup.too-many", { count: flock });
  return (t) => t("setup.bad-turn");
}
