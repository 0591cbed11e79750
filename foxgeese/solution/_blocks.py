"""Compresses and expands blocks: the masks of some thousands of flocks, for each side to move."""

import threading
from collections.abc import Sequence
from typing import Final

import zstandard

from foxgeese._rules.rules import Rules
from foxgeese.solution._native import Masks, ffi, lib, numbering, options_of, shape_of

_LEVEL: Final = 8  # higher levels take much more time, and save little


class _Codec(threading.local):
    """A zstd context serves one thread at a time."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=_LEVEL)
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
        size = lib.fgs_packed_size(block)
        try:
            # zstd allocates, and insists on, the size that the frame claims.
            if zstandard.frame_content_size(data) != size:
                raise ValueError("has a block of the wrong size")
            packed = _codec.decompressor.decompress(data, allow_extra_data=False)
        except zstandard.ZstdError:
            raise ValueError("has a block that cannot be decompressed") from None
        if len(packed) != size:
            raise ValueError("has a block of the wrong size")
    lib.fgs_unpack(block, packed)
