"""Several threads on one search, and the size of its table."""

import pickle

import pytest

from foxgeese import Engine, Game, Position, StopSignal
from foxgeese.errors import BadFieldError
from tests.samples import trap

START = Position.start()


@pytest.fixture(scope="module")
def threaded():
    return Engine("c", threads=3)


@pytest.mark.parametrize("plies", [7, 11, 13])
def test_threads_prove_the_shortest_win_and_the_longest_defence(threaded, plies):
    position = Position.parse(trap(plies))
    found = threaded.search(position, depth=64)
    assert (found.win_in, len(found.pv)) == (plies, plies)
    assert Game(position=str(position), moves=found.pv).outcome.winner == "geese"
    assert threaded.search(position.play(found.move), depth=64).win_in == 1 - plies


def test_threads_analyse_to_the_scores_of_plain_minimax(threaded, c_engine):
    for position in START, START.play("c3-c4"), Position.start("traditional"):
        assert threaded.analyse(position, depth=5) == c_engine.analyse(position, depth=5)


def test_the_threads_share_one_budget_of_nodes(threaded):
    assert 100_000 <= threaded.search(START, nodes=300_000).nodes <= 300_000
    *_, last = threaded.deepen(START, nodes=300_000)
    assert 10_000 < last.nodes <= 300_000


def test_a_stop_signal_ends_every_thread(threaded):
    stop = StopSignal()

    def stop_once_the_helpers_run(so_far):
        if so_far.nodes > 50_000:
            stop.set()

    found = threaded.search(START, depth=64, stop=stop, on_depth=stop_once_the_helpers_run)
    assert stop.is_set()
    assert found.move in START.legal_moves


@pytest.mark.slow
def test_the_tables_size_changes_a_long_search_and_a_copy_keeps_it():
    small, large = (Engine("c", hash_mb=size) for size in (1, 16))
    position = Position.start("diagonals")
    engines = small, pickle.loads(pickle.dumps(small)), large
    counts = [engine.search(position, depth=17, seed=1).nodes for engine in engines]
    assert counts[0] == counts[1] != counts[2]


@pytest.mark.parametrize("name", ["threads", "hash_mb"])
@pytest.mark.parametrize("value", [0, 2**20, 1.5, "2", True])
def test_bad_settings_are_refused_by_name(name, value):
    with pytest.raises(BadFieldError, match=f"{name} must be an integer from 1 to"):
        Engine(**{name: value})


def test_the_python_engine_takes_the_settings_and_plays_as_ever():
    engines = Engine("python"), Engine("python", threads=2, hash_mb=1)
    plain, set_up = (engine.search(START, depth=2, seed=1) for engine in engines)
    assert (plain.pv, plain.nodes) == (set_up.pv, set_up.nodes)
