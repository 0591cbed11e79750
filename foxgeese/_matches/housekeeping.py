"""The work that no request asks for: clocks, erasing what has expired, and checkpoints."""

import threading
import time
from contextlib import suppress
from typing import Final

from foxgeese._matches.database import Database
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.store import Store
from foxgeese._matches.uptime import BEAT_S

ERASE_EVERY_S: Final = 60
CHECKPOINT_EVERY_S: Final = 1


class Housekeeper:
    def __init__(self, store: Store, database: Database) -> None:
        self._store = store
        self._database = database
        self._starting = threading.Lock()
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Does nothing if it runs already in this process. No thread survives a fork."""
        with self._starting:
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, name="housekeeping", daemon=True)
                self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()
        self._database.disconnect()

    def _run(self) -> None:
        erased_at = checkpointed_at = time.monotonic()
        wait_s = BEAT_S
        while not self._stopped.wait(wait_s):
            wait_s = self._keep_time()
            if time.monotonic() >= erased_at + ERASE_EVERY_S:
                erased_at = time.monotonic()
                with suppress(UnavailableError):
                    self._store.delete_expired()
            if time.monotonic() >= checkpointed_at + CHECKPOINT_EVERY_S:
                checkpointed_at = time.monotonic()
                self._database.checkpoint()

    def _keep_time(self) -> float:
        """Writes only while a clock runs. Returns the seconds until it is needed again."""
        # After an outage, requests would be refused while this thread tried the database. So the
        # clocks stand until a request, a long poll or the next erasing has reached it.
        if not self._database.is_healthy:
            return BEAT_S
        with suppress(UnavailableError):
            if (left_s := self._store.next_deadline_s()) is not None:
                self._store.keep_time()
                if 0 < left_s < BEAT_S:
                    return left_s
        return BEAT_S
