"""500 matches at once: first in peace, and then while workers and the database are killed."""

import os
import resource
import signal
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from tools.load.crowd import Crowd, connect, fetch
from tools.load.setting import Row, memory_mb, positions, serve_on, two_cores
from tools.postgres import Postgres
from tools.server import Server

MATCHES = 500
MOVE_EVERY_S = 5
VISIT_EVERY_S = 0.05


def on_sqlite(seconds: int) -> Iterator[Row]:
    """SQLite runs inside the server, so to restart it is to kill the server and start another."""
    yield Row("matches with one server on SQLite", "")
    with _on_two_cores() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="foxgeese-load-"))
        flag = f"--database=sqlite:///{folder}/matches.sqlite"
        servers = [stack.enter_context(serve_on(two_cores(), flag))]

        def restart() -> None:
            servers[0].stop()
            time.sleep(1)
            servers[0] = stack.enter_context(serve_on(two_cores(), flag, port=servers[0].port))

        yield from _measure(servers, restart, seconds)


def on_postgresql(seconds: int) -> Iterator[Row]:
    yield Row("matches with two servers on PostgreSQL", "")
    with _on_two_cores() as stack:
        postgres = stack.enter_context(Postgres())
        flag = f"--database={postgres.url}"
        servers = [stack.enter_context(serve_on(two_cores(), flag)) for _ in range(2)]

        def restart() -> None:
            postgres.stop()
            time.sleep(1)
            postgres.start()

        yield from _measure(servers, restart, seconds)


def _on_two_cores() -> ExitStack:
    """The players and the database share the servers' cores."""
    stack = ExitStack()
    stack.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
    os.sched_setaffinity(0, two_cores())
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    return stack


def _measure(servers: list[Server], restart: Callable[[], None], seconds: int) -> Iterator[Row]:
    positions()
    ports = [server.port for server in servers]
    _visit(ports, "/", [None], seconds=3)  # each worker compresses the page for its first visitor
    with Crowd(ports, MATCHES, MOVE_EVERY_S) as crowd:
        yield from _in_peace(crowd, servers, seconds)
        yield from _in_havoc(crowd, servers, restart, seconds / 8)


def _in_peace(crowd: Crowd, servers: Sequence[Server], seconds: int) -> Iterator[Row]:
    ports = [server.port for server in servers]
    with ThreadPoolExecutor() as background:
        states = background.submit(_visit, ports, "/api/v1/state", positions(), seconds)
        pages = background.submit(_visit, ports, "/", [None], seconds)
        time.sleep(seconds / 4)
        early = sum(map(memory_mb, servers))
    late, delays, errors = sum(map(memory_mb, servers)), crowd.delays_s.copy(), len(crowd.errors)

    kept_pace = len(delays) >= 0.95 * MATCHES * seconds / MOVE_EVERY_S
    yield Row("  moves delivered", f"{len(delays):,}", "100 a second", kept_pace)
    yield Row("  errors", str(errors), "0", not errors)
    yield _time("  the opponent has a move, median", statistics.median(delays), 250)
    yield _time("  the opponent has a move, 99th percentile", _percentile_99(delays), 1000)
    yield _time("  state meanwhile, 99th percentile", _percentile_99(states.result()), 100)
    yield _time("  the page meanwhile, 99th percentile", _percentile_99(pages.result()), 100)
    growth = f"{early:.0f} MB, {late:.0f} MB"
    yield Row("  memory after a quarter, and at the end", growth, "within 5%", late < early * 1.05)


def _in_havoc(
    crowd: Crowd, servers: Sequence[Server], restart: Callable[[], None], pause_s: float
) -> Iterator[Row]:
    moves, errors = crowd.moves, len(crowd.errors)
    for index in 0, -1:
        os.kill(servers[index].workers()[0], signal.SIGKILL)
        time.sleep(pause_s)
    restart()
    at_restart = [table.revision for table in crowd.tables]
    time.sleep(pause_s + 2 * MOVE_EVERY_S)
    damaged = crowd.finish()
    stuck = sum(table.revision == old for table, old in zip(crowd.tables, at_restart, strict=True))
    unseen = crowd.moves - len(crowd.delays_s)

    played = f"{crowd.moves - moves:,} moves, {len(crowd.errors) - errors:,} retries"
    yield Row("  two workers and the database killed", played)
    yield Row("  matches with a move lost, doubled or illegal", str(damaged), "0", not damaged)
    yield Row("  matches that did not resume", str(stuck), "0", not stuck)
    yield Row("  moves that the opponent never got", str(unseen), "0", not unseen)


def _visit(ports: Sequence[int], path: str, bodies: Sequence[object], seconds: int) -> list[float]:
    """Each visit is timed from when it was due, so a stall counts for all that it holds up."""
    began, waits = time.monotonic(), []
    for index in range(round(seconds / VISIT_EVERY_S)):
        due = began + index * VISIT_EVERY_S
        time.sleep(max(0, due - time.monotonic()))
        with closing(connect(ports[index % len(ports)])) as connection:
            fetch(connection, path, bodies[index % len(bodies)])
        waits.append(time.monotonic() - due)
    return waits


def _percentile_99(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=100)[-1]


def _time(measure: str, seconds: float, most_ms: int) -> Row:
    return Row(measure, f"{seconds * 1000:.0f} ms", f"under {most_ms}", seconds * 1000 < most_ms)
