/** A game's moves: as a list, and as buttons that step through them. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { inChain, roundNumbers, turnOf, typeset } from "../game/notation.js";
import { button, iconButton } from "./controls.js";

/** @import { Translate } from "../translator.js" */

/**
 * @typedef {object} Browsing
 * @property {string[]} moves
 * @property {string[]} positions the one before each move
 * @property {Record<string, string>} [comments] by the number of moves before each
 * @property {number} ply how many moves lead to the position on show
 * @property {(ply: number) => unknown} goTo
 */

/**
 * @param {Browsing} browsing
 * @param {Translate} t
 */
export function moveList({ moves, positions, comments = {}, ply, goTo }, t) {
  if (moves.length === 0) return html`<p class="move-list aside">${t("moves.none")}</p>`;
  const before = positions.slice(0, moves.length);
  const numbers = roundNumbers(before);
  /** @type {{geese: unknown[], fox: unknown[], comments: string[]}[]} */
  const rounds = [];
  before.forEach((position, index) => {
    const [move, after] = [moves[index], index + 1];
    rounds[numbers[index] - 1] ??= { geese: [], fox: [], comments: [] };
    const round = rounds[numbers[index] - 1];
    const isStop = move === "stop";
    const text = isStop ? "■" : typeset(index > 0 && inChain(position) ? move.slice(2) : move);
    // One tab stop for the whole list; the arrow keys step through it.
    const isInReach = after === Math.max(ply, 1);
    round[turnOf(position)].push(
      html`<button type="button" data-ply=${after} aria-current=${after === ply}
        aria-label=${isStop ? t("action.stop") : text} tabindex=${isInReach ? 0 : -1}
        ${ref(isInReach ? scrollToMove : undefined)} @click=${() => goTo(after)}>${text}</button>`,
    );
    round.comments.push(...[index === 0 && comments[0], comments[after]].flatMap((c) => c || []));
  });
  return html`<ol class="move-list" aria-label=${t("moves.title")}>
    ${rounds.map(
      ({ geese, fox, comments }, index) => html`<li>
        <span class="round">${index + 1}.</span><span>${geese}</span><span>${fox}</span>
        ${comments.map((comment) => html`<q>${comment}</q>`)}
      </li>`,
    )}
  </ol>`;
}

/** @param {Element} [button] is brought to the middle of its list, and the page stays where it is */
export function scrollToMove(button) {
  // It is not in the document yet.
  queueMicrotask(() => {
    const list = button?.closest(".move-list, .move-tree");
    if (!list || !(button instanceof HTMLElement)) return;
    if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
    list.scrollTop = button.offsetTop - list.clientHeight / 2;
  });
}

/** @param {Pick<Browsing, "moves" | "ply" | "goTo">} browsing */
export const stepCommands = ({ moves, ply, goTo }) => ({
  back: ply > 0 && (() => goTo(ply - 1)),
  forward: ply < moves.length && (() => goTo(ply + 1)),
});

/**
 * The buttons under the board while earlier moves are being looked at.
 * @param {Browsing} browsing
 * @param {() => unknown} toGame
 * @param {Translate} t
 */
export function stepper(browsing, toGame, t) {
  const { back, forward } = stepCommands(browsing);
  const first = back && (() => browsing.goTo(0));
  return html`
    ${iconButton({ id: "go-first", icon: "first", label: t("moves.first"), run: first })}
    ${iconButton({ id: "go-back", icon: "back", label: t("moves.back"), run: back })}
    ${iconButton({ id: "go-forward", icon: "forward", label: t("moves.forward"), run: forward })}
    ${button({ id: "to-game", kind: "primary", label: t("action.to-game"), run: toGame })}`;
}
