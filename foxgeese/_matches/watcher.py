"""Brings news to the readers that wait in this process, wherever their matches are changed.

Readers only sleep. One thread asks the database what has changed, tells it which seats they hold,
and sees who has left. It runs only while somebody waits, so it is not there when a server forks.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Final, Literal

from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.store import Store, Stored
from foxgeese._rules.position import Side

_POLL_S: Final = 0.05
_BEAT_S: Final = 2

News = Stored | Literal["look again", "give up"]


@dataclass(eq=False)
class Reader:
    match_id: str
    has_left: Callable[[], bool]
    side: Side | None = None
    stamp: int = 0  # the latest that it has seen
    inbox: SimpleQueue[News] = field(default_factory=SimpleQueue)


class Watcher:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._lock = threading.RLock()  # one signal's handler may interrupt another's
        self._readers: set[Reader] = set()
        self._thread: threading.Thread | None = None
        self._is_closed = False

    @contextmanager
    def watching(self, reader: Reader) -> Iterator[bool]:
        """Gives whether there was room. If so, the reader hears of every change from now on."""
        with self._lock:
            if has_room := len(self._readers) < self._most and not self._is_closed:
                if not (self._thread and self._thread.is_alive()):
                    self._thread = threading.Thread(target=self._run, name="matches", daemon=True)
                    self._thread.start()
                self._readers.add(reader)
        try:
            yield has_room
        finally:
            with self._lock:
                self._readers.discard(reader)

    def close(self) -> None:
        self._is_closed = True
        self._tell_all("give up")

    def _run(self) -> None:
        since, next_beat = None, time.monotonic() + _BEAT_S
        while self._is_needed():
            try:
                since = self._begin() if since is None else self._pass_on_changes(since)
                if time.monotonic() >= next_beat:
                    next_beat = time.monotonic() + _BEAT_S
                    self._beat()
                    if self._store.latest_stamp() < since:  # an older copy has taken over
                        since = None
            except UnavailableError:
                since = None
                self._tell_all("look again")
            time.sleep(_POLL_S)

    def _begin(self) -> int:
        """What changed before now, the readers must see for themselves."""
        since = self._store.latest_stamp()
        self._tell_all("look again")
        return since

    def _pass_on_changes(self, since: int) -> int:
        changes = self._store.changes(since)
        for reader in self._waiting() if changes else ():
            if (news := changes.get(reader.match_id)) and news.stamp > reader.stamp:
                reader.inbox.put(news)
        return max((news.stamp for news in changes.values()), default=since)

    def _beat(self) -> None:
        seats = set()
        for reader in self._waiting():
            if reader.has_left():
                reader.inbox.put("give up")
            elif reader.side:
                seats.add((reader.match_id, reader.side))
        with suppress(UnavailableError):  # a full disk need not stop the reading
            self._store.keep_present(seats)

    def _tell_all(self, news: News) -> None:
        for reader in self._waiting():
            reader.inbox.put(news)

    def _waiting(self) -> list[Reader]:
        with self._lock:
            return list(self._readers)

    def _is_needed(self) -> bool:
        with self._lock:
            if not self._readers:
                self._thread = None
            return self._thread is not None
