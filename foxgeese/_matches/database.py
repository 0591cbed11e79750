"""Connections to a database that is in the present format, and that may go away and come back."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, exc

from foxgeese._matches.dialects import dialect_of
from foxgeese._matches.dialects.base import CONNECTIONS, TIMEOUT_S
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.migrations import is_up_to_date, upgrade
from foxgeese._matches.outages import Access, OutageLog
from foxgeese._matches.urls import location_of

_PROBE_WAIT_S: Final = 0.25


class Database:
    """Every failure is an UnavailableError. After one, a single thread at a time tries again,
    so a database that hangs cannot collect all of the server's threads.

    `idle_days` is for a migration, which gives the matches of the first format their expiry.
    """

    def __init__(self, url: URL, idle_days: int) -> None:
        self.location = location_of(url)
        self._dialect = dialect_of(url)
        self._idle_days = idle_days
        self._outages = OutageLog()
        self._probing = threading.Lock()
        self._for_requests = threading.Semaphore(CONNECTIONS - 2)
        self.is_healthy = False
        self._needs_checkpoint = False

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._guarded(Access.READ), self._reader() as connection:
            yield connection

    @contextmanager
    def reading_for_request(self) -> Iterator[Connection]:
        """However many requests there are, the writer and the watcher keep a connection each."""
        with self._guarded(Access.READ):
            if not self._for_requests.acquire(timeout=TIMEOUT_S):
                raise UnavailableError("reads take too long")
            try:
                with self._reader() as connection:
                    yield connection
            finally:
                self._for_requests.release()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. It is on disk when the block ends."""
        with self._guarded(Access.WRITE), self._dialect.engine.begin() as connection:
            connection.exec_driver_sql(self._dialect.begin_write)
            yield connection
        self._needs_checkpoint = True

    def migrate(self) -> None:
        with _translated():
            with self._reader() as connection:
                if is_up_to_date(connection):
                    return
            with self._dialect.engine.begin() as connection:
                connection.exec_driver_sql(self._dialect.begin_migration)
                upgrade(connection, self._idle_days)

    def checkpoint(self) -> None:
        """Does nothing unless this process has written since the last one."""
        if self._needs_checkpoint:
            self._needs_checkpoint = False
            with suppress(UnavailableError), _translated():  # the log keeps all until the next
                self._dialect.checkpoint()

    def disconnect(self) -> None:
        """Leaves an SQLite database whole in its one file. The next use connects again."""
        self._dialect.engine.dispose()
        self._needs_checkpoint = True
        self.checkpoint()

    @contextmanager
    def _reader(self) -> Iterator[Connection]:
        with self._dialect.engine.connect() as connection:
            if self._dialect.begin_read:
                connection.exec_driver_sql(self._dialect.begin_read)
            yield connection

    @contextmanager
    def _guarded(self, access: Access) -> Iterator[None]:
        if not self.is_healthy:
            self._probe()
        try:
            with self._outages.watching(access), _translated():
                yield
        except UnavailableError:
            self.is_healthy = False
            raise

    def _probe(self) -> None:
        if not self._probing.acquire(timeout=_PROBE_WAIT_S):
            raise UnavailableError("it is being tried again")
        try:
            if not self.is_healthy:
                with self._outages.watching(Access.READ):
                    self.migrate()  # what comes back may be new, or an old backup
                self.is_healthy = True
        finally:
            self._probing.release()


def copy_database(url: URL, file: Path) -> None:
    """Copies it as it is, in whatever format."""
    with _translated():
        dialect_of(url).copy_to(file)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, OSError) as error:
        cause = error.orig if isinstance(error, exc.DBAPIError) else error
        raise UnavailableError(str(cause)) from error
