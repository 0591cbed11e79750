"""The search pool on its own, with searches that end when the test says so."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxgeese.web.server._pool import BusyError, SearchPool
from foxgeese.web.server._settings import Settings
from tests.web.calls import wait_until

BEFORE_ANY_LIMIT_S = 30  # or a limit would end the wait, whatever the test is about


def present():
    return False


@pytest.fixture
def blocked_pool():
    """Makes a pool whose one thread is taken. Gives it, its clients, and a way to free it."""
    started, release = threading.Event(), threading.Event()

    def block(_time_left_ms, _stop):
        started.set()
        release.wait()

    def make(**settings):
        pool = SearchPool(Settings.load(searches=1, **settings))
        clients.submit(pool.run, block, present)
        started.wait()
        return pool, clients, release.set

    with ThreadPoolExecutor(100) as clients:
        yield make
        release.set()


def test_a_search_waits_only_so_long_and_then_never_runs(blocked_pool):
    pool, clients, release = blocked_pool(search_wait_ms=50, time_limit_ms=60_000)
    ran = []
    with pytest.raises(BusyError):
        clients.submit(pool.run, lambda *_: ran.append(True), present).result(BEFORE_ANY_LIMIT_S)
    release()
    wait_until(lambda: pool._admitted == 0)
    assert pool.run(lambda *_: "next", present) == "next"
    assert not ran


def test_a_full_queue_refuses_at_once_and_the_rest_are_served(blocked_pool):
    pool, clients, release = blocked_pool(search_wait_ms=60_000, time_limit_ms=60_000)
    room = pool.capacity - 1
    waiting = [clients.submit(pool.run, lambda *_: "served", present) for _ in range(room)]
    wait_until(lambda: pool._admitted == pool.capacity)
    with pytest.raises(BusyError):
        pool.run(lambda *_: "served", present)
    release()
    assert [client.result() for client in waiting] == ["served"] * room


def test_an_abandoned_search_leaves_the_queue(blocked_pool):
    pool, clients, _ = blocked_pool(search_wait_ms=60_000, time_limit_ms=60_000)
    with pytest.raises(BusyError):
        clients.submit(pool.run, lambda *_: "served", lambda: True).result(BEFORE_ANY_LIMIT_S)


def test_waiting_counts_against_the_time_limit(blocked_pool):
    pool, _, release = blocked_pool(search_wait_ms=60_000, time_limit_ms=60_000)

    def release_after_a_wait():
        release()
        return False

    assert pool.run(lambda time_left_ms, _stop: time_left_ms, release_after_a_wait) <= 59_980


def test_earlier_work_for_the_same_request_counts_too():
    pool = SearchPool(Settings.load(time_limit_ms=60_000))
    arrived = time.monotonic() - 50
    assert pool.run(lambda time_left_ms, _stop: time_left_ms, present, arrived) <= 10_000


def test_a_failed_search_frees_its_place():
    pool = SearchPool(Settings.load(searches=1, search_wait_ms=0))
    for _ in range(2 * pool.capacity):
        with pytest.raises(ZeroDivisionError):
            pool.run(lambda *_: 1 / 0, present)
