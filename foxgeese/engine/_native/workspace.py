"""The memory that searches run in. cffi releases the GIL, so each search needs its own."""

import mmap
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, Final

from foxgeese._rules.position import Position
from foxgeese._rules.rules import Rules
from foxgeese.engine._book import read_book
from foxgeese.engine._c import ffi, lib
from foxgeese.engine._native.marshal import check
from foxgeese.engine._networks import nearest_network, read_network

_RUN_ON_THREADS: Final = ffi.addressof(lib, "run_on_threads")


@cache
def _shared_book() -> Any:
    memory, file = ffi.new("uint8_t[]", lib.fg_book_size()), read_book()
    check(lib.fg_book_init(ffi.cast("fg_book *", memory), file, len(file)))
    return memory


class Workspace:
    """The memory of one search: an engine for each thread. The first has the table."""

    def __init__(self, simd: int, threads: int, hash_mb: int) -> None:
        network, distance = read_network("classic"), read_network("distance")
        self._memory: list[Any] = []
        engines = []
        for table_mb in [hash_mb] + [0] * (threads - 1):
            # A mapping is aligned and zeroed, and takes up no memory until it is used. It must be
            # private, or a forked process would share it.
            pages = mmap.mmap(-1, lib.fg_engine_size(table_mb), access=mmap.ACCESS_COPY)
            self._memory.append(ffi.from_buffer(pages))
            engines.append(ffi.cast("fg_engine *", self._memory[-1]))
            check(lib.fg_engine_init(engines[-1], table_mb, network, len(network), simd))
            check(lib.fg_engine_add_distance_network(engines[-1], distance, len(distance)))
        self._engines, self._added_network = engines, "classic"
        self.main = engines[0]
        self._memory.append(_shared_book())
        lib.fg_engine_use_book(self.main, ffi.cast("fg_book *", self._memory[-1]))
        self.threads = [threads - 1, ffi.new("fg_engine *[]", engines[1:]), _RUN_ON_THREADS]
        self.analysed: Position | None = None

    def add_network_for(self, rules: Rules) -> None:
        name = nearest_network(rules, rules.geese)
        if name and name not in ("classic", self._added_network):
            network = read_network(name)
            for engine in self._engines:
                check(lib.fg_engine_add_network(engine, network, len(network)))
            self._added_network = name


class WorkspacePool:
    """Reuses idle workspaces, and makes a new one when all are busy. Threads may share it."""

    def __init__(self, simd: int, threads: int, hash_mb: int) -> None:
        self.settings = simd, threads, hash_mb
        self._idle: list[Workspace] = []

    @contextmanager
    def acquire(self, position: Position, *, analysing: bool = False) -> Iterator[Workspace]:
        """An analysis prefers the workspace that last analysed its position, to reuse its table."""
        analysed = position if analysing else None
        space = self._take_idle(analysed) or Workspace(*self.settings)
        space.analysed = analysed
        try:
            space.add_network_for(position.rules)
            yield space
        finally:
            self._idle.append(space)

    def _take_idle(self, analysing: Position | None) -> Workspace | None:
        latest_first = self._idle[::-1]
        for space in sorted(latest_first, key=lambda space: space.analysed != analysing):
            with suppress(ValueError):  # another thread took it first
                self._idle.remove(space)
                return space
        return None
