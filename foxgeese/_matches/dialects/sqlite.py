"""SQLite with a write-ahead log, shared by the workers of one machine."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import create_engine, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from foxgeese._matches.dialects.base import ENGINE_OPTIONS, TIMEOUT_S, Dialect

_PRAGMAS = (
    "synchronous = FULL",
    "wal_autocheckpoint = 0",  # see `checkpoint`
    "secure_delete = ON",  # what has expired must not stay in a free page
    "journal_size_limit = 0",  # nor at the end of the log
    "temp_store = MEMORY",  # a container may have no writable /tmp
)


class SQLite(Dialect):
    begin_read = None
    begin_write = begin_migration = "BEGIN IMMEDIATE"

    def __init__(self, file: Path) -> None:
        self._file = file
        self.engine = create_engine("sqlite://", creator=self._connect, **ENGINE_OPTIONS)
        event.listen(self.engine, "connect", self._note_file)
        event.listen(self.engine, "checkout", self._check_file)

    def checkpoint(self) -> None:
        """Before SQLite 3.51.3, a commit during the start of a checkpoint can be lost ("the
        WAL-reset bug"). So the only checkpoints are these, which hold the write lock."""
        with closing(self._connect()) as lock, closing(self._connect()) as connection:
            lock.execute("BEGIN IMMEDIATE")
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def copy_to(self, file: Path) -> None:
        with closing(self._connect()) as source, closing(sqlite3.connect(file)) as copy:
            source.backup(copy)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self._file.as_uri()}?mode=rw",  # a missing file is an outage: make no empty one
            TIMEOUT_S,
            uri=True,
            check_same_thread=False,
        )
        try:
            _use_write_ahead_log(connection)
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _note_file(self, _connection: object, entry: ConnectionPoolEntry) -> None:
        entry.info["inode"] = self._file.stat().st_ino

    def _check_file(self, _connection: object, entry: ConnectionPoolEntry, _proxy: object) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced."""
        with suppress(OSError):
            if self._file.stat().st_ino == entry.info["inode"]:
                return
        raise DisconnectionError


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When processes switch a new file at once, SQLite refuses all but one without waiting."""
    deadline = time.monotonic() + TIMEOUT_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
