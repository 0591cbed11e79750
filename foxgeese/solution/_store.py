"""Reads values at quiet count 0 from a folder of tables, through a bounded cache."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Final

from foxgeese._rules.node import Node, Side
from foxgeese.solution._format import DamagedFileError, LayerFile
from foxgeese.solution._native import Allocator, Masks, atlas, lib, new_masks, shape_of
from foxgeese.solution._plan import GOAL_THAT_DECIDES, Layer, Plan, layer_of

_CACHED_BLOCKS: Final = 256  # of at most 256 KiB each


class Store:
    """Threads may share it. Two that miss the same block both read it, which does no harm."""

    def __init__(self, folder: Path, plan: Plan) -> None:
        self.folder = folder
        self.plan = plan
        self._files: dict[Layer, LayerFile] = {}
        self._cached_block = lru_cache(_CACHED_BLOCKS)(self.block)

    def wins(self, winner: Side, node: Node) -> bool:
        """Whether that side would win if the quiet count were 0."""
        if node.flock.bit_count() < self.plan.rules.min_geese:
            return winner == "fox"
        place = lib.fgs_locate(atlas, node.flock, node.fox)
        masks = self._cached_block(place.slice, GOAL_THAT_DECIDES[winner], place.block)[node.mover]
        return bool(masks[place.offset] >> place.bit & 1) == (winner == "geese")

    def largest_need(self, winner: Side, node: Node) -> int:
        """The quiet plies that are enough for any of that side's wins in the node's slice."""
        return self.settled(self.slice_of(node), GOAL_THAT_DECIDES[winner])

    @staticmethod
    def slice_of(node: Node) -> int:
        return int(lib.fgs_locate(atlas, node.flock, node.fox).slice)

    def settled(self, slice_: int, goal: int) -> int:
        with self._file_of(slice_) as file:
            return file.settled(slice_, goal)

    def block(self, slice_: int, goal: int, block: int) -> tuple[Masks, Masks]:
        """For each side to move."""
        count = shape_of(slice_).masks_in(block)
        masks = new_masks(count), new_masks(count)
        with self._file_of(slice_) as file:
            file.read_block(slice_, goal, block, *masks)
        return masks

    def plane(
        self, slice_: int, goal: int, side: int, allocate: Allocator = new_masks
    ) -> Masks | None:
        """None stands for a plane in which all is good for the geese."""
        shape = shape_of(slice_)
        with self._file_of(slice_) as file:
            if file.is_all_good(slice_, goal):
                return None
            plane = allocate(shape.masks)
            targets = [new_masks(shape.block_masks)] * 2
            for block in range(shape.blocks):
                targets[side] = plane + block * shape.block_masks
                file.read_block(slice_, goal, block, *targets)
        return plane

    @contextmanager
    def _file_of(self, slice_: int) -> Iterator[LayerFile]:
        layer = layer_of(slice_)
        try:
            file = self._files.get(layer)
            if file is None:
                file = LayerFile(self.folder, layer, self.plan.rules.quiet_limit)
                self._files[layer] = file
            yield file
        except DamagedFileError:
            self._files.pop(layer, None)  # so that a repair takes effect without a restart
            raise
