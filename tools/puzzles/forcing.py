"""What a side can force within a few plies. forcing.c does the search."""

import os
import subprocess
import tempfile
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cffi import FFI

from foxgeese import Position
from foxgeese._rules.position import node_of
from tools.puzzles.measures import room

_SOURCE = Path(__file__).resolve().with_suffix(".c")
# The most of its room that a fox keeps when it is shut in. Any step can take a single point.
SHUT_IN_SHARE = 0.7


class Kind(IntEnum):
    END = 0  # win the game
    BREAK_OUT = 1  # the fox captures, or gets behind the flock
    SHUT_IN = 2  # the geese leave it much less room, no jump and no way behind them
    GUARD = 3  # they leave it no jump


class Objective(NamedTuple):
    """Something for one side to bring about. Winning the game always counts."""

    kind: Kind
    for_geese: bool
    geese: int
    room: int

    @staticmethod
    def of(kind: Kind, side: str, start: Position) -> "Objective":
        return Objective(kind, side == "geese", len(start.geese), int(SHUT_IN_SHARE * room(start)))

    def plies_from(self, position: Position, limit: int) -> int:
        """The fewest in which it can be forced, or one more than the limit."""
        node = node_of(position)
        return _plies_to(self, node.flock, node.fox, node.mover, limit)

    def is_within(self, position: Position, limit: int) -> bool:
        return self.plies_from(position, limit) <= limit


@lru_cache(4096)
def _plies_to(objective: Objective, flock: int, fox: int, mover: int, limit: int) -> int:
    return int(_compiled().plies_to([objective], flock, fox, mover, limit))


@cache
def _compiled() -> Any:
    ffi = FFI()
    ffi.cdef("""
        typedef struct { int32_t kind, for_geese, geese, room; } objective;
        int32_t plies_to(const objective *, uint64_t geese, int32_t fox, int32_t mover,
                         int32_t limit);
    """)
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "forcing.so")
        flags = ["-O2", "-shared", "-fPIC", f"-I{_SOURCE.parents[2] / 'csrc'}"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, _SOURCE, "-o", built], check=True)
        return ffi.dlopen(str(built))
