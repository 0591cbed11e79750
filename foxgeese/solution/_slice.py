"""Solves one slice for one goal, a quiet ply at a time."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from foxgeese._rules.notation import FOX, FOX_IN_CHAIN, GEESE
from foxgeese._rules.rules import Rules
from foxgeese.solution._native import (
    Allocator,
    Masks,
    ffi,
    lib,
    new_masks,
    numbering,
    options_of,
    shape_of,
)
from foxgeese.solution._plan import advances, canonical_rules, captures, layer_of

PlaneReader: TypeAlias = Callable[[int, int, int], Masks | None]
"""Gives a solved slice's plane for a goal and a side; None if all is good for the geese."""


def side_after_capture(rules: Rules) -> int:
    return FOX_IN_CHAIN if rules.chains else GEESE


class SliceSolver:
    """Call `read_exits` to its end, then `sweeps`. Both yield often, so a caller can give up."""

    def __init__(
        self,
        rules: Rules,
        slice_: int,
        goal: int,
        *,
        allocate: Allocator = new_masks,
        portable: bool = False,
    ) -> None:
        shape = shape_of(slice_)
        self._rules = canonical_rules(rules, layer_of(slice_).geese)
        self._slice = slice_
        self._goal = goal
        self.planes = [allocate(shape.masks) for _ in (GEESE, FOX)]
        self._exits = [allocate(shape.masks) for _ in (GEESE, FOX)]
        self._stale = [ffi.new("uint8_t[]", shape.rows) for _ in (GEESE, FOX)]
        options = options_of(self._rules)
        self._work = ffi.new(
            "fgs_work *",
            [numbering, options, slice_, portable, self._exits, self.planes, self._stale],
        )

    def read_exits(self, read: PlaneReader) -> Iterator[None]:
        lib.fgs_clear_exits(self._work)
        for rank, after in advances(self._slice):
            plane = read(after, self._goal, FOX)
            lib.fgs_add_advances(self._work, rank, ffi.NULL if plane is None else plane)
            yield
        any_capture_wins = layer_of(self._slice).geese == self._rules.min_geese
        side = side_after_capture(self._rules)
        for rank, after in captures(self._slice):
            plane = ffi.NULL if any_capture_wins else read(after, self._goal, side)
            if plane is not None:
                lib.fgs_add_captures(self._work, rank, plane)
            yield

    def sweeps(self, side: int, plies: int) -> Iterator[int]:
        """Works up to the values for `side` to move with `plies` quiet plies left.

        Yields 0, 1, 2 and so on, each once the plane of the side that then moves has the values
        for that many plies left. If it stops short of `plies`, both planes have converged: they
        hold for any number from the last one yielded.
        """
        side ^= plies % 2
        lib.fgs_begin(self._work, self._goal, side)
        yield 0
        for left in range(1, plies + 1):
            side ^= 1
            if not lib.fgs_sweep(self._work, side) and left > 1:
                return
            yield left

    def landed(self) -> Masks:
        """The plane of a fox in a chain. Call it last, since it overwrites the exits."""
        lib.fgs_land(self._work)
        return self._exits[FOX]

    def detach(self, side: int) -> Masks:
        """Returns a plane, and gives later sweeps a new one to write to."""
        plane = self.planes[side]
        self.planes[side] = self._work.good[side] = new_masks(len(plane))
        return plane
