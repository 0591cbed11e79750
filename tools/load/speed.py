"""How fast the server answers: against an earlier release, and on two cores against one."""

import json
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.request import Request, urlopen

from tools.load.common import HARD_MOVE, Plan, Row, ask_hard_moves, ask_states, serve_on, two_cores
from tools.load.wrk import Summary
from tools.server import PATIENCE_S, Server

ROUNDS = 5
BATCH = 8
NODES = 2_000_000


def state_speed(plan: Plan) -> Iterator[Row]:
    yield from _against_release(plan, "state", partial(ask_states, clients=32))


def move_speed(plan: Plan) -> Iterator[Row]:
    yield from _against_release(plan, "hard moves", partial(ask_hard_moves, clients=8))


def _against_release(plan: Plan, name: str, ask: Callable[..., Summary]) -> Iterator[Row]:
    """The two take turns, so that a slow spell of the machine falls on both."""
    old_runs, new_runs, each = [], [], max(1, plan.seconds // 15)
    with serve_on(two_cores(), program=plan.release()) as old, serve_on(two_cores()) as new:
        for _ in range(ROUNDS):
            old_runs.append(ask(old, seconds=each))
            new_runs.append(ask(new, seconds=each))
    before, now = (statistics.median(run.rate for run in runs) for runs in (old_runs, new_runs))
    is_met = now >= 0.9 * before and not any(run.failed for run in new_runs)
    yield Row(f"{name} a second: the release, and now", f"{before:,.1f}, {now:,.1f}")
    yield Row(f"{name} against the release", f"{now / before:.2f}", "0.9", is_met)


def scaling(plan: Plan) -> Iterator[Row]:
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
        for _ in range(max(2, plan.seconds // 5)):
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
    body = json.dumps({**HARD_MOVE, "nodes": NODES, "seed": seed}).encode()
    request = Request(f"{server.url}/api/v1/best-move", body, {"Content-Type": "application/json"})
    with urlopen(request, timeout=PATIENCE_S) as reply:
        return int(json.load(reply)["nodes"])
