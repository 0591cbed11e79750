"""A search tells its caller of each depth that it finishes."""

import threading
from dataclasses import replace

import pytest

from foxgeese import Engine, Position

START = Position.start()


@pytest.mark.parametrize("kind", ["c", "python"])
@pytest.mark.parametrize("level", ["5", "10"])
def test_each_depth_is_told_and_the_search_is_the_same(kind, level):
    engine, told = Engine(kind), []
    found = engine.search(START, level, depth=3, seed=1, on_depth=told.append)
    assert [so_far.depth for so_far in told] == [1, 2, 3]
    assert (told[-1].pv, told[-1].score) == (found.pv, found.score)
    unheard = engine.search(START, level, depth=3, seed=1)
    assert replace(found, time_ms=0) == replace(unheard, time_ms=0)


def test_only_the_callers_thread_tells():
    told = []
    Engine("c", threads=3).search(
        START,
        nodes=300_000,
        on_depth=lambda so_far: told.append((threading.get_ident(), so_far.depth)),
    )
    assert len(told) > 5
    assert told == [(threading.get_ident(), depth + 1) for depth in range(len(told))]


@pytest.mark.parametrize("kind", ["c", "python"])
def test_an_error_ends_the_search_and_reaches_the_caller(kind):
    engine = Engine(kind)
    with pytest.raises(ZeroDivisionError):
        engine.search(Position.start("traditional"), depth=64, on_depth=lambda _: 1 / 0)
    assert engine.search(START, depth=2).depth == 2
