"""Lets the writes that wait in one process share a transaction.

The database takes one writer at a time, and each commit waits for the disk. One at a time, a disk
that needs 10 ms would allow only 100 moves a second.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection

from foxgeese._matches.dialects.base import TIMEOUT_S
from foxgeese._matches.errors import MatchError, UnavailableError

Result = TypeVar("Result")
_Batch = dict[Future[Any], Callable[[Connection], Any]]


class Writer:
    """It has no thread: whichever caller finds it idle commits for all who wait."""

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._changed = threading.Condition()
        self._waiting: _Batch = {}
        self._is_busy = False

    def write(self, work: Callable[[Connection], Result]) -> Result:
        """Returns after the commit. `work` may raise a MatchError only before it changes a match,
        since the others' work is committed all the same."""
        outcome: Future[Result] = Future()
        if batch := self._claim_batch(outcome, work):
            try:
                self._commit(batch)
            finally:
                with self._changed:
                    self._is_busy = False
                    self._changed.notify_all()
        return outcome.result()

    def _claim_batch(self, outcome: Future[Any], work: Callable[[Connection], Any]) -> _Batch:
        """Returns all the queued work, or nothing if another thread has done this work."""
        with self._changed:
            self._waiting[outcome] = work
            if not self._changed.wait_for(lambda: outcome.done() or not self._is_busy, TIMEOUT_S):
                self._waiting.pop(outcome, None)
                raise UnavailableError("writes take too long")
            if outcome.done():
                return {}
            batch, self._waiting, self._is_busy = self._waiting, {}, True
            return batch

    def _commit(self, batch: _Batch) -> None:
        answers: list[Callable[[], None]] = []
        try:
            with self._transaction() as connection:
                for outcome, work in batch.items():
                    try:
                        answers.append(partial(outcome.set_result, work(connection)))
                    except MatchError as refusal:
                        answers.append(partial(outcome.set_exception, refusal))
        except Exception as failure:
            answers = [partial(outcome.set_exception, failure) for outcome in batch]
        for answer in answers:
            answer()
