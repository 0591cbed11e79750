"""Loads blocks of the solution tables or of the distances for oracle.h, and caches the latest."""

import ctypes
from collections import deque

import numpy as np

from foxgeese import Rules
from foxgeese._rules.notation import FOX, GEESE
from foxgeese.solution import _folder
from foxgeese.solution._distances import Distances
from foxgeese.solution._native import POINTS, ffi, lib, numbering, shape_of
from foxgeese.solution._plan import plan_for
from foxgeese.solution._store import Store

_SLICE_LIMIT = 1 << 21
_Load = ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_int32)


class _Layout(ctypes.Structure):
    _fields_ = (
        ("numbering", ctypes.c_void_p),
        ("locate", ctypes.c_void_p),
        ("slices", ctypes.c_void_p),
        ("slice_count", ctypes.c_size_t),
        ("first_blocks", ctypes.c_void_p),
        ("blocks", ctypes.c_void_p),
        ("load", _Load),
        ("failed", ctypes.c_bool),
    )


class Oracle:
    _CACHED_BLOCKS = 10_000  # of at most 256 KiB each

    def __init__(self, rules: Rules) -> None:
        folder, plan = _folder.resolve(None), plan_for(rules)
        _folder.require_tables(folder, plan)
        self._store, self._rules = Store(folder), rules
        self._cache: deque[tuple[int, object]] = deque()
        solved = [slice_ for slices in plan.slices.values() for slice_ in slices]
        self._slices = np.array(solved[::-1], np.uint32)
        blocks = np.cumsum([0] + [shape_of(slice_).blocks for slice_ in solved])
        self._first_blocks = np.zeros(_SLICE_LIMIT, np.uint32)
        self._first_blocks[solved] = blocks[:-1]
        self._blocks = np.zeros((2 * blocks[-1], 2), np.uintp)
        self.in_c = _Layout(
            _address(numbering),
            _address(ffi.addressof(lib, "fgs_locate")),
            self._slices.ctypes.data,
            len(solved),
            self._first_blocks.ctypes.data,
            self._blocks.ctypes.data,
            _Load(self._load),
        )

    def clear_cache(self) -> None:
        """Frees the blocks now, where the garbage collector might do it much later."""
        self._blocks[:] = 0
        self._cache.clear()

    def _load(self, slice_: int, block: int, goal: int) -> None:
        if len(self._cache) == self._CACHED_BLOCKS:
            oldest, _ = self._cache.popleft()
            self._blocks[oldest] = 0
        slot = 2 * (self._first_blocks[slice_] + block) + goal
        memory, self._blocks[slot] = self._read(slice_, block, goal)
        self._cache.append((slot, memory))

    def _read(self, slice_: int, block: int, goal: int) -> tuple[object, tuple[int, int]]:
        """A block, and the two addresses in it that oracle.h needs."""
        masks = self._store.block(self._rules, slice_, goal, block, (GEESE, FOX))
        return masks, (_address(masks[GEESE]), _address(masks[FOX]))


class DistanceOracle(Oracle):
    _CACHED_BLOCKS = 7_000  # of at most 528 KiB each

    def __init__(self) -> None:
        super().__init__(Rules())
        self._distances = Distances(_folder.resolve(None))

    def _read(self, slice_: int, block: int, _goal: int) -> tuple[object, tuple[int, int]]:
        runs = self._distances.block(slice_, block)
        first = _address(ffi.from_buffer(runs))
        return runs, (first, first + len(runs) // POINTS)


def _address(pointer: object) -> int:
    return int(ffi.cast("uintptr_t", pointer))
