"""The binding to the C engine. It only marshals."""

import mmap
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, Final

from foxgeese._definitions import HASH_MB, Options
from foxgeese._ladder import on_ladder
from foxgeese._rules.node import Node
from foxgeese._rules.position import Position, node_of, position_of
from foxgeese._rules.rules import Rules
from foxgeese.engine._c import ffi, lib
from foxgeese.engine._core import Analysis, Budget, Kind, MoveAnalysis, SearchResult
from foxgeese.engine._networks import nearest_network, read_network
from foxgeese.engine._recent import Recent
from foxgeese.errors import FoxGeeseError

_CLOCK: Final = ffi.addressof(lib, "monotonic_ms")
_RUN_ON_THREADS: Final = ffi.addressof(lib, "run_on_threads")

_interruptions: list[BaseException] = []  # only the main thread touches it


@ffi.def_extern(error=True, onerror=lambda _kind, error, _trace: _interruptions.append(error))  # type: ignore[untyped-decorator]
def run_signal_handlers() -> bool:
    """Python runs them on entering any function. If one raises, as Ctrl-C's does, C is told."""
    return False


@ffi.def_extern(error=True, onerror=lambda _kind, error, _trace: _interruptions.append(error))  # type: ignore[untyped-decorator]
def tell_listener(listener: Any, so_far: Any) -> bool:
    """An error ends the search, and is raised once C has returned."""
    on_depth, started, errors = ffi.from_handle(listener)
    try:
        on_depth(_search_result(so_far, started))
    except BaseException as error:
        errors.append(error)
    return bool(errors)


class _Workspace:
    """The memory of one search: an engine for each thread. The first has the table."""

    def __init__(self, simd: int, threads: int, hash_mb: int) -> None:
        network = read_network("classic")
        self._memory: list[Any] = []
        engines = []
        for table_mb in [hash_mb] + [0] * (threads - 1):
            # A mapping is aligned and zeroed, and takes up no memory until it is used. It must be
            # private, or a forked process would share it.
            pages = mmap.mmap(-1, lib.fg_engine_size(table_mb), access=mmap.ACCESS_COPY)
            self._memory.append(ffi.from_buffer(pages))
            engines.append(ffi.cast("fg_engine *", self._memory[-1]))
            check(lib.fg_engine_init(engines[-1], table_mb, network, len(network), simd))
        self._engines, self._added_network = engines, "classic"
        self.lead = engines[0]
        self.team = [threads - 1, ffi.new("fg_engine *[]", engines[1:]), _RUN_ON_THREADS]
        self.analysed: Position | None = None

    def add_network_for(self, rules: Rules) -> None:
        name = nearest_network(rules, rules.geese)
        if name and name not in ("classic", self._added_network):
            network = read_network(name)
            for engine in self._engines:
                check(lib.fg_engine_add_network(engine, network, len(network)))
            self._added_network = name


class NativeCore:
    kind: Kind = "c"

    def __init__(
        self, simd: int = lib.FG_SIMD_BEST, threads: int = 1, hash_mb: int = HASH_MB
    ) -> None:
        self._settings = simd, threads, hash_mb
        self._idle: list[_Workspace] = []
        self._recent: Recent[bytes] = Recent()

    def __reduce__(self) -> tuple[type["NativeCore"], tuple[int, ...]]:
        return NativeCore, self._settings  # a copy makes its own memory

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
            request.on_depth, request.listener = lib.tell_listener, listener
        self._run(lib.fg_search, position, request, result)
        if errors:
            raise errors[0]
        return _search_result(result, started)

    def prove(
        self, position: Position, budget: Budget, *, only: Sequence[str] = ()
    ) -> SearchResult | None:
        started, result = time.monotonic(), ffi.new("fg_result *")
        self._run(lib.fg_prove, position, _request(budget, only), result)
        return _search_result(result, started) if result.win_in else None

    def analyse(self, position: Position, budget: Budget) -> list[MoveAnalysis]:
        analysis = ffi.new("fg_analysis *")
        self._run(lib.fg_analyse, position, _request(budget), analysis)
        return _analysis(analysis).moves

    def deepen(
        self, position: Position, budget: Budget, *, resume: bool = False
    ) -> Iterator[Analysis]:
        analysis = ffi.new("fg_analysis *")
        if resume and (earlier := self._recent.get(position)):
            ffi.buffer(analysis)[:] = earlier
        with self._workspace(position, analysing=True) as space:
            request = _request(budget, resume=resume)
            request.team = space.team
            _call(lib.fg_begin_analysis, space.lead, to_c(position), request, analysis)
            while True:
                self._recent.put(position, bytes(ffi.buffer(analysis)))
                yield _analysis(analysis)
                is_deeper = lib.fg_deepen_analysis(space.lead, analysis)
                _pass_on_interruption()
                if not is_deeper:
                    return

    def evaluate(self, position: Position, level: str) -> int:
        score = ffi.new("int32_t *")
        with self._workspace(position) as space:
            check(lib.fg_evaluate(space.lead, to_c(position), int(on_ladder(level)), score))
        return int(score[0])

    def perft(self, position: Position, depth: int) -> int:
        leaves = ffi.new("uint64_t *")
        _call(lib.fg_perft, to_c(position), _request(Budget(depth=depth)), leaves)
        return int(leaves[0])

    def _run(self, function: Any, position: Position, request: Any, out: Any) -> None:
        with self._workspace(position) as space:
            request.team = space.team
            _call(function, space.lead, to_c(position), request, out)

    @contextmanager
    def _workspace(self, position: Position, *, analysing: bool = False) -> Iterator[_Workspace]:
        """cffi releases the GIL, so each search in progress has memory of its own.

        An analysis takes the memory that last analysed its position, if that is free.
        """
        analysed = position if analysing else None
        space = self._take_idle(analysed) or _Workspace(*self._settings)
        space.analysed = analysed
        try:
            space.add_network_for(position.rules)
            yield space
        finally:
            self._idle.append(space)

    def _take_idle(self, analysing: Position | None) -> _Workspace | None:
        latest_first = self._idle[::-1]
        for space in sorted(latest_first, key=lambda space: space.analysed != analysing):
            with suppress(ValueError):  # another thread was quicker
                self._idle.remove(space)
                return space
        return None


