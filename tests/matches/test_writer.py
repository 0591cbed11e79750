"""Writes that wait together share one commit, and each still gets its own answer."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from foxgeese._matches.errors import MatchError, UnavailableError
from foxgeese._matches.writer import Writer
from tests.web.calls import wait_until


def refuse(_transaction):
    raise MatchError("server-full")


@pytest.mark.parametrize("commit_fails", [False, True])
def test_those_who_wait_for_a_commit_share_the_next(commit_fails):
    transactions, disk_is_done = [], threading.Event()

    @contextmanager
    def transaction():
        transactions.append(object())
        yield len(transactions)
        disk_is_done.wait()
        if commit_fails and len(transactions) == 2:
            raise UnavailableError("the disk is full")

    writer = Writer(transaction)
    with ThreadPoolExecutor(4) as threads:
        first = threads.submit(writer.write, int)
        wait_until(lambda: transactions)
        others = [threads.submit(writer.write, work) for work in (int, refuse, int)]
        wait_until(lambda: len(writer._waiting) == 3)
        assert not first.done(), "it was answered before its commit"
        disk_is_done.set()
    answers = [each.exception().code if each.exception() else each.result() for each in others]
    assert answers == (["database-unavailable"] * 3 if commit_fails else [2, "server-full", 2])
    assert (first.result(), writer.write(int)) == (1, 3)
