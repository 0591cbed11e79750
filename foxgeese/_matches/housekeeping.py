"""The work that no request asks for: erasing what has expired, and SQLite's checkpoints."""

import threading
import time
from contextlib import suppress
from typing import Final

from foxgeese._matches.database import Database
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.store import Store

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
        erased_at = time.monotonic()
        while not self._stopped.wait(CHECKPOINT_EVERY_S):
            if time.monotonic() >= erased_at + ERASE_EVERY_S:
                erased_at = time.monotonic()
                with suppress(UnavailableError):
                    self._store.delete_expired()
            self._database.checkpoint()
