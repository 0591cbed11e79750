"""Values at any quiet count, from tables that hold only count 0.

Having fewer quiet plies left can only turn a win into a draw. So a position that is won at count 0
has a *need*: the fewest plies within which the winner can force the end, or a capture or an advance
that keeps the win. It is still won if that many are left. The tables record the largest need in
each slice, which settles most positions. `_needs` works out the others.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, Side, node_of
from foxgeese.solution._needs import Checkpoint, Effort, find_needs, plies_left
from foxgeese.solution._store import Store

Winner: TypeAlias = Literal["geese", "fox", "draw"]


class Prober:
    """Answers related questions for one thread, and remembers what it has worked out."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._needs: dict[Node, int | None] = {}

    def winner_at_zero(self, position: Position) -> Winner:
        """The winner if the position's quiet count were 0."""
        for winner in ("geese", "fox"):
            if self._store.wins(winner, node_of(position)):
                return winner
        return "draw"

    def glance(self, position: Position) -> tuple[Winner, bool]:
        """The winner as far as is known, and whether that is sure. If not, it may be a draw."""
        node = node_of(position)
        if outcome := node.outcome:
            return outcome.winner or "draw", True
        winner = self.winner_at_zero(position)
        if winner == "draw" or not node.quiet:
            return winner, True
        if node in self._needs:
            return "draw" if self._needs[node] is None else winner, True
        return winner, plies_left(node) >= self._store.largest_need(winner, node)

    def winners(
        self, positions: Sequence[Position], checkpoint: Checkpoint = lambda: None
    ) -> list[Winner]:
        glances = {position: self.glance(position) for position in positions}
        doubtful: dict[tuple[Side, int, int, int], list[Position]] = defaultdict(list)
        for position, (winner, is_sure) in glances.items():
            if winner != "draw" and not is_sure:
                node = node_of(position)
                doubtful[winner, self._store.slice_of(node), node.mover, node.quiet] += [position]

        effort = Effort(checkpoint)
        for (winner, *_), siblings in doubtful.items():
            self._learn_needs(siblings, winner, effort, least_only=False)
            glances |= {each: self.glance(each) for each in siblings}
        return [glances[position][0] for position in positions]

    def quickest(
        self, siblings: Sequence[Position], winner: Side, checkpoint: Checkpoint = lambda: None
    ) -> list[Position]:
        """Those with the least need, of won positions that are one quiet move from the same one."""
        self._learn_needs(siblings, winner, Effort(checkpoint), least_only=True)
        known = ((each, self._needs.get(node_of(each))) for each in siblings)
        needs = {each: need for each, need in known if need is not None}
        return [each for each, need in needs.items() if need == min(needs.values())]

    def _learn_needs(
        self, siblings: Sequence[Position], winner: Side, effort: Effort, *, least_only: bool
    ) -> None:
        if unknown := [node for node in map(node_of, siblings) if node not in self._needs]:
            # One by one, so that what was found is kept if the question is abandoned.
            for node, need in find_needs(self._store, unknown, winner, effort, least_only):
                self._needs[node] = need
