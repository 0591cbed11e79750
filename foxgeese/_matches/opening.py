"""Opens the matches as a server starts, and decides what a failure then means."""

import atexit
import logging
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL

from foxgeese._matches.database import Database
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.limits import Limits
from foxgeese._matches.service import Matches
from foxgeese._matches.store import Store
from foxgeese._matches.urls import default_url, file_of, read_url
from foxgeese.errors import BadFieldError


def open_matches(database: str | None, limits: Limits) -> Matches | None:
    """Takes the `database` setting. It leaves no connection or thread, so the process may fork."""
    if database == "none":
        return None
    if database:
        return _open(read_url(database), limits)
    try:
        url = default_url()
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        return _open(url, limits)
    except (BadFieldError, OSError, RuntimeError) as error:
        logging.getLogger("foxgeese.matches").warning(
            "Matches are off: %s. Name another place with --database, or say --database none.",
            str(error).rstrip("."),
        )
        return None


def _open(url: URL, limits: Limits) -> Matches:
    database = Database(url, limits.idle_days)
    store = Store(database, limits)
    try:
        if file := file_of(url):
            _prepare_file(file, database, store)
        else:
            with suppress(UnavailableError):  # it may start after us; the log says that it is away
                store.delete_expired()
    finally:
        database.disconnect()
    matches = Matches(store, database, limits)
    atexit.register(matches.close)
    return matches


def _prepare_file(file: Path, database: Database, store: Store) -> None:
    try:
        with suppress(FileExistsError):  # to open and close one in use would drop SQLite's locks
            file.touch(mode=0o600, exist_ok=False)
        database.migrate()
        store.delete_expired()  # also shows that it can be written
    except (OSError, UnavailableError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.cause
        raise BadFieldError(f"the database {file} cannot be used: {cause}") from None
