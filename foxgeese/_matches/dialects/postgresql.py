"""PostgreSQL, also behind a pooler that lends a connection for one transaction at a time."""

import os
import selectors
import subprocess
import sys
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from foxgeese._matches.dialects.base import ENGINE_OPTIONS, TIMEOUT_S, Dialect
from foxgeese._matches.errors import UnavailableError
from foxgeese.errors import BadFieldError

_MIGRATION_LOCK: Final = int.from_bytes(b"foxgeese")
_READ_ONLY: Final = "25006"  # the SQLSTATE of a write to a standby

# The URL may override any of these.
_CONNECTION_DEFAULTS: Final[dict[str, object]] = {
    # Without these, a machine that vanishes is waited for until TCP gives up, many minutes later.
    "connect_timeout": TIMEOUT_S,
    "tcp_user_timeout": TIMEOUT_S * 1000,
    "keepalives_idle": TIMEOUT_S,
    "keepalives_interval": 1,
    "target_session_attrs": "read-write",
    **({"gssencmode": "disable"} if sys.platform == "darwin" else {}),  # it can crash after a fork
}


class PostgreSQL(Dialect):
    def __init__(self, url: URL) -> None:
        self._url = url
        unset = {key: value for key, value in _CONNECTION_DEFAULTS.items() if key not in url.query}
        unset["prepare_threshold"] = None  # a pooler's next connection lacks the statement
        try:
            self.engine = create_engine(url, connect_args=unset, **ENGINE_OPTIONS)
        except ImportError:
            raise BadFieldError("PostgreSQL needs psycopg: install foxgeese[postgresql]") from None
        event.listen(self.engine, "checkout", _check_socket)
        event.listen(self.engine, "handle_error", _leave_a_standby)

        # A plain SET would leak to a pooler's other clients. The second timeout frees the writers'
        # lock from a server that froze while it held it.
        self.begin_read = self.begin_write = (
            f"BEGIN; SET LOCAL statement_timeout = '{TIMEOUT_S}s'; "
            f"SET LOCAL idle_in_transaction_session_timeout = '{TIMEOUT_S}s'"
        )
        self.begin_migration = (
            f"{self.begin_write}; SET LOCAL statement_timeout = 0; "
            f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        )

    def checkpoint(self) -> None:
        """PostgreSQL makes its own."""

    def copy_to(self, file: Path) -> None:
        from psycopg.conninfo import make_conninfo

        _, options = self.engine.dialect.create_connect_args(self._url)
        options = {key: value for key, value in options.items() if key != "context"}
        password = options.pop("password", None)  # other users can read a command's arguments
        command = ["pg_dump", "--format=custom", "--table=foxgeese_*", "--no-password"]
        command += [f"--file={file}", f"--dbname={make_conninfo(**options)}"]
        variables = os.environ | ({"PGPASSWORD": password} if password else {})
        try:
            done = subprocess.run(command, env=variables, capture_output=True, text=True)
        except FileNotFoundError:
            raise UnavailableError("pg_dump is not installed") from None
        if done.returncode:
            raise UnavailableError(done.stderr)


def _check_socket(connection: Any, _entry: ConnectionPoolEntry, _proxy: object) -> None:
    """An idle connection has something to read only once the server has closed it. A ping would
    tell the same, but costs nearly as much as the query."""
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise DisconnectionError


def _leave_a_standby(failure: ExceptionContext) -> None:
    """After a failover, the pool must drop its connections and look for the new primary."""
    if getattr(failure.original_exception, "sqlstate", None) == _READ_ONLY:
        failure.is_disconnect = True
