"""Hosts that knew nothing of matches keep working, and a wrong database is named."""

import socket
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event

from foxgeese import Position
from foxgeese.errors import BadFieldError
from foxgeese.web import create_app
from tests.matches.players import Api, Player
from tests.web.calls import ENDLESS, get, post
from tools.server import FOXGEESE, PATIENCE_S


def at_home(folder):
    return {"FOXGEESE_DATABASE": None, "HOME": str(folder), "XDG_DATA_HOME": ""}


def test_the_default_is_a_file_in_the_users_data_folder(start_server, tmp_path):
    home = tmp_path / "Åse's 100% home?#"
    host = Api(start_server(env=at_home(home))).create()
    assert len(list(home.rglob("foxgeese/matches.sqlite"))) == 1
    assert host.through(Api(start_server(env=at_home(home)))).match["side"] == "geese"


def test_where_the_default_cannot_be_written_the_server_starts_and_says_why(start_server, tmp_path):
    (tmp_path / "home").write_text("a file, which stops even root")
    server = start_server(env=at_home(tmp_path / "home"))
    warning, _serving = server.output.splitlines()
    assert warning.startswith("Matches are off: ")
    assert "Not a directory" in warning
    assert get(server, "/").ok
    assert post(server, "state").ok
    assert get(server, "/api/v1/info").json()["matches"] is False


def test_a_damaged_default_is_left_as_it_is(monkeypatch, tmp_path, caplog):
    monkeypatch.delenv("FOXGEESE_DATABASE")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert create_app().matches
    [file] = tmp_path.rglob("matches.sqlite")
    file.write_text("something else" * 100)
    assert create_app().matches is None
    assert "file is not a database" in caplog.text
    assert file.read_text() == "something else" * 100


def test_none_turns_matches_off():
    api = Api(create_app(database="None"))
    nobody = Player(api, "0" * 24, "token")
    assert api.call("GET", "info").body["matches"] is False
    for reply in (
        api.call("POST", "matches", {"side": "fox"}),
        nobody.get(),
        nobody.get("?after=1"),
        nobody.join(),
        nobody.act("resign", revision=1),
    ):
        assert reply.problem == (404, "no-matches")


@pytest.mark.parametrize(
    "url",
    [
        "matches.sqlite",
        "sqlite://",
        "sqlite:///:memory:",
        "sqlite://folder/matches.sqlite",
        "mysql://ola:hunter2@localhost/matches",
        "postgresql://ola:hunter2@localhost:port/matches",
    ],
)
def test_a_wrong_url_is_refused_without_being_repeated(url):
    with pytest.raises(BadFieldError, match=r"^--database must be none, sqlite:///FILE or \S+$"):
        create_app(database=url)


@pytest.mark.slow
def test_a_named_file_that_cannot_be_made_stops_the_server(tmp_path):
    file = tmp_path / "missing" / "matches"
    command = [*FOXGEESE, "serve", "--port=0", f"--database=sqlite:///{file}"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    cause = f"foxgeese: the database {file} cannot be used: No such file or directory\n"
    assert (done.returncode, done.stderr) == (2, cause)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadFieldError, match=r"install foxgeese\[postgresql\]"):
        create_app(database="postgres:///matches")


def test_a_new_app_has_no_connection_or_thread_to_take_across_a_fork(start_app):
    connections, threads = {}, set(threading.enumerate())
    listeners = {
        "connect": lambda connection, _: connections.update({id(connection): "open"}),
        "close": lambda connection, _: connections.update({id(connection): "closed"}),
    }
    for name, listener in listeners.items():
        event.listen(Engine, name, listener)
    try:
        start_app()
    finally:
        for name, listener in listeners.items():
            event.remove(Engine, name, listener)
    assert set(connections.values()) == {"closed"}
    assert set(threading.enumerate()) <= threads


@pytest.mark.slow
@pytest.mark.parametrize(
    ("database", "flags", "can_wait"),
    [
        ("sqlite", "--workers=2 --threads=100", True),
        ("sqlite", "--workers=2 --threads=100 --preload", True),
        ("postgresql", "--workers=2 --threads=100 --preload", True),
        ("sqlite", "", False),
    ],
    indirect=["database"],
)
def test_a_gunicorn_of_ones_own(database, monkeypatch, tmp_path, flags, can_wait):
    """With a single thread, a long poll would shut everybody else out."""
    monkeypatch.setenv("FOXGEESE_DATABASE", database.url)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "--no-control-socket", *flags.split()]
        command += ["--bind", f"fd://{listener.fileno()}", "foxgeese.web:create_app()"]
        gunicorn = subprocess.Popen(command, pass_fds=[listener.fileno()], cwd=tmp_path)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            geese, fox = Api(SimpleNamespace(url=url)).pair()
            reader = fox.waits("?after=2")
            if not can_wait:
                assert reader.result(PATIENCE_S).problem == (503, "too-many-readers")
            geese.plays("a3-a4")
            reply = reader.result(PATIENCE_S) if can_wait else fox.get("?after=2")
            assert reply.body["moves"] == ["a3-a4"]
            found = geese.api.call("POST", "best-move", ENDLESS | {"time_ms": 100}).body
            assert found["move"] in Position.start(ENDLESS["rules"]).legal_moves
        finally:
            gunicorn.terminate()
            gunicorn.wait()
