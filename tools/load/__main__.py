"""Runs the measurements, and fails if one misses its target. It needs Linux and two cores."""

import os
import random
import shutil
import signal
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import click

from foxgeese import Game, Position
from tools.load.wrk import Tally, wrk
from tools.server import FOXGEESE, Server

EMPTY_APP = (sys.executable, "-m", "tools.load.empty")
ROOT = Path(__file__).parents[2]
ROUNDS = 5


class Row(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    met: bool = True


@cache
def positions() -> list[dict[str, object]]:
    """Requests for `state` from seeded random games, so many that no cache could help."""
    choose = random.Random(1).choice
    texts: set[str] = set()
    while len(texts) < 20_000:
        game = Game()
        while not game.outcome:
            game.play(choose(game.legal_moves))
        texts.update(map(str, game.positions))
    return [{"position": text} for text in sorted(texts)]


def ask_states(server: Server, clients: int, seconds: int) -> Tally:
    return wrk(f"{server.url}/api/v1/state", positions(), clients=clients, seconds=seconds)


def ask_hard_moves(server: Server, clients: int, seconds: int) -> Tally:
    url, legal = f"{server.url}/api/v1/best-move", Position.start().legal_moves
    return wrk(url, [{"level": "hard"}], clients=clients, seconds=seconds, legal_moves=legal)


def serve_on(cores: int, program: tuple[str, ...] = FOXGEESE) -> Server:
    allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
    return Server(program=["taskset", "-c", allowed, *program], env={"PYTHONPATH": str(ROOT)})


def state_speed(seconds: int) -> Iterator[Row]:
    """The two take turns, so that a slow spell of the machine falls on both."""
    empty_runs, state_runs, each = [], [], max(1, seconds // 20)
    with serve_on(2, EMPTY_APP) as empty, serve_on(2) as server:
        for _ in range(ROUNDS):
            empty_runs.append(wrk(f"{empty.url}/", [], clients=32, seconds=each))
            state_runs.append(ask_states(server, 32, each))
    bare = statistics.median(run.rate for run in empty_runs)
    full = statistics.median(run.rate for run in state_runs)
    sound = not any(run.failed for run in empty_runs + state_runs)
    yield Row("an empty Flask route", f"{bare:,.0f} a second")
    yield Row("state", f"{full:,.0f} a second")
    yield Row(
        "state against the empty route", f"{full / bare:.2f}", "0.5", sound and full >= bare / 2
    )


def scaling(seconds: int) -> Iterator[Row]:
    """These take turns too."""
    runs: dict[int, list[float]] = {1: [], 2: []}
    with serve_on(1) as one, serve_on(2) as two:
        for _ in range(1 + ROUNDS):
            for cores, server in (1, one), (2, two):
                runs[cores].append(ask_hard_moves(server, 2 * cores, max(1, seconds // 10)).rate)
    # The first round's searches have memory to set up.
    rates = {cores: statistics.mean(rounds[1:]) for cores, rounds in runs.items()}
    for cores, rate in rates.items():
        yield Row(f"hard moves on {cores} of the cores", f"{rate:.2f} a second")
    gain = rates[2] / rates[1]
    yield Row("two cores against one", f"{gain:.2f}", "1.7", gain >= 1.7)


def memory_mb(server: Server) -> float:
    processes = [server.process.pid, *server.workers()]
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in processes)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def overload(seconds: int) -> Iterator[Row]:
    positions()
    with serve_on(2) as server, ThreadPoolExecutor() as background:
        crowd = background.submit(ask_hard_moves, server, 50, seconds)
        bystanders = background.submit(ask_states, server, 4, seconds)
        time.sleep(seconds / 4)
        early = memory_mb(server)
        moves, states = crowd.result(), bystanders.result()
        late = memory_mb(server)
    yield Row("50 clients asking for hard moves", f"{moves.good:,} moves, {moves.busy:,} busy")
    yield Row("their other replies", str(moves.failed), "0", moves.good > 0 and not moves.failed)
    quick = states.good > 0 and not states.failed and states.p99_ms < 100
    yield Row("state meanwhile, 99th percentile", f"{states.p99_ms:.0f} ms", "under 100", quick)
    growth = f"{early:.0f} MB, {late:.0f} MB"
    yield Row("memory after a quarter, and at the end", growth, "within 5%", late < early * 1.05)


def recovery(seconds: int) -> Iterator[Row]:
    ask = partial(ask_hard_moves, clients=4, seconds=max(3, seconds // 10))
    with serve_on(2) as server, ThreadPoolExecutor() as background:
        during = background.submit(ask, server)
        time.sleep(1)
        os.kill(server.workers()[0], signal.SIGKILL)
        lost = during.result().failed
        after, workers = ask(server), len(server.workers())
    yield Row("requests lost with a killed worker", str(lost))
    whole = after.good > 0 and not after.failed and workers == 2
    yield Row("afterwards", f"{after.good} moves, {after.failed} failures", "no failure", whole)


MEASURES: dict[str, Callable[[int], Iterator[Row]]] = {
    "state": state_speed,
    "scaling": scaling,
    "overload": overload,
    "recovery": recovery,
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--seconds", default=60, help="How long the overload lasts; the rest scale with it.")
def main(names: tuple[str, ...], seconds: int) -> None:
    if missing := [name for name in ("wrk", "taskset", "pgrep") if not shutil.which(name)]:
        raise click.ClickException(f"install {' and '.join(missing)} first")
    if len(os.sched_getaffinity(0)) < 2:
        raise click.ClickException("two cores are needed")
    all_met = True
    for name in names or MEASURES:
        for row in MEASURES[name](seconds):
            verdict = row.target and f"target {row.target}: {'met' if row.met else 'MISSED'}"
            click.echo(f"{row.measure:<40}{row.figure:<28}{verdict}".rstrip())
            all_met &= row.met
    sys.exit(not all_met)


main()
