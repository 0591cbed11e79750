"""How soon the geese trap the fox after a move. csrc/distance.h has the same scale and values."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Final, TypeVar

from foxgeese._definitions import SCORE_DECISIVE, SCORE_PROVED
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE, Move
from foxgeese._rules.rules import Rules
from foxgeese.engine._book import Book
from foxgeese.engine._core import MoveAnalysis, SearchResult
from foxgeese.engine._fallback.network import run_distance_network

PLY: Final = 32
SURE_WIN: Final = 600
_NO_TRAP: Final = 250 * PLY
_SURE_LOG_ODDS: Final = 5 * 256
_CACHED_ESTIMATES: Final = 20_000

Scored = TypeVar("Scored", SearchResult, MoveAnalysis)


def for_mover(position: Node, score_for_geese: int) -> int:
    return score_for_geese if position.mover == GEESE else -score_for_geese


def needs_estimate(root: Node, score: int) -> bool:
    """Whether the distance network applies, and the geese seem to win with no proof."""
    applies = Book.covers(root.rules) and root.flock.bit_count() <= Rules().geese
    return applies and SCORE_DECISIVE <= for_mover(root, score) <= SCORE_PROVED


def with_trap(root: Node, scored: Scored, distance: int | None) -> Scored:
    """Sets `trap_in` from a proof, or else from the estimated distance."""
    if plies := max(0, for_mover(root, scored.win_in or 0)):
        # Nearer the quiet limit, a quicker trap may have been ruled out by that alone.
        is_exact = root.quiet + plies <= root.rules.quiet_limit + 2
        return replace(scored, trap_in=plies, trap_exact=is_exact)
    if distance is None:
        return scored
    odd = root.mover == GEESE or (root.must_place and root.rules.fox_first)
    return replace(scored, trap_in=(distance + PLY - odd * PLY) // (2 * PLY) * 2 + odd)


def score_of_distance(distance: int) -> int:
    """For the geese."""
    return max(SURE_WIN, 640 + (96 * PLY - distance) // 4)


def distance_after(root: Node, move: Move, depth: int, count_node: Callable[[], None]) -> int:
    """By alpha-beta search to the last of the geese's turns within `depth`, or else the first."""

    def search(position: Node, depth: int, ply: int, alpha: int, beta: int) -> int:
        count_node()
        if position.mover == GEESE:
            estimate = _estimate(position)
            if depth < 2 or estimate == _NO_TRAP:
                return -(ply * PLY + estimate)
        moves = list(position.moves())
        if not moves:
            return -_NO_TRAP if position.mover == GEESE else ply * PLY
        for each in moves:
            alpha = max(alpha, -search(position.after(each), depth - 1, ply + 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha

    return abs(search(root.after(move), depth - 1, 1, -2 * _NO_TRAP, 2 * _NO_TRAP))


@lru_cache(_CACHED_ESTIMATES)
def _estimate(position: Node) -> int:
    if position.flock.bit_count() < position.rules.min_geese:
        return _NO_TRAP
    geese_win, _, nearness = run_distance_network(position)
    doubt = max(0, _SURE_LOG_ODDS - geese_win) >> 4
    return min(max(PLY, 64 * PLY - nearness) + (doubt * doubt >> 3), _NO_TRAP)
