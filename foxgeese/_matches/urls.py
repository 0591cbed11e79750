"""The URL of the database. It may hold a password, so no message quotes it."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError


def read_url(text: str) -> URL:
    if text.startswith("postgres") and text.split(":", 2)[-1].count("@") > 1:
        raise ValueError("must have each @ of its password written as %40")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        # Some hosts add `pgbouncer=true` for other drivers, and libpq would refuse it.
        return url.set(drivername="postgresql+psycopg").difference_update_query(["pgbouncer"])
    is_file = url.database not in (None, "", ":memory:") and not (url.host or url.query)
    if url.drivername in ("sqlite", "sqlite+pysqlite") and is_file:
        return url
    raise ValueError("must be none, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")


def default_url() -> URL:
    """Raises RuntimeError for a user who has no home folder."""
    file = user_data_path("foxgeese", appauthor=False) / "matches.sqlite"
    return URL.create("sqlite", database=str(file))


def file_of(url: URL) -> Path | None:
    is_sqlite = url.get_backend_name() == "sqlite"
    return Path(url.database or "").expanduser().absolute() if is_sqlite else None


def location_of(url: URL) -> str:
    """Where the database is, in words that are safe to print."""
    hosts = [f"{url.host}:{url.port}" if url.port else url.host] if url.host else []
    hosts += url.normalized_query.get("host", ())
    return str(file_of(url) or f"PostgreSQL at {','.join(hosts)}/{url.database or ''}")
