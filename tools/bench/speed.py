"""Speed and size: perft, nodes a second, memory and the first visit."""

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import cache, partial

from playwright.sync_api import sync_playwright

from foxgeese import Engine, Position
from foxgeese.engine._core import Kind
from foxgeese.engine._networks import read_network
from tools.bench.browser import MAX_VISIT_BYTES, MAX_VISIT_REQUESTS, first_visit, wasm_speed
from tools.bench.context import Context
from tools.bench.figures import Figure, ratio, rows
from tools.server import Server

_SEARCH_MS = 250
_SEARCH_NODES = 2_000_000

# It forks, because a new program inherits the peak memory of the one that started it.
_MEMORY_PROBE = """
import os, resource, sys
from foxgeese import Engine, Position
if os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
engine, peak = Engine("c"), lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
before = peak()
engine.search(Position.start(), nodes=30_000_000)
print(peak() - before)
"""


def _positions() -> list[Position]:
    return [Position.start(), *(Position.parse(r["position"]) for r in rows("critical.jsonl")[:11])]


def _timed_perft(engine: Engine, depth: int) -> tuple[int, float]:
    started = time.process_time()
    return engine.perft(Position.start(), depth), time.process_time() - started


@cache  # so that every ratio of a run is taken against the one figure that it prints
def _nodes_a_second(kind: Kind, level: str) -> float:
    """C searches just what WebAssembly will. Python would take minutes over that."""
    engine, positions = Engine(kind), _positions()
    nodes, time_ms = (_SEARCH_NODES, None) if kind == "c" else (None, _SEARCH_MS)
    search = partial(engine.search, level=level, nodes=nodes, time_ms=time_ms, seed=0)
    search(positions[0])  # not timed, as in the browser
    started = time.process_time()
    return sum(search(p).nodes for p in positions) / (time.process_time() - started)


def perft(context: Context) -> Iterator[Figure]:
    leaves, seconds = _timed_perft(Engine("python"), 7)
    yield Figure("perft 7, Python", f"{seconds:.2f} s, {leaves / seconds:,.0f} leaves a second")
    leaves, seconds = _timed_perft(context.engine, 12)
    yield Figure("perft 12, C", f"{seconds:.2f} s, {leaves / seconds:,.0f} leaves a second")
    if context.baseline:
        their_leaves, theirs = context.baseline.perft(12)
        yield Figure("perft 12, baseline", f"{theirs:.2f} s", their_leaves == leaves)
        yield ratio("perft speed, C over baseline", theirs / seconds, 3)


def search(context: Context) -> Iterator[Figure]:
    theirs = None
    if context.baseline:
        with context.baseline.playing(_SEARCH_MS) as ask:
            answers = [ask(position) for position in _positions()]
        theirs = sum(a.nodes for a in answers) / sum(a.seconds for a in answers)
        yield Figure("nodes a second, baseline", f"{theirs:,.0f}")
    for level, evaluation, target in (("medium", "by hand", 1), ("hard", "with the network", 0.5)):
        native, python = _nodes_a_second("c", level), _nodes_a_second("python", level)
        yield Figure(f"nodes a second {evaluation}", f"C {native:,.0f}, Python {python:,.0f}")
        yield ratio(f"C over Python, {evaluation}", native / python, 50)
        if theirs:
            yield ratio(f"C over baseline, {evaluation}", native / theirs, target)


def wasm(_context: Context) -> Iterator[Figure]:
    native = _nodes_a_second("c", "hard")
    nodes, seconds = wasm_speed(("classic", str(p), _SEARCH_NODES) for p in _positions())
    speeds = f"C {native:,.0f}, WebAssembly in Chromium {nodes / seconds:,.0f}"
    yield Figure("nodes a second with the network", speeds)
    yield ratio("wasm over native", nodes / seconds / native, 0.4)


def size(_context: Context) -> Iterator[Figure]:
    unit = 1 if sys.platform == "darwin" else 1024
    memory = int(subprocess.check_output([sys.executable, "-c", _MEMORY_PROBE])) * unit / 1e6
    yield Figure("memory of one long search", f"{memory:.1f} MB", 0 < memory <= 32)

    network = read_network("classic")
    with Server() as server, sync_playwright() as playwright:
        exchanges = first_visit(playwright.chromium, server.url)
    visit, requests = sum(exchange.size for exchange in exchanges), len(exchanges)
    yield Figure("the network's file", f"{len(network):,} bytes", len(network) <= 150_000)
    yield Figure("a first visit", f"{visit:,} bytes", visit <= MAX_VISIT_BYTES)
    yield Figure("its requests", str(requests), requests <= MAX_VISIT_REQUESTS)
