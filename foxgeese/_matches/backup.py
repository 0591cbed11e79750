"""Copies the database to one file, while servers use it."""

import tempfile
from pathlib import Path

from foxgeese._matches.database import copy_database
from foxgeese._matches.errors import UnavailableError
from foxgeese._matches.urls import default_url, file_of, location_of, read_url
from foxgeese.errors import BadFieldError


def back_up(database: str | None, target: Path) -> str:
    """Takes the `database` setting, and returns its location. `target` is replaced only by a whole
    backup, which its owner alone can read."""
    if database == "none":
        raise BadFieldError("the database is none, so there is nothing to back up")
    try:
        url = read_url(database) if database else default_url()
    except RuntimeError:
        raise BadFieldError("there is no home folder: name the database with --database") from None
    if source := file_of(url):
        in_use = [Path(f"{source.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
        if target.resolve() in in_use:
            raise BadFieldError(f"{target} is a file of the database itself: choose another")
    if target.exists() and not target.is_file():
        raise BadFieldError(f"{target} is not an ordinary file")
    try:
        with tempfile.TemporaryDirectory(prefix=".foxgeese-", dir=target.parent) as folder:
            copy = Path(folder, "backup")
            copy.touch(mode=0o600)
            copy_database(url, copy)
            copy.replace(target)
    except UnavailableError as error:
        raise BadFieldError(f"{location_of(url)} cannot be backed up: {error.cause}") from None
    except OSError as error:
        raise BadFieldError(f"{target} cannot be written: {error.strerror}") from None
    return location_of(url)
