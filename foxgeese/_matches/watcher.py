"""Brings news to the readers that wait in this process, wherever their matches are changed.

One thread asks the database what has changed, tells it which seats the readers hold, and sees who
has left. A reader wakes only to reply, since hundreds of threads that all want Python's lock leave
little time for work. The thread runs only while somebody waits, so it is not there at a fork.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Final, Literal, NamedTuple

from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.store import Store, Stored
from foxgeese._rules.position import Side

_POLL_S: Final = 0.05
_BEAT_S: Final = 2
_LATE_S: Final = 1
_FRESH_S: Final = 0.5

News = Stored | Literal["look again", "give up"]


class Known(NamedTuple):
    """What a reader has already, and waits to see changed."""

    revision: int
    present: Set[Side] | None = None  # None: it does not care

    def is_all_of(self, stored: Stored, own_side: Side | None) -> bool:
        same_company = self.present in (None, stored.present_for_s.keys() | {own_side} - {None})
        return stored.revision <= self.revision and same_company


@dataclass(eq=False)
class Reader:
    match_id: str
    known: Known
    has_left: Callable[[], bool]
    side: Side | None = None
    stamp: int = 0  # the latest that it has seen
    is_arriving: bool = False  # its presence cannot wait for the next beat
    inbox: SimpleQueue[News] = field(default_factory=SimpleQueue)

    def wants(self, stored: Stored) -> bool:
        return stored.stamp > self.stamp and not self.known.is_all_of(stored, self.side)


class Watcher:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._lock = threading.RLock()  # one signal's handler may interrupt another's
        self._readers: set[Reader] = set()
        self._thread: threading.Thread | None = None
        self._is_closed = False
        self._recent: dict[str, tuple[float, Stored]] = {}  # each with when it was read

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

    def just_seen(self, match_id: str, revision: int) -> Stored | None:
        """A reader who has had news asks again at once. This spares the database that reading,
        and any change since then is still to be passed on."""
        at, stored = self._recent.get(match_id, (0, None))
        is_fresh = time.monotonic() - at < _FRESH_S
        return stored if stored and is_fresh and stored.revision == revision else None

    def close(self) -> None:
        self._is_closed = True
        self._tell_all("give up")

    def _run(self) -> None:
        since, next_beat = None, time.monotonic() + _BEAT_S
        while self._is_needed():
            if time.monotonic() > next_beat + _LATE_S:
                self._store.allow_for_a_stall()
            # Readers sleep through an outage. Woken, they would all come back as it ends.
            with suppress(UnavailableError):
                since = self._begin() if since is None else self._pass_on_changes(since)
                if time.monotonic() < next_beat:
                    self._mark_arrivals()
                else:
                    next_beat = time.monotonic() + _BEAT_S
                    if self._store.latest_stamp() < since:  # an older copy has taken over
                        since = None
                    self._beat()
            time.sleep(_POLL_S)

    def _begin(self) -> int:
        """What changed before now, the readers must see for themselves."""
        self._recent = {}
        since = self._store.latest_stamp()
        self._tell_all("look again")
        return since

    def _pass_on_changes(self, since: int) -> int:
        now, changes = time.monotonic(), self._store.changes(since)
        recent = {key: seen for key, seen in self._recent.items() if now - seen[0] < _FRESH_S}
        self._recent = recent | {key: (now, stored) for key, stored in changes.items()}
        for reader in self._waiting() if changes else ():
            if (news := changes.get(reader.match_id)) and reader.wants(news):
                reader.inbox.put(news)
        return max((news.stamp for news in changes.values()), default=since)

    def _mark_arrivals(self) -> None:
        if arriving := [reader for reader in self._waiting() if reader.is_arriving]:
            for reader in arriving:
                reader.is_arriving = False
            self._store.mark_present(_seats_of(arriving))

    def _beat(self) -> None:
        staying = []
        for reader in self._waiting():
            if reader.has_left():
                reader.inbox.put("give up")
            else:
                staying.append(reader)
        self._store.mark_present(_seats_of(staying), sweep=True)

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


def _seats_of(readers: Iterable[Reader]) -> set[tuple[str, Side]]:
    return {(reader.match_id, reader.side) for reader in readers if reader.side}
