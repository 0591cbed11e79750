"""Solves the distances: how soon the geese trap the fox in each classic position."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from foxgeese._rules.notation import FOX, GEESE
from foxgeese.solution import _blocks
from foxgeese.solution._builder import Builder
from foxgeese.solution._cost import Cost, estimate_distances, layers_in_memory
from foxgeese.solution._distance_format import DistanceFile, write_distances
from foxgeese.solution._distances import Distances
from foxgeese.solution._folder import DISTANCES_COMMAND
from foxgeese.solution._native import (
    Cells,
    ffi,
    lib,
    new_cells,
    new_mapped_cells,
    numbering,
    shape_of,
)
from foxgeese.solution._plan import Layer, Plan, advances, captures, layer_of


class DistanceSolver(Builder[list[bytes]]):
    def __init__(self, folder: Path, plan: Plan, *, portable: bool = False) -> None:
        super().__init__(folder, plan, DISTANCES_COMMAND)
        self._portable = portable
        self._solved = Distances(folder)
        # The planes in memory: by layer and side, and then by slice.
        self._planes: dict[tuple[Layer, int], dict[int, Cells]] = defaultdict(dict)

    @property
    def cost(self) -> Cost:
        return estimate_distances(self._plan, self._unsolved, self._threads)

    def _open(self, layer: Layer) -> DistanceFile:
        return DistanceFile(self._folder, layer)

    def _write(self, layer: Layer, slices: Mapping[int, list[bytes]]) -> None:
        write_distances(self._folder, layer, slices)

    def _forget_all_but_successors(self, layer: Layer) -> None:
        same_geese, after_capture = layers_in_memory(layer)
        wanted = [(each, FOX) for each in same_geese] + [(each, GEESE) for each in after_capture]
        self._planes = defaultdict(dict, {key: self._planes[key] for key in wanted})

    def _solve_slice(self, slice_: int) -> list[bytes]:
        geese = new_cells(shape_of(slice_).masks)
        after_advance = {rank: self._plane(after, FOX) for rank, after in advances(slice_)}
        fox = self._run(lib.fgs_solve_distances, slice_, geese, after_advance)
        self._planes[layer_of(slice_), FOX][slice_] = fox
        return _blocks.compress_cells(slice_, geese)

    def _plane(self, slice_: int, side: int) -> Cells:
        planes = self._planes[layer_of(slice_), side]
        if slice_ not in planes:
            plane = self._solved.plane(slice_)
            if side == FOX:  # an earlier run solved it, and stored only the geese's turn
                plane = self._run(lib.fgs_derive_fox_distances, slice_, plane, {})
            planes[slice_] = plane
        return planes[slice_]

    def _run(
        self, function: Any, slice_: int, geese: Cells, after_advance: Mapping[int, Cells]
    ) -> Cells:
        """Calls a C function that takes an `fgs_distance_work`, and returns the fox's plane."""
        shape = shape_of(slice_)
        any_capture_wins = layer_of(slice_).geese == self._plan.rules.min_geese
        exits = () if any_capture_wins else captures(slice_)
        after_capture = {rank: self._plane(after, GEESE) for rank, after in exits}
        fields = {
            "numbering": numbering,
            "slice": slice_,
            "portable": self._portable,
            "after_advance": [after_advance.get(rank, ffi.NULL) for rank in range(7)],
            "after_capture": [after_capture.get(rank, ffi.NULL) for rank in range(7)],
            "planes": [geese, fox := new_mapped_cells(shape.masks)],
            "captures": new_cells(shape.masks),
            "times": ffi.new("uint32_t[]", 2 * shape.rows),
        }
        function(ffi.new("fgs_distance_work *", fields))
        return fox
