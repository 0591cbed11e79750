"""Writes and reads the distances of one layer. docs/distances.md describes the format."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from struct import Struct
from typing import Final

from foxgeese.solution import _blocks
from foxgeese.solution._block_file import BlockFile, write_blocks
from foxgeese.solution._folder import DISTANCES_COMMAND
from foxgeese.solution._native import POINTS, shape_of
from foxgeese.solution._plan import Layer

MAGIC: Final = b"FOXGDIST"
VERSION: Final = 1
HEADER: Final = Struct("<8sHBBHI")  # magic, version, geese, distance, slices, blocks
SLICE_ENTRY: Final = Struct("<I")


def write_distances(folder: Path, layer: Layer, slices: Mapping[int, Sequence[bytes]]) -> None:
    """`slices` has the blocks of each."""
    ordered = sorted(slices)
    blocks = [block for slice_ in ordered for block in slices[slice_]]
    header = HEADER.pack(MAGIC, VERSION, *layer, len(ordered), len(blocks))
    write_blocks(folder / layer.distances_path, [header, *map(SLICE_ENTRY.pack, ordered)], blocks)


class DistanceFile(BlockFile):
    def __init__(self, folder: Path, layer: Layer) -> None:
        super().__init__(folder, layer.distances_path, layer, DISTANCES_COMMAND)
        _, slices, blocks = self._read_header(HEADER, MAGIC, VERSION)
        self._read_index(HEADER.size, SLICE_ENTRY, slices=slices, blocks=blocks, planes=1)

    def read_block(self, slice_: int, block: int) -> bytes:
        """For each point of the fox, a run with a byte for each flock. The geese are to move."""
        data = self._read_checked(self._entry(slice_).first_block + block)
        try:
            return _blocks.decompress(data, shape_of(slice_).masks_in(block) * POINTS)
        except ValueError as error:
            raise self._damaged(str(error)) from None
