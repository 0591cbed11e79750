"""An engine among signals and other processes."""

import multiprocessing
import pickle
import signal
import subprocess
import sys
from functools import partial

import pytest

from foxgeese import Position
from tests.samples import unfinished

# Left alone, each of the three calls would take years. The timer counts CPU time, so the signal
# comes in the middle of the call, however busy the machine is.
INTERRUPTED = """
import signal, sys
from foxgeese import Engine, Position, StopSignal
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGVTALRM, lambda *_: signal.raise_signal(signal.SIGINT))
engine, start, stop = Engine(sys.argv[1]), Position.start(), StopSignal()
before = engine.search(start, nodes=500, seed=1)
for call in (
    lambda: engine.search(start, depth=64, stop=stop),
    lambda: engine.analyse(start, depth=64),
    lambda: engine.perft(start, 30),
):
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        call()
    except KeyboardInterrupt:
        after = engine.search(start, nodes=500, seed=1, stop=stop)
        print((after.pv, after.nodes) == (before.pv, 500), engine.perft(start, 5))
"""


@pytest.mark.slow
def test_ctrl_c_interrupts_each_long_call_and_the_engine_works_on(engine):
    command = [sys.executable, "-c", INTERRUPTED, engine.kind]
    assert subprocess.check_output(command, text=True, timeout=30) == "True 6230\n" * 3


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
