"""Shows that the geese win from the start under all rules without retreat or a short quiet limit.

It solves one game for each size of flock: the fox has its own diagonals, and wins by breaking
through or by its first capture. Under any other options the geese have at least those moves and the
fox has at most those, so the same play wins there too. It needs no tables, and writes none.
"""

import sys
from collections import deque
from collections.abc import Iterator

from foxgeese import Position, Rules
from foxgeese._definitions import AMPLE_QUIET_LIMIT
from foxgeese._rules.notation import FOX
from foxgeese._rules.position import node_of
from foxgeese.solution._native import Masks, lib, numbering
from foxgeese.solution._plan import FLOCK_SIZES, WIN, Plan, layer_of
from foxgeese.solution._slice import SliceSolver
from tools.bench.figures import Figure, report, share


class _UncheckedRules(Rules):
    """Lets `min_geese` be as large as any flock."""

    def __post_init__(self) -> None:
        pass


def solve_down_to(rules: Rules, last: int) -> list[Masks]:
    """Where the geese win in that slice, by the side to move.

    The geese's plane has one quiet ply less than the rules allow, so it claims no win too many.
    """
    plan = Plan(rules, max_distance=layer_of(last).distance)
    solved: dict[int, list[Masks]] = {}

    def solve(slice_: int) -> list[Masks]:
        solver = SliceSolver(rules, slice_, WIN)
        deque(solver.read_exits(lambda after, _goal, side: solved[after][side]), maxlen=0)
        deque(solver.sweeps(FOX, rules.quiet_limit), maxlen=0)
        return solver.planes

    for layer in plan.layers:  # with no captures, each needs only the one before
        solved = {slice_: solve(slice_) for slice_ in plan.slices[layer]}
    return solved[last]


def starts_won(geese: int) -> Iterator[Figure]:
    hardest = _UncheckedRules(
        geese=geese,
        min_geese=geese,
        quiet_limit=AMPLE_QUIET_LIMIT,
        fox_diagonals=True,
        breakthrough=True,
    )
    start = node_of(Position.start(Rules(geese=geese, fox_places=True)))
    places = [lib.fgs_locate(numbering, start.flock, move.target) for move in start.moves()]
    planes = solve_down_to(hardest, places[0].slice)
    for side, plane in zip(("geese", "fox"), planes, strict=True):
        won = [bool(plane[place.index] >> place.bit & 1) for place in places]
        yield share(f"the fox's starts at which {geese} geese win, {side} to move", won, 1)


if __name__ == "__main__":
    sys.exit(0 if report(figure for geese in FLOCK_SIZES for figure in starts_won(geese)) else 1)
