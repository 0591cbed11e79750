"""Bounds the searches of one process, so that everything else stays fast under load."""

import socket
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

from foxgeese import StopSignal
from foxgeese.web.server._settings import Settings

Result = TypeVar("Result")

# A waiting search costs only a sleeping thread, while a client that is refused at once and asks
# again at once takes the cores from the searches.
_MAX_WAITING = 64
_SPARE_THREADS = 32  # beside the server's threads that wait for searches, these answer all else
_WATCH_INTERVAL_S = 0.05


class BusyError(Exception):
    """The search did not get its turn."""


class SearchPool:
    """Runs searches on threads of its own, in the order that they came.

    The request's thread watches meanwhile, and stops a search that nobody is waiting for.
    """

    def __init__(self, settings: Settings) -> None:
        self.capacity = settings.searches + _MAX_WAITING
        self.threads_needed = self.capacity + _SPARE_THREADS
        self._searches = settings.searches
        self._time_limit_s = settings.time_limit_ms / 1000
        self._wait_s = min(settings.search_wait_ms / 1000, self._time_limit_s)
        self._threads = ThreadPoolExecutor(settings.searches, thread_name_prefix="search")
        self._lock = threading.Lock()
        self._admitted = 0
        self._closed = False

    def run(
        self,
        search: Callable[[int, StopSignal], Result],
        abandoned: Callable[[], bool],
        arrived: float | None = None,
    ) -> Result:
        """Calls `search` with the milliseconds left of the time limit, or raises BusyError.

        The limit and the wait count from `arrived`, on the monotonic clock: by default, now.
        """

        def once(time_left_ms: int, stop: StopSignal) -> list[Result]:
            return [search(time_left_ms, stop)]

        [result] = self.stream(once, abandoned, arrived)
        return result

    def stream(
        self,
        search: Callable[[int, StopSignal], Iterable[Result]],
        abandoned: Callable[[], bool],
        arrived: float | None = None,
    ) -> Generator[Result, None, None]:
        """The same for a search that gives results on its way. Closing the stream stops it."""
        with self._lock:
            if self._admitted == self.capacity:
                raise BusyError
            self._admitted += 1
            must_wait = self._admitted > self._searches
        try:
            yield from self._watch(search, abandoned, must_wait, arrived or time.monotonic())
        finally:
            with self._lock:
                self._admitted -= 1

    def close(self) -> None:
        """Makes running searches answer with what they have, and turns the others away."""
        self._closed = True

    def _watch(
        self,
        search: Callable[[int, StopSignal], Iterable[Result]],
        abandoned: Callable[[], bool],
        must_wait: bool,
        arrived: float,
    ) -> Iterator[Result]:
        stop = StopSignal()
        results: SimpleQueue[tuple[Result] | None] = SimpleQueue()  # None ends them

        def search_in_time_left() -> None:
            left_s = arrived + self._time_limit_s - time.monotonic()
            for result in search(max(1, round(left_s * 1000)), stop):
                results.put((result,))

        job = self._threads.submit(search_in_time_left)
        job.add_done_callback(lambda _: results.put(None))
        try:
            while True:
                with suppress(Empty):
                    if not (found := results.get(timeout=_WATCH_INTERVAL_S)):
                        return job.result()
                    yield found[0]
                unwanted = self._closed or abandoned()
                overdue = must_wait and time.monotonic() - arrived > self._wait_s
                if (unwanted or overdue) and job.cancel():  # fails once the search has begun
                    raise BusyError
                if unwanted:
                    stop.set()
        finally:
            stop.set()


def client_has_left(environ: WSGIEnvironment) -> bool:
    """Whether the request's connection has been closed. False on a server that cannot tell."""
    if ask_waitress := environ.get("waitress.client_disconnected"):
        return bool(ask_waitress())
    if not (connection := environ.get("gunicorn.socket")):
        return False
    try:
        # Through the base class, since a TLS socket takes no flags.
        return not socket.socket.recv(connection, 1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except BlockingIOError:
        return False
    except OSError:
        return True
