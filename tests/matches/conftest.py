"""Each test that takes `database` runs twice: on SQLite, and on a real PostgreSQL."""

import os
import time
from types import SimpleNamespace

import pytest

from foxgeese._matches import opening
from foxgeese._matches.store import Store
from tests.matches.players import apps_on
from tools.postgres import Postgres, programs


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty one. `stop` takes it away, and `start` brings it back."""
    if request.param == "postgresql":
        postgres = request.getfixturevalue("postgres")
        postgres.empty()
        return SimpleNamespace(url=postgres.url, stop=postgres.stop, start=postgres.start)
    disk, away = tmp_path / "disk", tmp_path / "away"
    disk.mkdir()
    return SimpleNamespace(
        url=f"sqlite:///{disk}/matches.sqlite",
        stop=lambda: disk.rename(away),
        start=lambda: away.rename(disk),
    )


@pytest.fixture
def clock(monkeypatch):
    """The store's time in this process. It stands still, unless a test sets `now`."""
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(opening, "Store", lambda *parts: Store(*parts, lambda: clock.now))
    return clock


@pytest.fixture
def start_app(database):
    with apps_on(database.url) as start:
        yield start


@pytest.fixture
def api(start_app):
    return start_app()


@pytest.fixture
def serve(database, start_server):
    """Real servers that share the database."""
    return lambda *flags, **options: start_server("--database", database.url, *flags, **options)
