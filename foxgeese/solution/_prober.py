"""Values at any quiet count, from tables that hold only count 0.

Having fewer quiet plies left can only turn a win into a draw. A position that is won at count 0 is
still won if its plies to conversion (see `_conversion`) fit within the quiet limit. The tables hold
the largest such number for each slice, which answers most probes. `_conversion` does the rest.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, Side, node_of
from foxgeese.solution._conversion import AbortCheck, WorkCounter, plies_left, plies_to_conversion
from foxgeese.solution._store import Store

Winner: TypeAlias = Literal["geese", "fox", "draw"]


class Prober:
    """Probes for one thread, and caches the plies to conversion that it finds."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._conversions: dict[Node, int | None] = {}

    def winner_at_zero(self, position: Position) -> Winner:
        """The winner if the position's quiet count were 0."""
        for winner in ("geese", "fox"):
            if self._store.wins(winner, node_of(position)):
                return winner
        return "draw"

    def quick_probe(self, position: Position) -> tuple[Winner, bool]:
        """The winner without any search, and whether that is sure. If not, it may be a draw."""
        node = node_of(position)
        if outcome := node.outcome:
            return outcome.winner or "draw", True
        winner = self.winner_at_zero(position)
        if winner == "draw" or not node.quiet:
            return winner, True
        if node in self._conversions:
            return "draw" if self._conversions[node] is None else winner, True
        return winner, plies_left(node) >= self._store.max_plies_to_conversion(winner, node)

    def winners(
        self, positions: Sequence[Position], check_abort: AbortCheck = lambda: None
    ) -> list[Winner]:
        probes = {position: self.quick_probe(position) for position in positions}
        doubtful: dict[tuple[Side, int, int, int], list[Position]] = defaultdict(list)
        for position, (winner, is_sure) in probes.items():
            if winner != "draw" and not is_sure:
                node = node_of(position)
                doubtful[winner, self._store.slice_of(node), node.mover, node.quiet] += [position]

        work = WorkCounter(check_abort)
        for (winner, *_), siblings in doubtful.items():
            self._find_conversions(siblings, winner, work, least_only=False)
            probes |= {each: self.quick_probe(each) for each in siblings}
        return [probes[position][0] for position in positions]

    def quickest(
        self, siblings: Sequence[Position], winner: Side, check_abort: AbortCheck = lambda: None
    ) -> list[Position]:
        """Those that convert soonest. All are won, and one quiet move from the same position."""
        self._find_conversions(siblings, winner, WorkCounter(check_abort), least_only=True)
        known = ((each, self._conversions.get(node_of(each))) for each in siblings)
        found = {each: plies for each, plies in known if plies is not None}
        return [each for each, plies in found.items() if plies == min(found.values())]

    def _find_conversions(
        self, siblings: Sequence[Position], winner: Side, work: WorkCounter, *, least_only: bool
    ) -> None:
        if unknown := [node for node in map(node_of, siblings) if node not in self._conversions]:
            # One by one, so that what was found is kept if the probe is aborted.
            for node, plies in plies_to_conversion(self._store, unknown, winner, work, least_only):
                self._conversions[node] = plies
