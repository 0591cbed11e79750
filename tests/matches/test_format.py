"""The database's format: its migrations, and what a release has stored."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, text

from foxgeese import Game
from foxgeese._matches.tables import FORMAT, format_version, metadata
from foxgeese._matches.urls import file_of, read_url
from foxgeese.errors import BadFieldError
from tests.matches.players import Api, Player
from tests.samples import DATA
from tools.server import PATIENCE_S

FORMAT_TABLE = format_version.name


@pytest.fixture
def engine(database):
    engine = create_engine(read_url(database.url))
    yield engine
    engine.dispose()


def test_the_migrations_build_the_tables_that_the_store_uses(api, engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        assert context.get_current_revision() == FORMAT
        assert compare_metadata(context, metadata) == []


OPEN_ON_A_SIGNAL = """
import sys
from foxgeese._matches.limits import Limits
from foxgeese._matches.opening import open_matches
print(flush=True)
sys.stdin.read()
open_matches(sys.argv[1], Limits(1, 1, 1, 1, 1))
"""


@pytest.mark.slow
def test_several_processes_migrate_at_once(database, engine):
    command = [sys.executable, "-c", OPEN_ON_A_SIGNAL, database.url]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    processes = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    for process in processes:
        with process:
            assert (process.stderr.read(), process.wait(PATIENCE_S)) == (b"", 0)
    with engine.connect() as connection:
        assert connection.scalars(text("SELECT stamp FROM foxgeese_counter")).all() == [4]


def test_a_later_format_is_named_and_left_alone(start_app, database, engine, caplog):
    host = start_app().create()
    with engine.begin() as connection:
        connection.execute(text(f"UPDATE {FORMAT_TABLE} SET version_num = 'later'"))
    if file_of(read_url(database.url)):
        with pytest.raises(BadFieldError, match="a later release"):
            start_app()
    else:
        assert host.through(start_app()).get().problem == (503, "database-unavailable")
        assert "a later release" in caplog.text
    with engine.begin() as connection:
        connection.execute(text(f"UPDATE {FORMAT_TABLE} SET version_num = '{FORMAT}'"))
    assert host.through(start_app()).match["revision"] == 1


@pytest.mark.parametrize("version", range(1, int(FORMAT) + 1))
def test_every_format_opens_whole_and_plays_on(version, clock, start_app, database, engine):
    """Never edit a sample to pass."""
    sample = DATA / f"matches-version-{version}"
    kept = json.loads((sample / "expected.json").read_text())
    if file := file_of(read_url(database.url)):
        shutil.copy(sample / "matches.sqlite", file)
    else:
        with engine.begin() as connection:
            connection.exec_driver_sql((sample / "postgresql.sql").read_text())
    clock.now = kept["time"]
    api = start_app()
    players = {}
    for name, seat in kept["seats"].items():
        players[name] = player = Player(api, seat["match"]["id"], seat["token"])
        match = player.match
        assert match.items() >= seat["match"].items()
        game = Game(match["rules"], match["position"], match["moves"])
        assert match["state"]["position"] == str(game.position)
    assert players["invited"].stranger.join().body["side"] == "geese"
    assert players["asked to undo"].stranger.join(key="key").body["side"] == "fox"
    undone = players["asked to undo"].does("accept")
    assert undone["moves"] == ["c3-c4", "d4xb4"]
    if version == 1:
        assert undone["clock"] is None
    else:  # the fox had used 100 s when the server stopped, however long ago that was
        assert 150_000 < undone["clock"]["fox_ms"] <= 200_000
        assert undone["clock"]["running"] == "geese"
    assert players["rematch"].does("resign")["result"]["winner"] == "geese"


def test_no_token_key_or_address_is_stored_logged_or_shown(start_server, tmp_path):
    server = start_server("--access-log", f"--database=sqlite:///{tmp_path}/matches")
    host = Api(server).create()
    joined = host.stranger.join(key="the guest's key").body
    guest = Player(host.api, host.id, joined["token"])
    shown = json.dumps([host.plays("a3-a4"), guest.match, guest.stranger.match, joined["match"]])
    with closing(sqlite3.connect(tmp_path / "matches")) as connection:
        stored = "".join(connection.iterdump())
    assert host.id in stored
    assert "127.0.0.1" not in stored
    for secret in host.token, guest.token, "the guest":
        assert secret not in stored + shown + server.output
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
