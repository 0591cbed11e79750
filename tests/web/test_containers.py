"""What a container's surroundings do to the server, and the image's own command."""

import os
import pwd
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from foxgeese._machine import usable_cores
from foxgeese.web import create_app
from tests.matches.players import Api
from tests.web.calls import post
from tools.server import FOXGEESE, PATIENCE_S

COMMAND = (Path(__file__).parents[2] / "docker" / "foxgeese").read_text()


def test_without_a_home_folder_there_are_no_tables_and_no_matches(monkeypatch, caplog):
    for name in "HOME", "XDG_DATA_HOME", "FOXGEESE_TABLES", "FOXGEESE_DATABASE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    api = Api(create_app())
    assert api.call("GET", "info").body.items() >= {"solved": [], "matches": False}.items()
    assert api.call("POST", "analysis", {"depth": 1}).status == 200
    assert api.call("POST", "best-move", {"level": "perfect"}).problem == (422, "no-tables")
    assert "Matches are off" in caplog.text


@pytest.mark.parametrize(
    ("group", "files", "cores"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "300000 100000"}, 3),
        ("0::/a", {"a/cpu.max": "max 100000"}, 8),
        ("4:cpu,cpuacct:/a", {"cpu/cpu.cfs_quota_us": "50", "cpu/cpu.cfs_period_us": "100"}, 1),
        ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 8),
    ],
)
def test_a_cpu_quota_counts_wherever_it_is(monkeypatch, tmp_path, group, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": group}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cores(tmp_path) == cores


def test_silent_connections_under_a_low_limit_on_files_hold_up_nobody(start_server):
    server = start_server(program=["sh", "-c", 'ulimit -n 1024 && exec "$@"', "sh", *FOXGEESE])
    with ExitStack() as silent:
        for _ in range(600):
            silent.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE_S))
        assert post(server, "state").ok
    assert len(server.output.splitlines()) == 1


@pytest.mark.parametrize(
    ("given", "passed_on"),
    [
        ("", "8000||sqlite:////data/matches.sqlite"),
        ("PORT=81 WEB_CONCURRENCY=3 DATABASE_URL=theirs", "81|3|theirs"),
        ("PORT=81 FOXGEESE_PORT=82 WEB_CONCURRENCY=3 FOXGEESE_WORKERS=4", "82|4|sqlite:"),
        ("PORT=81 FOXGEESE_PORT=tcp://192.0.2.1:80 DATABASE_URL=a FOXGEESE_DATABASE=b", "81||b"),
        ("DATABASE_URL=", "8000||\n"),
    ],
)
def test_the_image_reads_a_platforms_variables_below_our_own(given, passed_on):
    report = 'echo "$FOXGEESE_PORT|$FOXGEESE_WORKERS|$FOXGEESE_DATABASE"'
    script = COMMAND.replace('exec /opt/foxgeese/bin/foxgeese "$@"', report)
    command = ["env", "-i", *given.split(), "/bin/sh", "-c", script]
    assert subprocess.check_output(command, text=True).startswith(passed_on)


def test_the_images_health_check_asks_the_server(server):
    def is_healthy(**variables):
        script = COMMAND.replace("/opt/foxgeese/bin/python", sys.executable)
        command = ["/bin/sh", "-c", script, "foxgeese", "healthcheck"]
        return subprocess.run(command, env={"PORT": str(server.port), **variables}).returncode == 0

    assert is_healthy()
    assert not is_healthy(FOXGEESE_PREFIX="elsewhere/")
