"""Finds a won position's plies to conversion: by a search, or else by solving its slice again.

A conversion is the game's end, or a capture or an advance that keeps the win. It resets the quiet
count, as a capture does in chess endgame tables that hold the "distance to conversion".
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from threading import BoundedSemaphore
from typing import Final, TypeAlias

from foxgeese._rules.node import Node, Side
from foxgeese.solution._native import lib, new_mapped_masks, numbering, shape_of
from foxgeese.solution._plan import GOAL_THAT_DECIDES
from foxgeese.solution._slice import SliceSolver
from foxgeese.solution._store import Store

AbortCheck: TypeAlias = Callable[[], None]
"""Called often during long work. It may raise an exception, to abort the probe."""

# Work is counted in steps of the search, which take some ten microseconds each.
_UNCHECKED_STEPS: Final = 3_000
_MASKS_PER_STEP: Final = 30  # in solving a slice again
_WAIT_S: Final = 0.01
_STEPS_PER_WAIT: Final = 1_000


class WorkCounter:
    """Calls `check_abort` only once the work is long, so that a quick probe always finishes."""

    def __init__(self, check_abort: AbortCheck) -> None:
        self._check_abort = check_abort
        self._steps = 0

    def add(self, steps: int = 0) -> None:
        self._steps += steps
        if self._steps > _UNCHECKED_STEPS:
            self._check_abort()


class _SolveSlots:
    """Lets two threads at a time solve a slice again, since each may take 70 MB."""

    def __init__(self) -> None:
        self._free_all()
        # A forked child lacks the threads that hold the slots, so it would wait for ever.
        os.register_at_fork(after_in_child=self._free_all)

    def _free_all(self) -> None:
        self._free = BoundedSemaphore(2)

    @contextmanager
    def take(self, work: WorkCounter) -> Iterator[None]:
        free = self._free
        while not free.acquire(timeout=_WAIT_S):
            work.add(_STEPS_PER_WAIT)
        try:
            yield
        finally:
            free.release()


_solve_slots: Final = _SolveSlots()


class _SearchTooLongError(Exception):
    pass


def plies_left(node: Node) -> int:
    return node.rules.quiet_limit - node.quiet


def plies_to_conversion(
    store: Store, siblings: Sequence[Node], winner: Side, work: WorkCounter, least_only: bool
) -> Iterator[tuple[Node, int | None]]:
    """Each one's plies to conversion, or None if that is more than the plies left.

    Siblings have the same slice, side to move and quiet count, and are won at count 0.
    """
    pending = list(siblings)
    steps_to_solve = shape_of(store.slice_of(pending[0])).masks // _MASKS_PER_STEP
    search = Search(store, winner, steps_to_solve // 2, work)
    with suppress(_SearchTooLongError):
        for plies in range(plies_left(pending[0]) + 1):
            found = [each for each in pending if search.wins_within(each, plies)]
            yield from ((each, plies) for each in found)
            pending = [each for each in pending if each not in found]
            if not pending or (found and least_only):
                return
        yield from ((each, None) for each in pending)
        return
    del search  # frees its memory before the slice is solved
    work.add(steps_to_solve)
    with _solve_slots.take(work):
        solved = solve_again(store, pending, winner, work)
    yield from solved.items()


class Search:
    """Searches the quiet moves of one slice, among positions that are won at count 0."""

    def __init__(self, store: Store, winner: Side, steps: int, work: WorkCounter) -> None:
        self._store = store
        self._winner = winner
        self._steps_left = steps
        self._work = work
        self._quiet_moves: dict[tuple[int, int, int], list[Node]] = {}
        self._bounds: dict[tuple[int, int, int], tuple[int, float]] = {}

    def wins_within(self, node: Node, plies: int) -> bool:
        self._add_steps(1)
        key = node.flock, node.fox, node.mover
        if key not in self._bounds:
            self._expand(key, node)
        at_least, at_most = self._bounds[key]
        if not at_least <= plies < at_most:
            return plies >= at_most
        results = (self.wins_within(after, plies - 1) for after in self._quiet_moves[key])
        wins = any(results) if node.turn == self._winner else all(results)
        # A line that came back to this position may have tightened its bounds meanwhile.
        at_least, at_most = self._bounds[key]
        self._bounds[key] = (at_least, min(at_most, plies)) if wins else (plies + 1, at_most)
        return wins

    def _expand(self, key: tuple[int, int, int], node: Node) -> None:
        successors = [] if node.broke_through else [node.after(move) for move in node.moves()]
        self._add_steps(len(successors))
        self._bounds[key] = (1, float("inf")) if successors else (0, 0)
        quiet = [after for after in successors if after.quiet]
        if node.turn == self._winner:  # all of the loser's moves keep the win
            is_won = partial(self._store.wins, self._winner)
            if any(is_won(after) for after in successors if not after.quiet):
                self._bounds[key] = (1, 1)
                return
            quiet = list(filter(is_won, quiet))
        self._quiet_moves[key] = quiet

    def _add_steps(self, steps: int) -> None:
        self._work.add(steps)
        self._steps_left -= steps
        if self._steps_left < 0:
            raise _SearchTooLongError


def solve_again(
    store: Store, siblings: Sequence[Node], winner: Side, work: WorkCounter
) -> dict[Node, int | None]:
    rules, side, left = siblings[0].rules, siblings[0].mover, plies_left(siblings[0])
    places = {each: lib.fgs_locate(numbering, each.flock, each.fox) for each in siblings}
    solver = SliceSolver(
        rules, store.slice_of(siblings[0]), GOAL_THAT_DECIDES[winner], allocate=new_mapped_masks
    )
    read_plane = partial(store.plane, rules, allocate=new_mapped_masks)
    for _ in solver.read_exits(read_plane):
        work.add()

    found = dict.fromkeys(siblings, left + 1)
    # A run of sweeps sees this side with only even, or only odd, numbers of plies left.
    for most in range(max(left - 1, 0), left + 1):
        for plies in solver.sweeps(side, most):
            work.add()
            if plies % 2 == most % 2:
                for each, place in places.items():
                    is_good = solver.planes[side][place.index] >> place.bit & 1
                    if is_good == (winner == "geese"):
                        found[each] = min(found[each], plies)
            if plies >= max(found.values()):
                break
    return {each: plies if plies <= left else None for each, plies in found.items()}
