"""Answers the long polls of this process, wherever their matches are changed.

A long poll is a future, for which a thread or a coroutine can wait. One thread serves them all. It
runs only while there are some, so it is not there at a fork.
"""

import logging
import threading
import time
from collections.abc import Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from foxgeese._matches.cache import MatchCache
from foxgeese._matches.errors import MatchError, UnavailableError
from foxgeese._matches.store import DamagedError, Seat, Store
from foxgeese._matches.views import ClientState, View, view_of

WAIT_S: Final = 25
HEARTBEAT_S: Final = 2
_TICK_S: Final = 0.05
_LATE_S: Final = 1
_log: Final = logging.getLogger("foxgeese.matches")


@dataclass(eq=False, slots=True)
class LongPoll:
    match_id: str
    token: str | None
    client: ClientState
    deadline: float = field(default_factory=lambda: time.monotonic() + WAIT_S)
    reply: Future[View | None] = field(default_factory=Future)
    seat: Seat | None = None

    def answer(self, view: View | None) -> None:
        with suppress(InvalidStateError):  # the client has left
            self.reply.set_result(view)


class Watcher:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._lock = threading.Lock()
        self._polls: dict[Future[View | None], LongPoll] = {}  # by reply
        self._is_running = False
        self._is_closed = False

    def add(self, poll: LongPoll) -> None:
        with self._lock:
            if has_room := len(self._polls) < self._most and not self._is_closed:
                if not self._is_running:
                    threading.Thread(target=self._run, name="matches", daemon=True).start()
                    self._is_running = True
                self._polls[poll.reply] = poll
        if has_room:
            poll.reply.add_done_callback(self._remove)  # a closure over `poll` would make a cycle
        else:
            poll.answer(None)

    def close(self) -> None:
        """Has the long polls answered at the next tick, and takes no more."""
        self._is_closed = True

    def _remove(self, reply: Future[View | None]) -> None:
        with self._lock:
            del self._polls[reply]

    def _run(self) -> None:
        ticker = _Ticker(self._store)
        while polls := self._next_polls():
            try:
                ticker.tick(polls, self._is_closed)
            except Exception:
                _log.exception("The watcher of matches failed")
                ticker = _Ticker(self._store)
                for poll in polls:
                    poll.answer(None)
            time.sleep(_TICK_S)

    def _next_polls(self) -> set[LongPoll]:
        with self._lock:
            self._is_running = bool(self._polls)
            return set(self._polls.values())


class _Ticker:
    """The work of the watcher's thread, and the state that no other thread touches."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache = MatchCache(store)
        self._earlier: set[LongPoll] = set()
        self._marked: set[Seat] = set()  # as present, by the last heartbeat or since
        self._next_heartbeat = time.monotonic() + HEARTBEAT_S

    def tick(self, polls: set[LongPoll], is_last: bool) -> None:
        now = time.monotonic()
        if now > self._next_heartbeat + _LATE_S:
            self._store.allow_for_a_stall()
        new, self._earlier = polls - self._earlier, polls
        ending = {poll for poll in polls if is_last or poll.deadline <= now}
        try:
            fresh = self._read(polls, new, ending)
        except UnavailableError:
            # The others wait on. If answered, they would all come back as the outage ends.
            self._cache.clear()
            for poll in new | ending:
                poll.answer(None)
            return

        for poll in polls:
            if poll.match_id in fresh and poll not in new:
                self._answer_if_due(poll, self._view_for(poll), poll in ending)
        views = {poll: self._view_for(poll) for poll in new}
        with suppress(UnavailableError):  # a database that cannot be written may still be read
            if now < self._next_heartbeat:
                self._mark_arrivals(new)
            else:
                self._heartbeat(polls)
        for poll, view in views.items():  # only now, so that a reply finds its seat marked
            self._answer_if_due(poll, view, poll in ending)

    def _read(self, polls: set[LongPoll], new: set[LongPoll], ending: set[LongPoll]) -> set[str]:
        """A cached match can keep a long poll waiting, but every answer is read afresh: a seat
        lapses, and a match expires, before the database records a change."""
        for poll in ending | {poll for poll in new if _is_news(poll, self._view_for(poll))}:
            self._cache.forget(poll.match_id)
        return self._cache.update({poll.match_id for poll in polls})

    def _view_for(self, poll: LongPoll) -> View | None:
        if not (stored := self._cache.get(poll.match_id)):
            return None
        try:
            view = view_of(stored.match, poll.token, stored.present_for_s, stored.uptime)
        except (MatchError, DamagedError):
            return None
        poll.seat = (poll.match_id, view.side) if view.side else None
        return view

    def _answer_if_due(self, poll: LongPoll, view: View | None, is_ending: bool) -> None:
        if is_ending or _is_news(poll, view):
            poll.answer(view)

    def _mark_arrivals(self, polls: Iterable[LongPoll]) -> None:
        if arrivals := _seats_of(polls) - self._marked:
            self._marked |= arrivals
            self._store.mark_present(arrivals)

    def _heartbeat(self, polls: set[LongPoll]) -> None:
        self._next_heartbeat = time.monotonic() + HEARTBEAT_S
        self._marked = _seats_of(polls)
        self._cache.prune({poll.match_id for poll in polls})
        self._store.mark_present(self._marked, sweep=True)


def _is_news(poll: LongPoll, view: View | None) -> bool:
    return not (view and poll.client.is_current(view))


def _seats_of(polls: Iterable[LongPoll]) -> set[Seat]:
    return {poll.seat for poll in polls if poll.seat}
