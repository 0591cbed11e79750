"""The `Core` that calls the C engine."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, Final

from foxgeese._definitions import HASH_MB
from foxgeese._ladder import on_ladder
from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, position_of
from foxgeese.engine._c import ffi, lib
from foxgeese.engine._core import Analysis, Budget, Kind, MoveAnalysis, SearchResult
from foxgeese.engine._native.callbacks import on_main_thread, raise_interruption
from foxgeese.engine._native.marshal import (
    analysis_from_c,
    check,
    move_to_c,
    search_result_from_c,
    text_of,
    to_c,
)
from foxgeese.engine._native.workspace import WorkspacePool
from foxgeese.engine._recent import Recent

_CLOCK: Final = ffi.addressof(lib, "monotonic_ms")


class NativeCore:
    kind: Kind = "c"

    def __init__(
        self, simd: int = lib.FG_SIMD_BEST, threads: int = 1, hash_mb: int = HASH_MB
    ) -> None:
        self.workspaces = WorkspacePool(simd, threads, hash_mb)
        self._recent: Recent[bytes] = Recent()

    def __reduce__(self) -> tuple[type["NativeCore"], tuple[int, ...]]:
        return NativeCore, self.workspaces.settings  # a copy makes its own memory

    def search(
        self,
        position: Position,
        level: str,
        budget: Budget,
        seed: int,
        *,
        only: Sequence[str] = (),
        exhaustive: bool = False,
    ) -> SearchResult:
        fields = {"level": int(on_ladder(level)), "seed": seed, "exhaustive": exhaustive}
        started, result = time.monotonic(), ffi.new("fg_result *")
        request = _request(budget, only, **fields)
        errors: list[BaseException] = []
        if budget.on_depth:
            listener = ffi.new_handle((budget.on_depth, started, errors))  # must outlive the call
            request.on_depth, request.listener = lib.call_on_depth, listener
        self._run(lib.fg_search, position, request, result)
        if errors:
            raise errors[0]
        return search_result_from_c(result, started)

    def prove(
        self, position: Position, budget: Budget, *, only: Sequence[str] = ()
    ) -> SearchResult | None:
        started, result = time.monotonic(), ffi.new("fg_result *")
        self._run(lib.fg_prove, position, _request(budget, only), result)
        return search_result_from_c(result, started) if result.win_in else None

    def analyse(self, position: Position, budget: Budget) -> list[MoveAnalysis]:
        analysis = ffi.new("fg_analysis *")
        self._run(lib.fg_analyse, position, _request(budget), analysis)
        return analysis_from_c(analysis).moves

    def deepen(
        self, position: Position, budget: Budget, *, resume: bool = False
    ) -> Iterator[Analysis]:
        analysis = ffi.new("fg_analysis *")
        if resume and (earlier := self._recent.get(position)):
            ffi.buffer(analysis)[:] = earlier
        with self.workspaces.acquire(position, analysing=True) as space:
            request = _request(budget, resume=resume)
            request.threads = space.threads
            _call(lib.fg_begin_analysis, space.main, to_c(position), request, analysis)
            while True:
                self._recent.put(position, bytes(ffi.buffer(analysis)))
                yield analysis_from_c(analysis)
                is_deeper = lib.fg_deepen_analysis(space.main, analysis)
                raise_interruption()
                if not is_deeper:
                    return

    def evaluate(self, position: Position, level: str) -> int:
        score = ffi.new("int32_t *")
        with self.workspaces.acquire(position) as space:
            check(lib.fg_evaluate(space.main, to_c(position), int(on_ladder(level)), score))
        return int(score[0])

    def perft(self, position: Position, depth: int) -> int:
        leaves = ffi.new("uint64_t *")
        _call(lib.fg_perft, to_c(position), _request(Budget(depth=depth)), leaves)
        return int(leaves[0])

    def _run(self, function: Any, position: Position, request: Any, out: Any) -> None:
        with self.workspaces.acquire(position) as space:
            request.threads = space.threads
            _call(function, space.main, to_c(position), request, out)


def replay(start: Position, moves: Sequence[str], history: bool) -> tuple[Position, int, list[str]]:
    """Stops at an illegal move. Returns the position, the moves played and the history."""
    at, encoded = to_c(start), [move.encode(errors="replace") for move in moves]
    lines = ffi.new("char[]", lib.FG_TEXT_SIZE * len(moves) + 1) if history else ffi.NULL
    played = lib.fg_replay(at, b"".join(encoded), list(map(len, encoded)), len(moves), lines)
    reached = position_of(Node(start.rules, at.geese, at.fox, at.mover, at.quiet))
    return reached, played, text_of(lines).splitlines() if history else []


def _call(function: Any, *arguments: Any) -> None:
    """Calls a function that takes a request, and raises its error or interruption."""
    error = function(*arguments)
    raise_interruption()
    check(error)


def _request(budget: Budget, only: Sequence[str] = (), **fields: int) -> Any:
    request = ffi.new("fg_request *", fields)
    request.nodes = budget.nodes or 0
    request.depth = budget.depth or 0
    request.time_ms = budget.time_ms or 0
    request.time_limit_ms = budget.time_limit_ms or 0
    request.only_count = len(only)
    request.only = [move_to_c(move) for move in only]
    request.clock = _CLOCK
    if budget.stop:
        request.stop = ffi.from_buffer("uint8_t[]", budget.stop._flag)
    if on_main_thread():
        request.interrupted = lib.run_signal_handlers
    return request
