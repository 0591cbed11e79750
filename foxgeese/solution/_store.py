"""Reads values at quiet count 0 from a folder of tables, through a bounded cache."""

from contextlib import AbstractContextManager
from functools import lru_cache, partial
from pathlib import Path
from typing import Final

from foxgeese._rules.node import Node, Side
from foxgeese._rules.notation import FOX, FOX_IN_CHAIN, GEESE
from foxgeese._rules.rules import Rules
from foxgeese.solution._block_file import FileCache
from foxgeese.solution._format import LayerFile
from foxgeese.solution._native import Allocator, Masks, lib, new_masks, numbering, shape_of
from foxgeese.solution._plan import GOAL_THAT_DECIDES, Table, canonical_rules, layer_of, table_of

_CACHED_BLOCKS: Final = 256  # of at most 256 KiB each


class Store:
    """Answers under any rules whose files are in the folder.

    Threads may share it. Two that miss the same block both read it, which does no harm.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files: FileCache[Table, LayerFile] = FileCache(partial(LayerFile, folder))
        self._cached_block = lru_cache(_CACHED_BLOCKS)(self.block)

    def wins(self, winner: Side, node: Node) -> bool:
        """Whether that side would win if the quiet count were 0."""
        if node.must_place:
            wins = [self.wins(winner, node.after(move)) for move in node.moves()]
            return any(wins) if winner == "fox" else all(wins)
        geese = node.flock.bit_count()
        if geese < node.rules.min_geese:
            return winner == "fox"
        place = lib.fgs_locate(numbering, node.flock, node.fox)
        rules, goal = canonical_rules(node.rules, geese), GOAL_THAT_DECIDES[winner]
        sides = (FOX_IN_CHAIN,) if node.in_chain else (GEESE, FOX)
        masks = self._cached_block(rules, place.slice, goal, place.block, sides)[node.mover]
        return bool(masks[place.offset] >> place.bit & 1) == (winner == "geese")

    def max_plies_to_conversion(self, winner: Side, node: Node) -> int:
        """The quiet plies that are enough for any of that side's wins in the node's slice."""
        return self.converged(node.rules, self.slice_of(node), GOAL_THAT_DECIDES[winner])

    @staticmethod
    def slice_of(node: Node) -> int:
        return int(lib.fgs_locate(numbering, node.flock, node.fox).slice)

    def converged(self, rules: Rules, slice_: int, goal: int) -> int:
        with self._file_of(rules, slice_) as file:
            return file.converged(slice_, goal)

    def block(
        self, rules: Rules, slice_: int, goal: int, block: int, sides: tuple[int, ...]
    ) -> dict[int, Masks]:
        """The masks for each of those sides to move."""
        masks = _new_buffers(max(sides), shape_of(slice_).masks_in(block))
        with self._file_of(rules, slice_) as file:
            file.read_block(slice_, goal, block, masks)
        return {side: masks[side] for side in sides}

    def plane(
        self, rules: Rules, slice_: int, goal: int, side: int, allocate: Allocator = new_masks
    ) -> Masks | None:
        """None stands for a plane in which all is good for the geese."""
        shape = shape_of(slice_)
        with self._file_of(rules, slice_) as file:
            if file.is_all_good(slice_, goal):
                return None
            plane = allocate(shape.masks)
            targets = _new_buffers(side, shape.block_masks)
            for block in range(shape.blocks):
                targets[side] = plane + block * shape.block_masks
                file.read_block(slice_, goal, block, targets)
        return plane

    def _file_of(self, rules: Rules, slice_: int) -> AbstractContextManager[LayerFile]:
        return self._files.reading(table_of(rules, layer_of(slice_)))


def _new_buffers(side: int, count: int) -> list[Masks]:
    """To unpack one side's masks takes room for the geese's and the fox's too."""
    return [new_masks(count) for _ in range(max(side, FOX) + 1)]