def to_c(position: Position) -> Any:
    rules = [getattr(position.rules, option) for option in Options._fields]
    node = node_of(position)
    return ffi.new("fg_position *", [node.flock, node.fox, node.mover, node.quiet, rules])


def replay(start: Position, moves: Sequence[str], history: bool) -> tuple[Position, int, list[str]]:
    """As far as the moves are legal: the position reached, their number, and each position."""
    at, encoded = to_c(start), [move.encode(errors="replace") for move in moves]
    lines = ffi.new("char[]", lib.FG_TEXT_SIZE * len(moves) + 1) if history else ffi.NULL
    played = lib.fg_replay(at, b"".join(encoded), list(map(len, encoded)), len(moves), lines)
    reached = position_of(Node(start.rules, at.geese, at.fox, at.mover, at.quiet))
    return reached, played, text_of(lines).splitlines() if history else []


def text_of(pointer: Any) -> Any:
    return ffi.string(pointer).decode() if pointer else None


@cache
def move_text(move: int) -> str:
    text = ffi.new("char[]", lib.FG_TEXT_SIZE)
    lib.fg_move_print(move, text)
    return str(text_of(text))


def check(error: int) -> None:
    if error:
        code = text_of(lib.fg_error_code(error))
        kind = next(kind for kind in FoxGeeseError.__subclasses__() if kind.code == code)
        raise kind(text_of(lib.fg_error_detail(error)))


def _read_move(text: str) -> int:
    move, encoded = ffi.new("fg_move *"), text.encode()
    check(lib.fg_move_parse(encoded, len(encoded), move))
    return int(move[0])


def _on_main_thread() -> bool:
    return threading.get_ident() == threading.main_thread().ident


def _call(function: Any, *arguments: Any) -> None:
    """Calls a function that takes a request, and passes on what interrupted it."""
    error = function(*arguments)
    _pass_on_interruption()
    check(error)


def _pass_on_interruption() -> None:
    if _interruptions and _on_main_thread():
        raise _interruptions.pop()


def _request(budget: Budget, only: Sequence[str] = (), **fields: int) -> Any:
    request = ffi.new("fg_request *", fields)
    request.nodes = budget.nodes or 0
    request.depth = budget.depth or 0
    request.time_ms = budget.time_ms or 0
    request.time_limit_ms = budget.time_limit_ms or 0
    request.only_count = len(only)
    request.only = [_read_move(move) for move in only]
    request.clock = _CLOCK
    if budget.stop:
        request.stop = ffi.from_buffer("uint8_t[]", budget.stop._flag)
    if _on_main_thread():
        request.interrupted = lib.run_signal_handlers
    return request


def _search_result(result: Any, started: float) -> SearchResult:
    return SearchResult(
        move=move_text(result.move),
        score=result.score,
        win_in=result.win_in or None,
        depth=result.depth,
        nodes=result.nodes,
        time_ms=int((time.monotonic() - started) * 1000),
        pv=_line(result),
        engine="c",
    )


def _analysis(analysis: Any) -> Analysis:
    moves = [
        MoveAnalysis(
            move=move_text(verdict.move),
            score=verdict.score,
            win_in=verdict.win_in or None,
            value=text_of(verdict.value),
            exact=bool(verdict.exact),
            reason=text_of(verdict.reason),
            pv=_line(verdict),
        )
        for verdict in analysis.moves[0 : analysis.count]
    ]
    return Analysis(moves, analysis.depth, analysis.nodes, int(analysis.time_ms), "c")


def _line(scored: Any) -> list[str]:
    return [move_text(move) for move in scored.pv[0 : scored.pv_length]]
