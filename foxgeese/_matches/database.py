"""Connections to a database that is in the present format, and that may go away and come back."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import URL, Connection, column, exc, inspect, select, table

from foxgeese._matches.dialects import CONNECTIONS, PATIENCE_S, dialect_of
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.tables import FORMAT, FORMAT_TABLE

_log: Final = logging.getLogger("foxgeese.matches")
_PROBE_WAIT_S: Final = 0.25
_ALEMBIC: Final = threading.Lock()  # it keeps its context in globals


class Database:
    """Every failure is an UnavailableError. After one, a single thread at a time tries again,
    so a database that hangs cannot collect all of the server's threads."""

    def __init__(self, url: URL) -> None:
        self._dialect = dialect_of(url)
        self._probing = threading.Lock()
        self._turns = threading.Semaphore(CONNECTIONS - 2)
        self._is_sound = False
        self._complaint: str | None = None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._guarded(), self._dialect.engine.connect() as connection:
            yield connection

    @contextmanager
    def reading_in_turn(self) -> Iterator[Connection]:
        """For requests. However many there are, the writer and the watcher keep a connection."""
        with self._guarded():
            if not self._turns.acquire(timeout=PATIENCE_S):
                raise UnavailableError("reads take too long")
            try:
                with self._dialect.engine.connect() as connection:
                    yield connection
            finally:
                self._turns.release()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. It is on disk when the block ends."""
        with self._guarded(), self._dialect.engine.begin() as connection:
            connection.exec_driver_sql(self._dialect.begin)
            yield connection

    def migrate(self) -> None:
        with _translated(), self._dialect.engine.begin() as connection:
            if _format_of(connection) != FORMAT:
                from foxgeese._matches.migrations import upgrade  # Alembic is slow to import

                with _ALEMBIC:
                    connection.exec_driver_sql(self._dialect.begin_migration)
                    upgrade(connection)

    def disconnect(self) -> None:
        """The next use connects again."""
        self._dialect.engine.dispose()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        if not self._is_sound:
            self._probe()
        try:
            with _translated():
                yield
        except UnavailableError as error:
            self._is_sound = False
            self._complain(error)
            raise

    def _probe(self) -> None:
        if not self._probing.acquire(timeout=_PROBE_WAIT_S):
            raise UnavailableError("it is being tried again")
        try:
            if not self._is_sound:
                self.migrate()  # what comes back may be new, or an old backup
                self._is_sound = True
                if self._complaint:
                    _log.warning("The database of matches answers again.")
                    self._complaint = None
        except UnavailableError as error:
            self._complain(error)
            raise
        finally:
            self._probing.release()

    def _complain(self, error: UnavailableError) -> None:
        if not self._complaint:
            self._complaint = error.cause
            _log.warning("The database of matches is unavailable: %s", error.cause)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError, OSError) as error:
        cause = error.orig if isinstance(error, exc.DBAPIError) else error
        raise UnavailableError(" ".join(str(cause).split())) from error


def _format_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(FORMAT_TABLE):
        return None
    return connection.scalar(select(column("version_num")).select_from(table(FORMAT_TABLE)))
