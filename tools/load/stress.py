"""What other clients see while some overload the server, or a worker dies."""

import os
import signal
import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from tools.load.common import (
    Plan,
    Row,
    ask_hard_moves,
    ask_states,
    memory_mb,
    positions,
    serve_on,
    two_cores,
)
from tools.load.wrk import Summary, wrk
from tools.long_game import long_game


def overload(plan: Plan) -> Iterator[Row]:
    positions()
    with serve_on(two_cores()) as server, ThreadPoolExecutor() as background:
        busy_clients = background.submit(ask_hard_moves, server, 50, plan.seconds)
        bystanders = background.submit(ask_states, server, 4, plan.seconds)
        time.sleep(plan.seconds / 4)
        early = memory_mb(server)
        moves, states = busy_clients.result(), bystanders.result()
        late = memory_mb(server)
    yield Row("50 clients asking for hard moves", f"{moves.good:,} moves, {moves.busy:,} busy")
    yield Row("their other replies", str(moves.failed), "0", moves.good > 0 and not moves.failed)
    quick = states.good > 0 and not states.failed and states.p99_ms < 100
    yield Row("state meanwhile, 99th percentile", f"{states.p99_ms:.0f} ms", "under 100", quick)
    growth = f"{early:.0f} MB, {late:.0f} MB"
    yield Row("memory after a quarter, and at the end", growth, "within 5%", late < early * 1.05)


def recovery(plan: Plan) -> Iterator[Row]:
    ask = partial(ask_hard_moves, clients=4, seconds=max(3, plan.seconds // 10))
    with serve_on(two_cores()) as server, ThreadPoolExecutor() as background:
        during = background.submit(ask, server)
        time.sleep(1)
        os.kill(server.workers()[0], signal.SIGKILL)
        lost = during.result().failed
        after, workers = ask(server), len(server.workers())
    yield Row("requests lost with a killed worker", str(lost))
    whole = after.good > 0 and not after.failed and workers == 2
    yield Row("afterwards", f"{after.good} moves, {after.failed} failures", "no failure", whole)


def long_games(plan: Plan) -> Iterator[Row]:
    game, each = long_game() | {"history": True}, max(1, plan.seconds // 12)
    positions()
    with serve_on(two_cores(), "--workers=1") as server, ThreadPoolExecutor() as background:
        ask = partial(wrk, f"{server.url}/api/v1/state", [game], seconds=each)
        plain = wrk(f"{server.url}/api/v1/state", [long_game()], seconds=each, clients=1)
        alone = ask(clients=1)
        busy_clients = background.submit(ask, clients=20)
        states = ask_states(server, 1, each)
        sound = not (plain.failed or alone.failed or busy_clients.result().failed)
    for run, extra in (plain, ""), (alone, ", with their history"):
        ms, measure = 1000 / run.rate, f"{len(long_game()['moves']):,} plies{extra}"
        yield Row(measure, f"{ms:.1f} ms", "10 or less", sound and ms <= 10)
    yield _bystander("state beside 20 such clients, 99th percentile", states)


def slow_closers(plan: Plan) -> Iterator[Row]:
    """Four times a second, a client asks with `Connection: close` and then does not close."""
    positions()
    with (
        serve_on(two_cores(), "--workers=1") as server,
        ThreadPoolExecutor() as background,
        ExitStack() as clients,
    ):
        states = background.submit(ask_states, server, 1, max(1, plan.seconds // 12))
        while not states.done():
            client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
            time.sleep(0.25)
    yield _bystander("state beside slow closers, 99th percentile", states.result())


def _bystander(measure: str, states: Summary) -> Row:
    quick = states.good > 0 and not states.failed and states.p99_ms < 200
    return Row(measure, f"{states.p99_ms:.0f} ms", "under 200", quick)
