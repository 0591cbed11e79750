"""An engine among signals and other processes."""

import multiprocessing
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from foxgeese import Position
from tests.samples import unfinished

# Left alone, each of the three calls would take years.
INTERRUPTED = """
import sys
from foxgeese import Engine, Position, StopSignal
engine, start, stop = Engine(sys.argv[1]), Position.start(), StopSignal()
before = engine.search(start, nodes=500, seed=1)
for call in (
    lambda: engine.search(start, depth=64, stop=stop),
    lambda: engine.analyse(start, depth=64),
    lambda: engine.perft(start, 30),
):
    try:
        print("ready", flush=True)
        call()
    except KeyboardInterrupt:
        after = engine.search(start, nodes=500, seed=1, stop=stop)
        print((after.pv, after.nodes) == (before.pv, 500), engine.perft(start, 5), flush=True)
"""


def test_ctrl_c_interrupts_each_long_call_and_the_engine_works_on(engine):
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "-c", INTERRUPTED, engine.kind]
    with (
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, preexec_fn=as_in_a_terminal
        ) as child,
        ThreadPoolExecutor(1) as reader,
    ):
        try:
            for _ in range(3):
                assert reader.submit(child.stdout.readline).result(30) == "ready\n"
                time.sleep(0.3)
                child.send_signal(signal.SIGINT)
                assert reader.submit(child.stdout.readline).result(10) == "True 6230\n"
        finally:
            child.kill()


def test_a_signal_whose_handler_returns_does_not_end_a_search(c_engine):
    handled = []
    previous = signal.signal(signal.SIGALRM, lambda *_: handled.append(True))
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.01, 0.01)
        found = c_engine.search(Position.start(), time_ms=600)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    assert found.time_ms >= 600
    assert len(handled) > 2  # so during the search, and not only after it


def test_a_used_engine_can_be_pickled(engine):
    found = engine.search(Position.start(), nodes=500, seed=1)
    copy = pickle.loads(pickle.dumps(engine))
    assert copy.kind == engine.kind
    assert copy.search(Position.start(), nodes=500, seed=1).pv == found.pv


def test_a_pool_of_processes_shares_out_a_used_engines_searches(c_engine):
    search, positions = partial(c_engine.search, nodes=2_000, seed=1), unfinished("classic", 6)
    expected = [search(position).pv for position in positions]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert [found.pv for found in pool.map(search, positions)] == expected
