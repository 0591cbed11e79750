"""Bounds the searches of one process, so that everything else stays fast under load."""

import threading
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from foxgeese import StopSignal
from foxgeese.web.server._clients import Client
from foxgeese.web.server._settings import Settings

Result = TypeVar("Result")

# A queued search costs only a sleeping thread, while a client that is refused at once and asks
# again at once takes the cores from the searches.
MAX_QUEUED = 64
MAX_QUEUED_FOR_LONG = 48  # the rest of the queue is kept for quick searches
_WATCH_INTERVAL_S = 0.05


class BusyError(Exception):
    """The queue was full, or the search was queued for too long."""


@dataclass(eq=False)
class _Job:
    search: Callable[[int, StopSignal], Iterable[Any]]
    client: Client
    is_quick: bool
    stop: StopSignal = field(default_factory=StopSignal)
    # Each result in a tuple, and at the end the search's future, which holds any error.
    output: SimpleQueue[tuple[Any] | Future[None]] = field(default_factory=SimpleQueue)


class SearchPool:
    """Runs searches on threads of its own. Quick ones are never queued behind long ones.

    The request's thread watches meanwhile, and stops a search that nobody is waiting for.
    """

    def __init__(self, settings: Settings) -> None:
        self._searches = settings.searches
        self._time_limit_s = settings.time_limit_ms / 1000
        self._wait_s = min(settings.search_wait_ms / 1000, self._time_limit_s)
        most_running = 2 * (2 * settings.searches - 1)  # see `_has_slot_for`
        self.capacity = most_running + MAX_QUEUED
        self._threads = ThreadPoolExecutor(most_running, thread_name_prefix="search")
        self._lock = threading.RLock()  # a search may end before `_start` has returned
        self._running: list[_Job] = []
        self._queued: list[_Job] = []
        self._closed = False

    def run(self, search: Callable[[int, StopSignal], Result], client: Client) -> Result:
        """The same as `stream`, for quick work with a single result."""

        def once(time_left_ms: int, stop: StopSignal) -> list[Result]:
            return [search(time_left_ms, stop)]

        [result] = self.stream(once, client, is_quick=True)
        return result

    def stream(
        self,
        search: Callable[[int, StopSignal], Iterable[Result]],
        client: Client,
        *,
        is_quick: bool,
    ) -> Generator[Result, None, None]:
        """Calls `search` with the milliseconds left of the time limit, or raises BusyError.

        The limit and the wait count from the client's arrival. Closing the stream stops the search.
        """
        job = _Job(search, client, is_quick)
        self._admit(job)
        try:
            while True:
                with suppress(Empty):
                    if isinstance(found := job.output.get(timeout=_WATCH_INTERVAL_S), Future):
                        break
                    yield found[0]
                is_unwanted = self._closed or client.has_left()
                is_overdue = time.monotonic() - client.arrived > self._wait_s
                if (is_unwanted or is_overdue) and self._dequeue(job):
                    raise BusyError
                if is_unwanted:
                    job.stop.set()
        finally:
            job.stop.set()
            self._dequeue(job)
        found.result()

    def close(self) -> None:
        """Makes running searches answer with what they have, and refuses the queued ones."""
        self._closed = True

    def _has_slot_for(self, job: _Job) -> bool:
        """Quick and long searches have `searches` slots each. For a client that has none of them,
        all of another client's searches count as one. With no queue, there is one strict limit."""
        if not self._wait_s:
            return len(self._running) < self._searches
        holders = [each.client.address for each in self._running if each.is_quick == job.is_quick]
        taken = len(holders) if job.client.address in holders else len(set(holders))
        return taken < self._searches

    def _admit(self, job: _Job) -> None:
        room = MAX_QUEUED if job.is_quick else MAX_QUEUED_FOR_LONG
        with self._lock:
            if self._has_slot_for(job):
                self._start(job)
            elif len(self._queued) < room:
                self._queued.append(job)
            else:
                raise BusyError

    def _dequeue(self, job: _Job) -> bool:
        """False once the search has begun."""
        with self._lock:
            if is_queued := job in self._queued:
                self._queued.remove(job)
            return is_queued

    def _start(self, job: _Job) -> None:
        ending = self._threads.submit(self._search, job)
        self._running.append(job)
        ending.add_done_callback(lambda _: self._finish(job, ending))

    def _search(self, job: _Job) -> None:
        left_s = job.client.arrived + self._time_limit_s - time.monotonic()
        for result in job.search(max(1, round(left_s * 1000)), job.stop):
            job.output.put((result,))

    def _finish(self, job: _Job, ending: Future[None]) -> None:
        """The free slot goes to the client that has the fewest searches running."""
        with self._lock:
            self._running.remove(job)
            job.output.put(ending)
            while ready := list(filter(self._has_slot_for, self._queued)):
                holders = [each.client.address for each in self._running]
                following = min(ready, key=lambda each: holders.count(each.client.address))
                self._queued.remove(following)
                self._start(following)
