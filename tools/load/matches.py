"""Many matches at once: first undisturbed, and then while workers and the database are killed."""

import os
import resource
import signal
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import ExitStack

from tools.load.common import (
    Plan,
    Row,
    cpu_seconds,
    memory_mb,
    most_threads,
    positions,
    serve_on,
    two_cores,
)
from tools.load.players import Players
from tools.postgres import Postgres
from tools.server import FOXGEESE, Server

MATCHES_FOR_MEMORY = 500
MOVE_EVERY_S = 5
VISIT_EVERY_S = 0.05
ONE_ADDRESS_FOR_ALL = "--matches-per-address=100000"


def against_release(plan: Plan) -> Iterator[Row]:
    """The two run one after the other, since together they would need more than two cores."""
    before, now = (_figures_of(program, plan.seconds / 2) for program in (plan.release(), FOXGEESE))
    yield Row(f"{MATCHES_FOR_MEMORY} matches on SQLite", "the release, and now")
    for name in now:
        yield Row(f"  {name}", f"{before[name]:,.0f}, {now[name]:,.0f}")
    share = now["MB"] / before["MB"]
    yield Row("  memory against the release", f"{share:.2f}", "0.5", share <= 0.5)


def _figures_of(program: Sequence[str], seconds: float) -> dict[str, float]:
    with (
        _on_two_cores(),
        serve_on(two_cores(), program=program) as server,
        _players_at([server], MATCHES_FOR_MEMORY) as players,
    ):
        players.visit("/", [None], VISIT_EVERY_S, seconds).result()
        return {
            "errors": len(players.errors),
            "the opponent has a move, median ms": statistics.median(players.delays_s) * 1000,
            "threads in a worker": most_threads(server),
            "MB, with shared pages counted once": memory_mb(server, "Pss"),
            "MB": memory_mb(server),
        }


def on_sqlite(plan: Plan) -> Iterator[Row]:
    """SQLite runs inside the server, so to restart it is to kill the server and start another."""
    yield Row(f"{plan.matches:,} matches with one server on SQLite", "")
    with _on_two_cores() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="foxgeese-load-"))
        flags = f"--database=sqlite:///{folder}/matches.sqlite", ONE_ADDRESS_FOR_ALL
        servers = [stack.enter_context(serve_on(two_cores(), *flags))]

        def restart() -> None:
            servers[0].stop()
            time.sleep(1)
            servers[0] = stack.enter_context(serve_on(two_cores(), *flags, port=servers[0].port))

        yield from _measure(servers, restart, plan)


def on_postgresql(plan: Plan) -> Iterator[Row]:
    yield Row(f"{plan.matches:,} matches with two servers on PostgreSQL", "")
    with _on_two_cores() as stack:
        postgres = stack.enter_context(Postgres())
        flags = f"--database={postgres.url}", ONE_ADDRESS_FOR_ALL
        servers = [stack.enter_context(serve_on(two_cores(), *flags)) for _ in range(2)]

        def restart() -> None:
            postgres.stop()
            time.sleep(1)
            postgres.start()

        yield from _measure(servers, restart, plan)


def _on_two_cores() -> ExitStack:
    """The players and the database share the servers' cores."""
    stack = ExitStack()
    stack.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
    os.sched_setaffinity(0, two_cores())
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    return stack


def _players_at(servers: Sequence[Server], matches: int) -> Players:
    ports = [server.port for server in servers]
    with Players(ports, 0, MOVE_EVERY_S) as first:  # each worker compresses the page once
        first.visit("/", [None], VISIT_EVERY_S, 3).result()
    return Players(ports, matches, MOVE_EVERY_S)


def _measure(servers: list[Server], restart: Callable[[], None], plan: Plan) -> Iterator[Row]:
    positions()
    with _players_at(servers, plan.matches) as players:
        yield from _steady(players, servers, plan.seconds)
        yield from _with_kills(players, servers, restart, plan.seconds / 8)


def _steady(players: Players, servers: Sequence[Server], seconds: int) -> Iterator[Row]:
    states = players.visit("/api/v1/state", positions(), VISIT_EVERY_S, seconds)
    pages = players.visit("/", [None], VISIT_EVERY_S, seconds)
    began, spent = time.monotonic(), sum(map(cpu_seconds, servers))
    time.sleep(seconds / 4)
    early = sum(map(memory_mb, servers))
    wait([states, pages])
    late, delays, errors = (
        sum(map(memory_mb, servers)),
        players.delays_s.copy(),
        len(players.errors),
    )
    spent, threads = sum(map(cpu_seconds, servers)) - spent, max(map(most_threads, servers))

    pace = len(players.matches) / MOVE_EVERY_S
    kept_pace = len(delays) >= 0.95 * pace * (time.monotonic() - began)
    yield Row("  moves delivered", f"{len(delays):,}", f"{pace:.0f} a second", kept_pace)
    yield Row("  the servers' CPU time for each", f"{spent / len(delays) * 1000:.1f} ms")
    yield Row("  threads in a worker", str(threads), "under 100", threads < 100)
    yield Row("  errors", str(errors), "0", not errors)
    yield _time("  the opponent has a move, median", statistics.median(delays), 250)
    yield _time("  the opponent has a move, 99th percentile", _percentile_99(delays), 1000)
    yield _time("  state meanwhile, 99th percentile", _percentile_99(states.result()), 100)
    yield _time("  the page meanwhile, 99th percentile", _percentile_99(pages.result()), 100)
    growth = f"{early:.0f} MB, {late:.0f} MB"
    yield Row("  memory after a quarter, and at the end", growth, "within 5%", late < early * 1.05)


def _with_kills(
    players: Players, servers: Sequence[Server], restart: Callable[[], None], pause_s: float
) -> Iterator[Row]:
    moves, errors = players.moves, len(players.errors)
    for index in 0, -1:
        os.kill(servers[index].workers()[0], signal.SIGKILL)
        time.sleep(pause_s)
    restart()
    at_restart = [match.revision for match in players.matches]
    time.sleep(pause_s + 2 * MOVE_EVERY_S)
    damaged = players.finish()
    stuck = sum(
        match.revision == old for match, old in zip(players.matches, at_restart, strict=True)
    )
    unseen = players.moves - len(players.delays_s)

    played = f"{players.moves - moves:,} moves, {len(players.errors) - errors:,} retries"
    yield Row("  two workers and the database killed", played)
    yield Row("  matches with a move lost, doubled or illegal", str(damaged), "0", not damaged)
    yield Row("  matches that did not resume", str(stuck), "0", not stuck)
    yield Row("  moves that the opponent never got", str(unseen), "0", not unseen)


def _percentile_99(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=100)[-1]


def _time(measure: str, seconds: float, most_ms: int) -> Row:
    return Row(measure, f"{seconds * 1000:.0f} ms", f"under {most_ms}", seconds * 1000 < most_ms)
