"""Reads how soon the geese trap the fox, under the classic rules and with no quiet limit."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Final

from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese.solution._block_file import FileCache
from foxgeese.solution._distance_format import DistanceFile
from foxgeese.solution._native import (
    NEVER,
    POINTS,
    Cells,
    lib,
    new_mapped_cells,
    numbering,
    shape_of,
)
from foxgeese.solution._plan import Layer, layer_of

_CACHED_BLOCKS: Final = 96  # of at most 528 KiB each


class Distances:
    """Threads may share it. Two that miss the same block both read it, which does no harm."""

    def __init__(self, folder: Path, cached_blocks: int = _CACHED_BLOCKS) -> None:
        self._files: FileCache[Layer, DistanceFile] = FileCache(partial(DistanceFile, folder))
        self._cached_block = lru_cache(cached_blocks)(self.block)

    def plies(self, node: Node) -> int | None:
        """To the trap, with best play by both. None if the fox can avoid it for ever."""
        if node.flock.bit_count() < node.rules.min_geese:
            return None
        if node.mover == GEESE:
            place = lib.fgs_locate(numbering, node.flock, node.fox)
            runs = self._cached_block(place.slice, place.block)
            moves = runs[place.point * len(runs) // POINTS + place.offset]
            return None if moves == NEVER else 2 * moves - 1
        longest = 0  # only the geese's turn is stored
        for move in node.moves():
            plies = self.plies(node.after(move))
            if plies is None:
                return None
            longest = max(longest, plies + 1)
        return longest

    def block(self, slice_: int, block: int) -> bytes:
        with self._files.reading(layer_of(slice_)) as file:
            return file.read_block(slice_, block)

    def plane(self, slice_: int) -> Cells:
        """With the geese to move."""
        shape = shape_of(slice_)
        plane = new_mapped_cells(shape.masks)
        for block in range(shape.blocks):
            cells = plane + block * shape.block_masks * POINTS
            lib.fgs_runs_to_cells(self.block(slice_, block), shape.masks_in(block), cells)
        return plane
