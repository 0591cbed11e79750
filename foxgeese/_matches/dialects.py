"""All that differs between SQLite and PostgreSQL."""

import selectors
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry, QueuePool

PATIENCE_S: Final = 5  # for a connection, a lock or a statement
CONNECTIONS: Final = 5
_MIGRATION_LOCK: Final = int.from_bytes(b"foxgeese")
_OPTIONS: Final[dict[str, Any]] = {
    "isolation_level": "AUTOCOMMIT",  # a read is one statement, and a write says BEGIN itself
    "poolclass": QueuePool,
    "pool_size": CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": PATIENCE_S,
    "hide_parameters": True,
}


class Dialect(NamedTuple):
    engine: Engine
    begin: str
    begin_migration: str  # shuts out every other process that would migrate


def read_url(text: str) -> URL:
    """The error never quotes the text, which may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    is_file = url.database not in (None, "", ":memory:") and not (url.host or url.query)
    if url.drivername in ("sqlite", "sqlite+pysqlite") and is_file:
        return url
    raise ValueError("must be none, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")


def file_of(url: URL) -> Path | None:
    is_sqlite = url.get_backend_name() == "sqlite"
    return Path(url.database or "").expanduser().absolute() if is_sqlite else None


def dialect_of(url: URL) -> Dialect:
    """Connects to nothing yet."""
    return _sqlite(file) if (file := file_of(url)) else _postgresql(url)


def _postgresql(url: URL) -> Dialect:
    # Without these, a machine that vanishes is waited for until TCP gives up, many minutes later.
    timeouts = {"connect_timeout": PATIENCE_S, "tcp_user_timeout": PATIENCE_S * 1000}
    timeouts |= {"keepalives_idle": PATIENCE_S, "keepalives_interval": 1}
    unset = {name: value for name, value in timeouts.items() if name not in url.query}
    engine = create_engine(url, connect_args=unset, **_OPTIONS)

    @event.listens_for(engine, "connect")
    def bound_waits(connection: Any, _entry: ConnectionPoolEntry) -> None:
        # The second frees the writers' lock from a server that froze while it held it.
        for setting in "statement_timeout", "idle_in_transaction_session_timeout":
            connection.execute(f"SET {setting} = '{PATIENCE_S}s'")

    @event.listens_for(engine, "checkout")
    def check_socket(connection: Any, _entry: ConnectionPoolEntry, _proxy: object) -> None:
        """An idle connection has something to read only once the server has closed it. A ping
        would tell the same, but costs nearly as much as the query."""
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if selector.select(0):
                raise DisconnectionError

    lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    return Dialect(engine, "BEGIN", f"BEGIN; SET LOCAL statement_timeout = 0; {lock}")


def _sqlite(file: Path) -> Dialect:
    def connect() -> sqlite3.Connection:
        # mode=rw: a file that has gone is an outage, and no reason to begin an empty one.
        address = f"{file.as_uri()}?mode=rw"
        # A list of ids makes a new statement for each length, and a cache would fill with them.
        return sqlite3.connect(
            address, PATIENCE_S, uri=True, check_same_thread=False, cached_statements=0
        )

    engine = create_engine("sqlite://", creator=connect, **_OPTIONS)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, entry: ConnectionPoolEntry) -> None:
        entry.info["inode"] = file.stat().st_ino
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "checkout")
    def check_file(_connection: object, entry: ConnectionPoolEntry, _proxy: object) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced."""
        with suppress(OSError):
            if file.stat().st_ino == entry.info["inode"]:
                return
        raise DisconnectionError

    return Dialect(engine, "BEGIN IMMEDIATE", "BEGIN IMMEDIATE")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """When processes switch a new file at once, SQLite refuses all but one without waiting."""
    deadline = time.monotonic() + PATIENCE_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
