"""What solving some layers will take, from the number of their masks."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from foxgeese.solution._native import ffi, shape_of
from foxgeese.solution._plan import GOALS, RANK_WIDTHS, Layer, Plan

# Rounded up from the solves in docs/solution.md.
_CPU_SECONDS_PER_MASK: Final = 0.35e-6
_FILE_BYTES_PER_MASK: Final = 0.75
_BYTES_PER_THREAD: Final = 100_000_000  # the slice that it solves, and a share of Python


class Cost(NamedTuple):
    seconds: float
    memory_bytes: float
    """At most: a plane in which all is good for the geese takes none."""
    disk_bytes: float


def masks_in(plan: Plan, layer: Layer) -> int:
    return sum(shape_of(slice_).masks for slice_ in plan.slices.get(layer, ()))


def layers_in_memory(layer: Layer) -> tuple[list[Layer], list[Layer]]:
    """To solve a layer: itself and where its advances lead, and where its captures lead."""
    geese, distance = layer
    after_capture = [Layer(geese - 1, distance - lost) for lost in range(len(RANK_WIDTHS))]
    return [layer, Layer(geese, distance - 1)], after_capture


def estimate(plan: Plan, layers: Sequence[Layer], threads: int) -> Cost:
    def masks_held(layer: Layer) -> int:
        return sum(masks_in(plan, each) for some in layers_in_memory(layer) for each in some)

    masks = sum(masks_in(plan, layer) for layer in layers)
    planes = max(map(masks_held, layers), default=0) * len(GOALS) * ffi.sizeof("fgs_mask")
    return Cost(
        seconds=masks * _CPU_SECONDS_PER_MASK / threads,
        memory_bytes=planes + threads * _BYTES_PER_THREAD,
        disk_bytes=masks * _FILE_BYTES_PER_MASK,
    )
