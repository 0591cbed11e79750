"""With the default settings, the database loses nothing and gives nothing away."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from ipaddress import ip_network

import pytest
from click.testing import CliRunner

from foxgeese._cli import foxgeese
from foxgeese._matches import housekeeping
from foxgeese._matches.backup import back_up
from foxgeese._matches.dialects.sqlite import SQLite
from foxgeese._matches.store import DAY_S
from foxgeese._matches.tokens import digest_of
from foxgeese.errors import BadFieldError
from tests.matches.players import Api, apps_on
from tests.web.calls import wait_until
from tools.postgres import programs
from tools.server import PATIENCE_S


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "matches.sqlite"


@pytest.fixture
def start_on_file(file):
    with apps_on(f"sqlite:///{file}") as start:
        yield start


def moves_in(file, player):
    with apps_on(f"sqlite:///{file}") as start:
        return player.through(start()).match["moves"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_after_a_clean_stop_the_one_file_is_whole(start_server, file, tmp_path, stop):
    server = start_server("--workers=2", f"--database=sqlite:///{file}")
    assert server.output.endswith(f"matches in {file}\n")
    geese, _ = Api(server).pair()
    geese.plays("a3-a4")
    server.process.send_signal(stop)
    assert server.process.wait(PATIENCE_S) == 0
    assert list(file.parent.iterdir()) == [file]
    assert moves_in(shutil.copy(file, tmp_path), geese) == ["a3-a4"]


def test_sqlite_checkpoints_only_while_nobody_can_commit(start_on_file, file, monkeypatch):
    """That rules out the WAL-reset bug."""
    start_on_file()
    dialect, refusals = SQLite(file), []
    connect = dialect._connect

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    refusals.append(str(error))

    def traced():
        connection = connect()
        assert connection.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(dialect, "_connect", traced)
    dialect.checkpoint()
    assert refusals == ["database is locked"]


def test_each_match_keeps_the_expiry_that_it_was_given(clock, start_app):
    month = start_app().create()
    clock.now += 2 * DAY_S
    brief_server = start_app(match_days=1)
    day = brief_server.create()
    month.through(brief_server).plays("a3-a4")
    clock.now += 29 * DAY_S
    brief_server.create()
    assert (month.get().status, day.through(month.api).get().status) == (200, 404)


def test_a_quiet_server_erases_what_has_expired(clock, start_on_file, file, monkeypatch):
    def is_on_disk():
        search = ["grep", "--quiet", "--recursive", host.id, file.parent]
        return subprocess.run(search).returncode == 0  # to open it here would drop SQLite's locks

    monkeypatch.setattr(housekeeping, "ERASE_EVERY_S", 0)
    monkeypatch.setattr(housekeeping, "CHECKPOINT_EVERY_S", 0.01)
    host = start_on_file().create()
    host.plays("a3-a4")
    assert is_on_disk()
    clock.now += 31 * DAY_S
    wait_until(lambda: not is_on_disk())


def test_what_is_kept_of_an_address_fits_many_others(start_on_file, file):
    headers = {"X-Forwarded-For": "192.0.2.1"}
    start_on_file(proxies=1).call("POST", "matches", {"side": "fox"}, headers=headers)
    with closing(sqlite3.connect(file)) as connection:
        [(kept,)] = connection.execute("SELECT address_digest FROM foxgeese_creations")
    others = (digest_of(str(address)) for address in ip_network("10.0.0.0/13"))
    assert any(digest.startswith(kept) for digest in others)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
def test_a_full_disk_gets_one_line_and_its_end_another(start_server):
    def limit_files_to(size):
        for worker in server.workers():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    server = start_server("--workers=2")
    host = Api(server).create()
    wait_until(lambda: len(server.workers()) == 2)
    limit_files_to(2000)  # room for the log, but not for a page of the database
    for _ in range(10):
        assert host.act("move", move="a3-a4").problem == (503, "database-unavailable")
    limit_files_to(resource.RLIM_INFINITY)
    assert host.plays("b3-b4")["moves"] == ["b3-b4"]
    assert [line.partition(":")[0] for line in server.output.splitlines()[1:]] == [
        "The database of matches is unavailable",
        "The database of matches answers again.",
    ]


def test_a_backup_of_sqlite_in_use_is_whole_and_private(start_on_file, file, tmp_path):
    host, copy = start_on_file().create(), tmp_path / "copy"
    host.plays("a3-a4")
    copy.write_text("an older backup")
    database = {"FOXGEESE_DATABASE": f"sqlite:///{file}"}
    done = CliRunner().invoke(foxgeese, ["backup", str(copy)], env=database)
    assert done.output == f"Copied the matches in {file} to {copy}\n"
    assert sorted(tmp_path.iterdir()) == [copy, file.parent]
    assert copy.stat().st_mode & 0o777 == 0o600
    assert moves_in(copy, host) == ["a3-a4"]


def test_a_backup_of_postgresql_is_private_and_restores(postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(programs()), prepend=os.pathsep)
    postgres.empty()
    copy = tmp_path / "copy"
    with apps_on(postgres.url) as start:
        host = start().create()
        host.plays("a3-a4")
        assert postgres.password not in back_up(postgres.url, copy)
        assert copy.stat().st_mode & 0o777 == 0o600
        host.does("resign")
        restore = ["pg_restore", "--clean", "--if-exists", f"--dbname={postgres.url}", copy]
        subprocess.run(restore, check=True)
        assert (host.match["moves"], host.match["result"]) == (["a3-a4"], None)


def test_a_backup_that_fails_replaces_nothing(start_on_file, file, tmp_path):
    start_on_file()
    older, url = tmp_path / "older", f"sqlite:///{file}"
    older.write_text("an older backup")
    for database, target, cause in (
        (url, file, "a file of the database itself"),
        (url, file.with_name(f"{file.name}-wal"), "a file of the database itself"),
        (url, tmp_path / "missing" / "copy", "cannot be written"),
        (f"{url}-missing", older, "cannot be backed up"),
        ("none", older, "nothing to back up"),
    ):
        with pytest.raises(BadFieldError, match=cause):
            back_up(database, target)
    assert older.read_text() == "an older backup"
    assert sorted(tmp_path.rglob("*")) == [file.parent, file, older]
