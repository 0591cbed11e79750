"""Wakes the readers that wait in this process, wherever their matches are changed.

One thread asks the database what has changed, however many wait, and tells it which seats they
hold. The thread runs only while somebody waits, so none is there when a server forks.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Final

from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.store import Store
from foxgeese._rules.position import Side

_POLL_S: Final = 0.05
_BEAT_S: Final = 2


@dataclass(eq=False)
class Reader:
    match_id: str
    side: Side | None = None
    stamp: int = 0  # the latest that it has seen
    woken: threading.Event = field(default_factory=threading.Event)


class Watcher:
    def __init__(self, store: Store, most: int) -> None:
        self._store = store
        self._most = most
        self._lock = threading.Lock()
        self._readers: set[Reader] = set()
        self._thread: threading.Thread | None = None

    @contextmanager
    def watching(self, reader: Reader) -> Iterator[bool]:
        """Gives whether there was room. If so, no change from now on goes unnoticed."""
        with self._lock:
            if has_room := len(self._readers) < self._most:
                if not (self._thread and self._thread.is_alive()):
                    self._thread = threading.Thread(target=self._run, name="matches", daemon=True)
                    self._thread.start()
                self._readers.add(reader)
        try:
            yield has_room
        finally:
            with self._lock:
                self._readers.discard(reader)

    def _run(self) -> None:
        since, next_beat = None, time.monotonic() + _BEAT_S
        while self._is_needed():
            since = self._pass_on_changes(since)
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + _BEAT_S
                seats = {(each.match_id, each.side) for each in self._waiting() if each.side}
                with suppress(UnavailableError):
                    self._store.mark_present(seats)
                    if since and self._store.latest_stamp() < since:  # an older copy took over
                        since = None
            time.sleep(_POLL_S)

    def _pass_on_changes(self, since: int | None) -> int | None:
        """Gives the stamp to go on from. Without one, all readers must look for themselves."""
        try:
            if since is not None:
                changes = self._store.changes(since)
                for reader in self._waiting() if changes else ():
                    if changes.get(reader.match_id, 0) > reader.stamp:
                        reader.woken.set()
                return max(changes.values(), default=since)
            since = self._store.latest_stamp()
        except UnavailableError:
            since = None
        for reader in self._waiting():
            reader.woken.set()
        return since

    def _waiting(self) -> list[Reader]:
        with self._lock:
            return list(self._readers)

    def _is_needed(self) -> bool:
        with self._lock:
            if not self._readers:
                self._thread = None
            return self._thread is not None
