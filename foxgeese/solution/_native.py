"""The solver's C library. Import this only after `_folder.require_solver` has passed."""

import mmap
from collections.abc import Callable
from functools import cache
from typing import Any, Final, NamedTuple, TypeAlias

from foxgeese._rules.rules import Rules
from foxgeese.solution import _c  # type: ignore[attr-defined]

ffi: Final[Any] = _c.ffi
lib: Final[Any] = _c.lib

Masks: TypeAlias = Any
"""A C array with a mask for each flock of a slice or of a block. See csrc/solver/solver.h."""

Cells: TypeAlias = Any
"""A C array of distances, with a byte for each flock and each of the fox's POINTS."""

POINTS: Final[int] = lib.FGS_POINTS
NEVER: Final[int] = lib.FGS_NEVER

Allocator: TypeAlias = Callable[[int], Masks]

_numbering_memory: Final = ffi.new("char[]", lib.fgs_numbering_size())
numbering: Final = ffi.cast("fgs_numbering *", _numbering_memory)
lib.fgs_numbering_init(numbering)

_allocate: Final = ffi.new_allocator(should_clear_after_alloc=False)


def options_of(rules: Rules) -> int:
    """The `fgs_rules`."""
    return int(
        rules.diagonals * lib.FGS_DIAGONALS
        | rules.forced_capture * lib.FGS_FORCED_CAPTURE
        | rules.chains * lib.FGS_CHAINS
        | rules.fox_diagonals * lib.FGS_FOX_DIAGONALS
        | rules.breakthrough * lib.FGS_BREAKTHROUGH
    )


def new_masks(count: int) -> Masks:
    """Not cleared: the C code writes every mask before it reads one."""
    return _allocate("fgs_mask[]", count)


def new_mapped_masks(count: int) -> Masks:
    """Slower, but really freed: malloc would keep a plane's worth of memory for every thread."""
    return _mapped("fgs_mask", count)


def new_cells(count: int) -> Cells:
    return _allocate("uint8_t[]", count * POINTS)


def new_mapped_cells(count: int) -> Cells:
    """For planes that are kept for some layers, between which malloc would leave gaps."""
    return _mapped("uint8_t", count * POINTS)


def _mapped(item: str, count: int) -> Any:
    memory = mmap.mmap(-1, count * ffi.sizeof(item), access=mmap.ACCESS_COPY)
    return ffi.from_buffer(f"{item}[]", memory)


class Shape(NamedTuple):
    """The size of a slice's planes."""

    rows: int
    masks: int
    block_masks: int

    @property
    def blocks(self) -> int:
        return -(-self.masks // self.block_masks)

    def masks_in(self, block: int) -> int:
        return min(self.block_masks, self.masks - block * self.block_masks)


@cache
def shape_of(slice_: int) -> Shape:
    shape = lib.fgs_slice_shape(numbering, slice_)
    return Shape(shape.rows, shape.rows * shape.columns, shape.block_rows * shape.columns)
