"""Lets C code probe the tables directly, for the training of the evaluation network."""

from foxgeese.solution import _folder
from foxgeese.solution._native import Masks, atlas, ffi, lib, shape_of
from foxgeese.solution._plan import CLASSIC, RANK_WIDTHS, Plan
from foxgeese.solution._store import Store


class Oracle:
    """Owns an `fgs_oracle`, and keeps each block that it is asked for: 20 GB for all of them.

    While this lives, any thread may call the C function at `probe_address` with `address` as its
    first argument. It is `fgs_probe` of csrc/solver/solver.h.
    """

    def __init__(self, folder: _folder.Folder = None, plan: Plan = CLASSIC) -> None:
        path = _folder.resolve(folder)
        _folder.require_tables(path, plan)
        self._store = Store(path, plan)
        self._blocks: dict[int, tuple[Masks, Masks]] = {}
        self._first_blocks = ffi.new("uint32_t[]", 8 ** len(RANK_WIDTHS))
        blocks = 0
        for slices in plan.slices.values():
            for slice_ in slices:
                self._first_blocks[slice_] = blocks
                blocks += shape_of(slice_).blocks
        self._masks = ffi.new("const fgs_mask *[]", 4 * blocks)
        self._callback = ffi.callback("void(fgs_slice, uint32_t, int32_t)", self._load)
        self._oracle = ffi.new(
            "fgs_oracle *",
            [atlas, plan.rules.min_geese, self._first_blocks, self._masks, self._callback],
        )
        self.address = int(ffi.cast("uintptr_t", self._oracle))
        self.probe_address = int(ffi.cast("uintptr_t", ffi.addressof(lib, "fgs_probe")))

    def _load(self, slice_: int, block: int, goal: int) -> None:
        slot = 4 * (self._first_blocks[slice_] + block) + 2 * goal
        # Of two threads that load the same block, both publish the first one's copy.
        masks = self._blocks.setdefault(slot, self._store.block(slice_, goal, block))
        self._masks[slot], self._masks[slot + 1] = masks
