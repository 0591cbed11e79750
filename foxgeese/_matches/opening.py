"""Opens the matches as a server starts, and decides what a failure then means."""

import logging
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL

from foxgeese._matches.database import Database
from foxgeese._matches.dialects import file_of, read_url
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.limits import Limits
from foxgeese._matches.service import Matches
from foxgeese._matches.store import Store
from foxgeese.errors import BadFieldError


def open_matches(database: str | None, limits: Limits) -> Matches | None:
    """Takes the `database` setting. It leaves no connection open, so the process may fork."""
    if database == "none":
        return None
    if database:
        url = read_url(database)
        file = file_of(url)
        return _open_file(file, limits) if file else _open_server(url, limits)
    try:
        folder = user_data_path("foxgeese", appauthor=False)
        folder.mkdir(parents=True, exist_ok=True)
        return _open_file(folder / "matches.sqlite", limits)
    except (BadFieldError, OSError, RuntimeError) as error:  # the last, for a user with no home
        logging.getLogger("foxgeese.matches").warning(
            "Matches are off: %s. Name another place with --database, or say --database none.",
            error,
        )
        return None


def _open_file(file: Path, limits: Limits) -> Matches:
    database = Database(URL.create("sqlite", database=str(file)))
    store = Store(database, limits)
    try:
        with suppress(FileExistsError):  # to open and close one in use would drop SQLite's locks
            file.touch(mode=0o600, exist_ok=False)
        database.migrate()
        store.delete_expired()  # also shows that it can be written
    except (OSError, UnavailableError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.cause
        raise BadFieldError(f"the database {file} cannot be used: {cause}") from None
    finally:
        database.disconnect()
    return Matches(store, limits)


def _open_server(url: URL, limits: Limits) -> Matches:
    try:
        database = Database(url)
    except ImportError:
        raise BadFieldError("PostgreSQL needs psycopg: install foxgeese[postgresql]") from None
    store = Store(database, limits)
    with suppress(UnavailableError):  # it may start after us, and the log says that it is missing
        store.delete_expired()
    database.disconnect()
    return Matches(store, limits)
