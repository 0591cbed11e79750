"""How fast the server answers: against an empty route, and on two cores against one."""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.request import Request, urlopen

from tools.load.setting import Row, ask_states, serve_on, two_cores
from tools.load.wrk import wrk
from tools.server import PATIENCE_S, Server

EMPTY_APP = (sys.executable, "-m", "tools.load.empty")
ROUNDS = 5
BATCH = 8
NODES = 2_000_000


def state_speed(seconds: int) -> Iterator[Row]:
    """The two take turns, so that a slow spell of the machine falls on both."""
    empty_runs, state_runs, each = [], [], max(1, seconds // 20)
    with serve_on(two_cores(), program=EMPTY_APP) as empty, serve_on(two_cores()) as server:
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
    """Times the same batch of searches on each core alone, and on both.

    Two cores can beat twice one only if the one is held back, so nothing may hold it back. The
    work is fixed, since the level's time cap would shorten searches that share a core. A core gets
    one client, since two searches on it evict each other from its cache. Whatever else the machine
    does only slows a batch, so the fastest counts, and for one core the fastest on either.
    """
    first, second = two_cores()
    best = {1: 0.0, 2: 0.0}
    with ExitStack() as stack:
        servers = [
            (len(cores), stack.enter_context(serve_on(cores)))
            for cores in ([first], [first, second], [second])
        ]
        for _ in range(max(2, seconds // 5)):
            for cores, server in servers:
                best[cores] = max(best[cores], _batch_rate(server, clients=cores))
    for cores, rate in best.items():
        yield Row(f"hard moves on {cores} of the cores", f"{rate:.2f} a second")
    gain = best[2] / best[1]
    yield Row("two cores against one", f"{gain:.2f}", "1.7 to 2", 1.7 <= gain <= 2)


def _batch_rate(server: Server, clients: int) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        nodes = list(threads.map(partial(_search, server), range(BATCH)))
    if nodes != [NODES] * BATCH:
        raise RuntimeError(f"The searches did unequal work: {nodes}")
    return BATCH / (time.perf_counter() - started)


def _search(server: Server, seed: int) -> int:
    body = json.dumps({"level": "hard", "nodes": NODES, "seed": seed}).encode()
    request = Request(f"{server.url}/api/v1/best-move", body, {"Content-Type": "application/json"})
    with urlopen(request, timeout=PATIENCE_S) as reply:
        return int(json.load(reply)["nodes"])
