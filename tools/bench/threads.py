"""What a second thread adds. These go by the wall clock, so they need two idle cores."""

import time
from collections.abc import Callable, Iterator
from statistics import median

from foxgeese import Engine, Position
from tools.bench.context import Context
from tools.bench.figures import Figure, ratio, rows, share

_SEARCH_MS = 250
_TIMEOUT_MS = 60_000
_TRAP_ROUNDS = 21  # a round is over in milliseconds


def second_thread(_context: Context) -> Iterator[Figure]:
    engines = Engine("c"), Engine("c", threads=2)
    for engine in engines:
        engine.search(Position.start(), time_ms=4 * _SEARCH_MS)  # not timed: it touches the memory

    def per_second(work: Callable[[Engine, Position], tuple[int, int]]) -> list[float]:
        """The engines take turns, so that a drift in the machine's speed affects both."""
        positions = [Position.parse(row["position"]) for row in rows("critical.jsonl")[:12]]
        turns = [[work(engine, position) for engine in engines] for position in positions]
        return [
            1000 * sum(nodes for nodes, _ in done) / sum(time_ms for _, time_ms in done)
            for done in zip(*turns, strict=True)
        ]

    for name, work in ("a search", _search), ("an analysis", _analyse):
        one, two = per_second(work)
        yield Figure(f"nodes a second in {name}", f"one thread {one:,.0f}, two {two:,.0f}")
        yield ratio(f"nodes in {name}, two threads over one", two / one, 1.7)

    exact: list[bool] = []
    rounds = [[_prove_traps(engine, exact) for engine in engines] for _ in range(_TRAP_ROUNDS)]
    one, two = map(median, zip(*rounds, strict=True))
    yield share("traps proved at their exact distance", exact, 1)
    yield Figure("time to prove the traps", f"one thread {one:.4f} s, two {two:.4f} s")
    yield ratio("proof speed, two threads over one", one / two, 1.4)


def _search(engine: Engine, position: Position) -> tuple[int, int]:
    found = engine.search(position, time_ms=_SEARCH_MS, seed=0)
    return found.nodes, found.time_ms


def _analyse(engine: Engine, position: Position) -> tuple[int, int]:
    *_, last = engine.deepen(position, time_ms=_SEARCH_MS)
    return last.nodes, last.time_ms


def _prove_traps(engine: Engine, exact: list[bool]) -> float:
    known = [(Position.parse(row["position"]), row["plies"]) for row in rows("traps.jsonl")]
    started = time.perf_counter()
    for position, plies in known:
        exact.append(engine.search(position, time_ms=_TIMEOUT_MS, seed=0).win_in == plies)
    return time.perf_counter() - started
