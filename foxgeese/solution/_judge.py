"""Values at any quiet count, from tables that hold only count 0.

Having fewer quiet plies left can only turn a win into a draw. So a position that is won at count 0
has a *need*: the fewest plies within which the winner can force the end, or a capture or an advance
that keeps the win. It is still won if that many are left. Three ways settle this, cheapest first:

1. The tables record the largest need in each slice.
2. A search finds a small need at once.
3. Solving the slice again finds any.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import BoundedSemaphore
from typing import Any, Final, Literal, TypeAlias

from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, Side, node_of
from foxgeese.solution._native import atlas, lib, new_mapped_masks, shape_of
from foxgeese.solution._plan import SURVIVE, WIN
from foxgeese.solution._slice import SliceSolver
from foxgeese.solution._store import Store

Winner: TypeAlias = Literal["geese", "fox", "draw"]
Checkpoint: TypeAlias = Callable[[], None]
"""Called often. It may raise an exception, to abandon the question."""

_GOAL_THAT_DECIDES: Final = {"geese": WIN, "fox": SURVIVE}
_MASKS_PER_SEARCH_STEP: Final = 60  # a search gives up at about half the cost of solving again
_solving_again: Final = BoundedSemaphore(2)  # each may take 70 MB


class _SearchTooLongError(Exception):
    pass


class Judge:
    """Answers related questions for one thread, and remembers what it has worked out."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._needs: dict[Position, int | None] = {}

    def winner_at_zero(self, position: Position) -> Winner:
        """The winner if the position's quiet count were 0."""
        for winner in ("geese", "fox"):
            if _wins_at_zero(self._store, node_of(position), winner):
                return winner
        return "draw"

    def winners(
        self, positions: Sequence[Position], checkpoint: Checkpoint = lambda: None
    ) -> list[Winner]:
        winners: dict[Position, Winner] = {}
        doubtful: dict[tuple[Side, int, int, int], list[Position]] = defaultdict(list)
        for position in positions:
            checkpoint()
            if outcome := position.outcome:
                winners[position] = outcome.winner or "draw"
                continue
            winner = winners[position] = self.winner_at_zero(position)
            if winner != "draw" and position.quiet:
                slice_, mover = _slice_of(position), node_of(position).mover
                if _plies_left(position) < self._store.settled(slice_, _GOAL_THAT_DECIDES[winner]):
                    doubtful[winner, slice_, mover, position.quiet].append(position)

        for (winner, *_), siblings in doubtful.items():
            self._find_needs(siblings, winner, checkpoint, least_only=False)
            winners |= {each: "draw" for each in siblings if self._needs[each] is None}
        return [winners[position] for position in positions]

    def quickest(
        self, siblings: Sequence[Position], winner: Side, checkpoint: Checkpoint = lambda: None
    ) -> list[Position]:
        """Those with the least need, of won positions that are one quiet move from the same one."""
        self._find_needs(siblings, winner, checkpoint, least_only=True)
        needs = {each: need for each in siblings if (need := self._needs.get(each)) is not None}
        return [each for each, need in needs.items() if need == min(needs.values())]

    def _find_needs(
        self, siblings: Sequence[Position], winner: Side, checkpoint: Checkpoint, least_only: bool
    ) -> None:
        """Records each one's need, or None if that is more than the plies left."""
        pending = [each for each in siblings if each not in self._needs]
        if not pending:
            return
        steps = shape_of(_slice_of(pending[0])).masks // _MASKS_PER_SEARCH_STEP
        search = _Search(self._store, winner, steps, checkpoint)
        with suppress(_SearchTooLongError):
            for plies in range(_plies_left(pending[0]) + 1):
                found = [each for each in pending if search.wins_within(node_of(each), plies)]
                self._needs |= dict.fromkeys(found, plies)
                pending = [each for each in pending if each not in found]
                if not pending or (found and least_only):
                    return
            self._needs |= dict.fromkeys(pending)
            return
        del search  # its memory is of more use to what follows
        while not _solving_again.acquire(timeout=0.01):
            checkpoint()
        try:
            self._needs |= _solve_again(self._store, pending, winner, checkpoint)
        finally:
            _solving_again.release()


