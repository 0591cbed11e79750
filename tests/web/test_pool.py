"""The search pool on its own, with searches that end when the test says so."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from foxgeese.web.server._clients import Client
from foxgeese.web.server._pool import MAX_QUEUED, MAX_QUEUED_FOR_LONG, BusyError, SearchPool
from foxgeese.web.server._settings import Settings
from tests.web.calls import wait_until

BEFORE_ANY_LIMIT_S = 30  # or a limit would end the wait, whatever the test is about


def client(address="ada", has_left=lambda: False, waited_s=0):
    return Client(address, has_left, time.monotonic() - waited_s)


def served(_time_left_ms, _stop):
    return "served"


@pytest.fixture
def start_pool():
    """`hold` adds searches that run, or are queued, until `release`."""
    release = threading.Event()

    def start(**settings):
        patient = {"searches": 1, "search_wait_ms": 60_000, "time_limit_ms": 60_000}
        pool = SearchPool(Settings.load(**patient | settings))

        def count():
            return len(pool._running) + len(pool._queued)

        def held(*_):
            release.wait()
            return ["served"]

        def hold(searches=1, address="ada", is_quick=True):
            wanted = count() + searches
            streams = [
                pool.stream(held, client(address), is_quick=is_quick) for _ in range(searches)
            ]
            replies = [threads.submit(list, stream) for stream in streams]
            wait_until(lambda: count() == wanted)
            return replies

        def run(*arguments):
            return threads.submit(pool.run, *arguments).result(BEFORE_ANY_LIMIT_S)

        return SimpleNamespace(run=run, hold=hold, count=count, release=release.set, real=pool)

    with ThreadPoolExecutor(100) as threads:
        yield start
        release.set()


def test_a_search_is_queued_only_so_long_and_then_never_runs(start_pool):
    pool, ran = start_pool(search_wait_ms=50), []
    pool.hold()
    with pytest.raises(BusyError):
        pool.run(lambda *_: ran.append(True), client())
    pool.release()
    wait_until(lambda: pool.count() == 0)
    assert pool.run(served, client()) == "served"
    assert not ran


def test_a_full_queue_refuses_at_once_and_the_rest_are_served(start_pool):
    pool = start_pool()
    replies = pool.hold(1 + MAX_QUEUED)
    with pytest.raises(BusyError):
        pool.run(served, client())
    pool.release()
    assert [reply.result() for reply in replies] == [["served"]] * (1 + MAX_QUEUED)


def test_long_searches_hold_up_no_quick_one(start_pool):
    pool = start_pool()
    pool.hold(1 + MAX_QUEUED_FOR_LONG, is_quick=False)
    assert pool.run(served, client()) == "served"


@pytest.mark.parametrize("is_quick", [True, False])
def test_one_clients_searches_hold_up_no_other_clients(start_pool, is_quick):
    pool = start_pool(searches=2)
    pool.hold(10, "ada", is_quick)
    pool.hold(2, "bo", is_quick)
    assert [job.client.address for job in pool.real._running] == ["ada", "ada", "bo"]


def test_a_client_with_no_search_running_goes_before_a_long_queue(start_pool):
    pool, order = start_pool(searches=2), []
    pool.hold(1, "ada")
    gate = threading.Event()

    def ask(address, search):
        wanted = pool.count() + 1
        threads.submit(pool.run, search, client(address))
        wait_until(lambda: pool.count() == wanted)

    with ThreadPoolExecutor() as threads:
        ask("bo", lambda *_: gate.wait())
        ask("ada", lambda *_: order.append("ada"))
        ask("cy", lambda *_: order.append("cy"))
        gate.set()
    assert order == ["cy", "ada"]


def test_an_abandoned_search_leaves_the_queue(start_pool):
    pool = start_pool()
    pool.hold()
    with pytest.raises(BusyError):
        pool.run(served, client(has_left=lambda: True))
    assert pool.count() == 1


def test_time_in_the_queue_counts_against_the_time_limit(start_pool):
    pool = start_pool()
    pool.hold()
    releases_after_a_wait = client(has_left=pool.release)
    assert pool.run(lambda time_left_ms, _stop: time_left_ms, releases_after_a_wait) <= 59_980


def test_earlier_work_for_the_same_request_counts_too(start_pool):
    assert start_pool().run(lambda time_left_ms, _: time_left_ms, client(waited_s=50)) <= 10_000


def test_a_failed_search_frees_its_place(start_pool):
    pool = start_pool(search_wait_ms=0)
    for _ in range(2 * pool.real.capacity):
        with pytest.raises(ZeroDivisionError):
            pool.run(lambda *_: 1 / 0, client())
