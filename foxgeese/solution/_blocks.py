"""Compresses and expands blocks: the masks of some thousands of flocks, for both sides to move."""

import threading
from typing import Final

import zstandard

from foxgeese.solution._native import Masks, atlas, ffi, lib, shape_of

_LEVEL: Final = 8  # higher levels take much more time, and save little


class _Codec(threading.local):
    """A zstd context serves one thread at a time."""

    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=_LEVEL)
        self.decompressor = zstandard.ZstdDecompressor()


_codec: Final = _Codec()


def compress(slice_: int, geese: Masks, fox: Masks) -> list[bytes]:
    """The blocks of a slice's two planes. One in which all is good for the geese is empty."""
    shape = shape_of(slice_)
    blocks = []
    for block in range(shape.blocks):
        first = block * shape.block_masks
        packed = bytearray(lib.fgs_packed_size(atlas, slice_, block))
        buffer = ffi.from_buffer(packed)
        needed = lib.fgs_pack(atlas, slice_, block, geese + first, fox + first, buffer)
        blocks.append(_codec.compressor.compress(packed) if needed else b"")
    return blocks


def expand(slice_: int, block: int, data: bytes, geese: Masks, fox: Masks) -> None:
    """Fills in one block's masks. Raises ValueError if `data` is not such a block."""
    packed = ffi.NULL
    if data:
        size = lib.fgs_packed_size(atlas, slice_, block)
        try:
            # zstd allocates, and insists on, the size that the frame claims.
            if zstandard.frame_content_size(data) != size:
                raise ValueError("has a block of the wrong size")
            packed = _codec.decompressor.decompress(data, allow_extra_data=False)
        except zstandard.ZstdError:
            raise ValueError("has a block that cannot be decompressed") from None
        if len(packed) != size:
            raise ValueError("has a block of the wrong size")
    lib.fgs_unpack(atlas, slice_, block, packed, geese, fox)