class _Search:
    """Searches the quiet moves of one slice, among positions that are won at count 0."""

    def __init__(self, store: Store, winner: Side, steps: int, checkpoint: Checkpoint) -> None:
        self._store = store
        self._winner = winner
        self._steps_left = steps
        self._checkpoint = checkpoint
        self._quiet_moves: dict[tuple[int, int, int], list[Node]] = {}
        self._bounds: dict[tuple[int, int, int], tuple[int, float]] = {}

    def wins_within(self, position: Node, plies: int) -> bool:
        self._spend(1)
        key = position.flock, position.fox, position.mover
        if key not in self._bounds:
            self._expand(key, position)
        at_least, at_most = self._bounds[key]
        if not at_least <= plies < at_most:
            return plies >= at_most
        results = (self.wins_within(after, plies - 1) for after in self._quiet_moves[key])
        wins = any(results) if position.turn == self._winner else all(results)
        # A line that came back to this position may have tightened its bounds meanwhile.
        at_least, at_most = self._bounds[key]
        self._bounds[key] = (at_least, min(at_most, plies)) if wins else (plies + 1, at_most)
        return wins

    def _expand(self, key: tuple[int, int, int], position: Node) -> None:
        self._checkpoint()
        successors = [position.after(move) for move in position.moves()]
        self._spend(len(successors))
        self._bounds[key] = (1, float("inf")) if successors else (0, 0)
        quiet = [after for after in successors if after.quiet]
        if position.turn == self._winner:  # all of the loser's moves keep the win
            if any(self._is_won(after) for after in successors if not after.quiet):
                self._bounds[key] = (1, 1)
                return
            quiet = [after for after in quiet if self._is_won(after)]
        self._quiet_moves[key] = quiet

    def _is_won(self, position: Node) -> bool:
        return _wins_at_zero(self._store, position, self._winner)

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _SearchTooLongError


def _solve_again(
    store: Store, siblings: Sequence[Position], winner: Side, checkpoint: Checkpoint
) -> dict[Position, int | None]:
    side, left = node_of(siblings[0]).mover, _plies_left(siblings[0])
    places = {each: _place_of(each) for each in siblings}
    solver = SliceSolver(
        _slice_of(siblings[0]), _GOAL_THAT_DECIDES[winner], allocate=new_mapped_masks
    )
    read_plane = partial(store.plane, allocate=new_mapped_masks)
    for _ in solver.read_exits(read_plane, store.plan.rules.min_geese):
        checkpoint()

    needs = dict.fromkeys(siblings, left + 1)
    # A run of sweeps sees this side with only even, or only odd, numbers of plies left.
    for most in range(max(left - 1, 0), left + 1):
        for plies in solver.sweeps(side, most):
            checkpoint()
            if plies % 2 == most % 2:
                for each, place in places.items():
                    is_good = solver.planes[side][place.index] >> place.bit & 1
                    if is_good == (winner == "geese"):
                        needs[each] = min(needs[each], plies)
            if plies >= max(needs.values()):
                break
    return {each: need if need <= left else None for each, need in needs.items()}


def _wins_at_zero(store: Store, position: Node, winner: Side) -> bool:
    goal = _GOAL_THAT_DECIDES[winner]
    is_good = store.is_good(goal, position.flock, position.fox, position.mover)
    return is_good == (winner == "geese")


def _place_of(position: Position) -> Any:
    node = node_of(position)
    return lib.fgs_locate(atlas, node.flock, node.fox)


def _slice_of(position: Position) -> int:
    return int(_place_of(position).slice)


def _plies_left(position: Position) -> int:
    return position.rules.quiet_limit - position.quiet
