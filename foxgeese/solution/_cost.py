"""What solving some layers will take, from the number of their masks."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from foxgeese.solution._native import POINTS, ffi, shape_of
from foxgeese.solution._plan import GOALS, RANK_WIDTHS, Layer, Plan

# Rounded up from the solves in docs/solution.md.
_CPU_SECONDS_PER_MASK: Final = 0.35e-6
_FILE_BYTES_PER_MASK: Final = 0.8
_CPU_SECONDS_PER_CELL: Final = 0.45e-6
_FILE_BYTES_PER_CELL: Final = 2.6
_SHARE_OF_PLANES_HELD: Final = 0.75  # one in which all is good for the geese takes no memory
_BYTES_PER_THREAD: Final = 100_000_000  # the slice that it solves, and a share of Python
# These let the fox win with more geese on the board, so fewer planes are all good for the geese.
_FACTORS: Final = {"chains": 1.8, "breakthrough": 1.6, "fox_diagonals": 1.2}


class Cost(NamedTuple):
    seconds: float
    memory_bytes: float
    disk_bytes: float


def masks_in(plan: Plan, layer: Layer) -> int:
    return sum(shape_of(slice_).masks for slice_ in plan.slices.get(layer, ()))


def layers_in_memory(layer: Layer) -> tuple[list[Layer], list[Layer]]:
    """To solve a layer: itself and where its advances lead, and where its captures lead."""
    geese, distance = layer
    after_capture = [Layer(geese - 1, distance - lost) for lost in range(len(RANK_WIDTHS))]
    return [layer, Layer(geese, distance - 1)], after_capture


def estimate(plan: Plan, layers: Sequence[Layer], threads: int) -> Cost:
    factor = max((each for name, each in _FACTORS.items() if getattr(plan.rules, name)), default=1)
    masks = factor * sum(masks_in(plan, layer) for layer in layers)
    held = factor * _SHARE_OF_PLANES_HELD * len(GOALS) * _most_masks_held(plan, layers)
    return Cost(
        seconds=masks * _CPU_SECONDS_PER_MASK / threads,
        memory_bytes=held * ffi.sizeof("fgs_mask") + threads * _BYTES_PER_THREAD,
        disk_bytes=masks * _FILE_BYTES_PER_MASK,
    )


def estimate_distances(plan: Plan, layers: Sequence[Layer], threads: int) -> Cost:
    cells = sum(masks_in(plan, layer) for layer in layers)
    return Cost(
        seconds=cells * _CPU_SECONDS_PER_CELL / threads,
        memory_bytes=_most_masks_held(plan, layers) * POINTS + threads * 2 * _BYTES_PER_THREAD,
        disk_bytes=cells * _FILE_BYTES_PER_CELL,
    )


def _most_masks_held(plan: Plan, layers: Sequence[Layer]) -> int:
    def masks_held(layer: Layer) -> int:
        return sum(masks_in(plan, each) for some in layers_in_memory(layer) for each in some)

    return max(map(masks_held, layers), default=0)
