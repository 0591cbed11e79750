"""How soon the geese trap the fox after a move."""

from dataclasses import replace
from typing import TypeVar

from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese.engine._core import MoveAnalysis, SearchResult

Scored = TypeVar("Scored", SearchResult, MoveAnalysis)


def with_trap(root: Node, scored: Scored) -> Scored:
    plies = (scored.win_in or 0) * (1 if root.mover == GEESE else -1)
    if plies <= 0:
        return scored
    # Nearer the quiet limit, a quicker trap may have been ruled out by that alone.
    is_exact = root.quiet + plies <= root.rules.quiet_limit + 2
    return replace(scored, trap_in=plies, trap_exact=is_exact)
