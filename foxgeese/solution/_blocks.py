"""Compresses and expands blocks: the masks, or the distances, of some thousands of flocks."""

import threading
from collections.abc import Sequence
from typing import Final

import zstandard

from foxgeese._rules.rules import Rules
from foxgeese.solution._native import (
    POINTS,
    Cells,
    Masks,
    ffi,
    lib,
    new_cells,
    numbering,
    options_of,
    shape_of,
)

_LEVEL: Final = 8  # higher levels take much more time, and save little
_DISTANCES_LEVEL: Final = 1  # level 6 takes three times as long, and saves an eighth


class _Codec(threading.local):
    """A zstd context serves one thread at a time."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=_LEVEL)
        self.quick_compressor = zstandard.ZstdCompressor(level=_DISTANCES_LEVEL)
        self.decompressor = zstandard.ZstdDecompressor()


_codec: Final = _Codec()


def compress(rules: Rules, slice_: int, planes: Sequence[Masks]) -> list[bytes]:
    """The blocks of a slice's planes. One in which all is good for the geese is empty."""
    shape = shape_of(slice_)
    blocks = []
    for number in range(shape.blocks):
        masks = [plane + number * shape.block_masks for plane in planes]
        block = ffi.new("fgs_block *", [numbering, options_of(rules), slice_, number, masks])
        packed = bytearray(lib.fgs_packed_size(block))
        needed = lib.fgs_pack(block, ffi.from_buffer(packed))
        blocks.append(_codec.compressor.compress(packed) if needed else b"")
    return blocks


def expand(rules: Rules, slice_: int, number: int, data: bytes, masks: Sequence[Masks]) -> None:
    """Fills in one block's masks. Raises ValueError if `data` is not such a block."""
    block = ffi.new("fgs_block *", [numbering, options_of(rules), slice_, number, masks])
    packed = ffi.NULL
    if data:
        packed = decompress(data, lib.fgs_packed_size(block))
    lib.fgs_unpack(block, packed)


def compress_cells(slice_: int, plane: Cells) -> list[bytes]:
    """The blocks of a plane of distances."""
    shape = shape_of(slice_)
    runs = new_cells(shape.masks_in(0))
    blocks = []
    for number in range(shape.blocks):
        count = shape.masks_in(number)
        lib.fgs_cells_to_runs(plane + number * shape.block_masks * POINTS, count, runs)
        blocks.append(_codec.quick_compressor.compress(ffi.buffer(runs, count * POINTS)))
    return blocks


def decompress(data: bytes, size: int) -> bytes:
    """Raises ValueError unless `data` is a frame of exactly so many bytes."""
    try:
        # zstd allocates, and insists on, the size that the frame claims.
        if zstandard.frame_content_size(data) != size:
            raise ValueError("has a block of the wrong size")
        packed = _codec.decompressor.decompress(data, allow_extra_data=False)
    except zstandard.ZstdError:
        raise ValueError("has a block that cannot be decompressed") from None
    if len(packed) != size:
        raise ValueError("has a block of the wrong size")
    return packed
