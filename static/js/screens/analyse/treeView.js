/** Draws the tree of moves: the game's own as running text, and each variation set in below. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { inChain, roundNumbers, turnOf } from "../../game/notation.js";
import { lineThrough, movesOf, nodesOn } from "../../game/tree.js";
import { moveName } from "../../game/words.js";
import { iconButton } from "../../ui/controls.js";
import { scrollToMove } from "../../ui/moveList.js";

/** @import { Tree } from "../../game/tree.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Study } from "./study.js" */

const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Study} study
 * @param {Translate} t
 */
export function treeView(study, t) {
  const { cursor, game, review } = study;
  const { tree } = cursor;
  const main = nodesOn(tree, study.moves);
  const marks = review?.marks ?? [];

  /**
   * A line's moves from one of them on, each with the variations that it has.
   * @param {Tree[]} line from the root
   * @param {number} from
   * @returns {unknown[]}
   */
  function run(line, from) {
    const path = movesOf(line);
    const parents = [tree, ...line];
    const numbers = roundNumbers(parents.map(({ position }) => position));
    const isMain = line === main;
    let isBroken = true;
    return line.slice(from).map((node, offset) => {
      const index = from + offset;
      const { position, children } = parents[index];
      const isGeese = turnOf(position) === "geese";
      const number = isGeese ? `${numbers[index]}.` : isBroken && `${numbers[index]}…`;
      const others = isMain || offset > 0 ? children.filter((other) => other !== node) : [];
      const grade = isMain && marks.find((mark) => mark.index === index)?.mark;
      const comment = isMain && game?.comments[index + 1];
      const name = moveName(node.move, t);
      const goesOn = inChain(position) && !isBroken && node.move !== "stop";
      isBroken = others.length > 0 || Boolean(comment);
      const isCurrent = node === cursor.node;
      // One tab stop for each line; the arrow keys step through it.
      return html`<button type="button" data-move=${node.move} aria-current=${isCurrent}
          tabindex=${isCurrent || offset === 0 ? 0 : -1} ${ref(isCurrent ? scrollToMove : undefined)}
          @click=${() => study.goTo(path.slice(0, index + 1))}
          >${number ? html`<small>${number}</small>` : nothing}${goesOn ? name.slice(2) : name}${
            grade ? html`<b title=${t(`mark.${grade}`)}>${GLYPHS[grade]}</b>` : nothing
          }</button>
        ${comment ? html`<q>${comment}</q>` : nothing}
        ${others.map(({ move }) => variation([...path.slice(0, index), move]))}`;
    });
  }

  /** @param {string[]} path ends with the variation's first move */
  function variation(path) {
    const label = t("analysis.delete", { move: moveName(path[path.length - 1], t) });
    return keyed(
      `${path}`,
      html`<div class="variation" role="group" aria-label=${t("analysis.line")}>
        ${iconButton({ icon: "delete", label, run: () => study.deleteLine(path) })}
        ${run(lineThrough(tree, path), path.length - 1)}
      </div>`,
    );
  }

  const { children: sequels } = main.at(-1) ?? tree;
  return html`<div id="tree" class="move-tree" role="group" aria-label=${t("moves.title")}>
    ${tree.children.length === 0 ? html`<p class="aside">${t("analysis.no-moves")}</p>` : nothing}
    ${game?.comments[0] ? html`<q>${game.comments[0]}</q>` : nothing}
    ${run(main, 0)}
    ${sequels.map(({ move }) => variation([...study.moves, move]))}
  </div>`;
}
