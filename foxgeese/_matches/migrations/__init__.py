"""Brings a database to the present format."""

import threading
from pathlib import Path

from sqlalchemy import Connection, insert, inspect, select

from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.tables import FORMAT, counter, format_version, metadata

_ALEMBIC = threading.Lock()  # it keeps its context in globals


def is_up_to_date(connection: Connection) -> bool:
    return _format_of(connection) == FORMAT


def upgrade(connection: Connection, idle_days: int) -> None:
    """Runs in the caller's transaction, so that it happens whole or not at all."""
    if _format_of(connection):
        _run_alembic(connection, idle_days)
    else:
        metadata.create_all(connection)
        connection.execute(insert(counter), {"stamp": 0})
        connection.execute(insert(format_version), {"version_num": FORMAT})


def _format_of(connection: Connection) -> str | None:
    exists = inspect(connection).has_table(format_version.name)
    return connection.scalar(select(format_version)) if exists else None


def _run_alembic(connection: Connection, idle_days: int) -> None:
    """Alembic is imported only here, since it costs every process 10 MB."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection, "idle_days": idle_days})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        with _ALEMBIC:
            command.upgrade(config, "head")
    except CommandError as error:
        raise UnavailableError(f"its format is that of a later release ({error})") from None
