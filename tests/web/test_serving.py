"""`foxgeese serve` as a process: under load, at shutdown, and in its surroundings."""

import json
import os
import pty
import re
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
import requests

from foxgeese import Engine, Position
from tests.web.calls import (
    ENDLESS,
    ONE_AT_A_TIME,
    WITHOUT_GUNICORN,
    begin,
    get,
    is_busy,
    occupy,
    post,
    wait_until,
)
from tools.server import FOXGEESE, PATIENCE_S

POSITION = Position.start(ENDLESS["rules"])
LEGAL_MOVES = POSITION.legal_moves


@pytest.mark.parametrize(
    "one_slot", [FOXGEESE, WITHOUT_GUNICORN], ids=["gunicorn", "alone"], indirect=True
)
def test_a_busy_server_says_so_until_the_searching_client_leaves(one_slot):
    searching = occupy(one_slot)

    refusal = post(one_slot, "analysis")
    assert (refusal.status_code, refusal.json()["code"]) == (503, "busy")
    assert refusal.headers["Retry-After"] == "1"
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]
    assert post(one_slot, "state").ok
    assert get(one_slot, "/").ok

    searching.close()
    wait_until(lambda: not is_busy(one_slot))


@pytest.mark.parametrize("engine", ["c", "python"])
def test_the_time_limit_stops_every_search(start_server, engine):
    server = start_server("--time-limit-ms", "150", "--engine", engine)
    move, analysis = (post(server, route, **ENDLESS) for route in ("best-move", "analysis"))
    assert move.json()["move"] in LEGAL_MOVES
    assert len(analysis.json()["moves"]) == len(LEGAL_MOVES)
    for reply in move, analysis:
        assert 0.1 < reply.elapsed.total_seconds() < 9, "the default limit is 10 s"
    assert "150" in post(server, "best-move", time_ms=151).json()["detail"]
    assert get(server, "/api/v1/info").json()["limits"]["time_ms"] == 150


def test_long_analyses_refuse_nobodys_move(start_server):
    server = start_server("--time-limit-ms", "600000")
    with ExitStack() as stack:
        for _ in range(2):  # these run, and two more are queued
            stream = begin(server, "analysis", "application/x-ndjson", **ENDLESS)
            assert stack.enter_context(closing(stream)).getresponse().status == 200
        for _ in range(2):
            stack.enter_context(closing(begin(server, "analysis", **ENDLESS)))
        assert [post(server, "best-move", level="easy").status_code for _ in range(6)] == [200] * 6


def test_shutdown_lets_a_running_search_finish(start_server):
    server = start_server(*ONE_AT_A_TIME)
    searching = occupy(server, nodes=5_000_000, seed=1)
    server.process.terminate()
    whole = Engine().search(POSITION, depth=64, nodes=5_000_000, seed=1)
    reply = json.load(searching.getresponse())
    searching.close()
    assert (reply["move"], reply["nodes"]) == (whole.move, whole.nodes)
    assert server.process.wait(PATIENCE_S) == 0


def test_ctrl_c_ends_the_server_in_the_middle_of_a_search(start_server):
    server = start_server(*ONE_AT_A_TIME)
    searching = occupy(server)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(PATIENCE_S) == 0
    searching.close()
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_closing_the_terminal_ends_the_server_and_frees_its_port():
    terminal, its_end = pty.openpty()

    def log_in():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        os.login_tty(its_end)

    command = [*FOXGEESE, "serve", "--port", "0", "--workers", "2"]
    with subprocess.Popen(command, pass_fds=[its_end], preexec_fn=log_in) as process:
        try:
            os.close(its_end)
            with open(terminal) as screen:  # noqa: PTH123 - a descriptor
                url = re.search(r"(http://\S+)/", screen.readline())[1]
                assert get(SimpleNamespace(url=url), "/healthz").ok
            assert process.wait(PATIENCE_S) == 0
            with pytest.raises(requests.ConnectionError):
                requests.get(url, timeout=PATIENCE_S)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_under_nohup_a_hang_up_disturbs_nothing(start_server, require):
    server = start_server(*ONE_AT_A_TIME, program=[require("nohup"), *FOXGEESE])
    searching = occupy(server, time_ms=1000)
    os.killpg(server.process.pid, signal.SIGHUP)
    assert json.load(searching.getresponse())["time_ms"] > 900
    searching.close()
    assert get(server, "/healthz").ok


def ask_and_linger(server):
    """Reads a whole reply to `Connection: close`, and then leaves its own end open."""
    client = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
    client.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
    with client.makefile("rb") as reply:
        assert reply.read().endswith(b'{"status":"ok"}')
    return client


def test_clients_that_are_slow_to_close_hold_up_nobody(server):
    with ExitStack() as clients:
        deadline = time.monotonic() + PATIENCE_S
        for _ in range(150):  # more than a worker has threads; each in turn would take 300 s
            clients.enter_context(ask_and_linger(server))
            assert time.monotonic() < deadline
        assert post(server, "state").ok


def test_a_client_that_never_closes_is_dropped(server):
    def is_dropped():
        try:
            client.send(b"x")
        except ConnectionError:
            return True
        return False

    with ask_and_linger(server) as client:
        wait_until(is_dropped)


def test_shutdown_waits_for_no_idle_connection(start_server):
    server = start_server(*ONE_AT_A_TIME)  # its grace period is ten minutes
    ask_and_linger(server).close()
    with requests.Session() as idle, ask_and_linger(server):
        assert idle.get(f"{server.url}/healthz").ok
        server.process.terminate()
        assert server.process.wait(PATIENCE_S) == 0


def test_service_goes_on_after_a_worker_is_killed(start_server, require):
    require("pgrep")
    server = start_server()
    assert post(server, "state").ok
    [worker] = server.workers()
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: worker not in server.workers())
    assert post(server, "best-move", nodes=100).ok


@pytest.mark.slow
def test_a_busy_port_is_named(server):
    second = subprocess.run(
        [*FOXGEESE, "serve", "--port", str(server.port)], capture_output=True, text=True
    )
    assert (second.returncode, second.stdout) == (2, "")
    [line] = second.stderr.splitlines()
    assert f"port {server.port} on 127.0.0.1 is already in use" in line


def test_gunicorns_own_variables_and_files_have_no_effect(start_server, tmp_path):
    home = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    server = start_server(env={"PORT": "1", "SCRIPT_NAME": "/fox", **home})
    assert server.url == f"http://127.0.0.1:{server.port}/fox"
    assert get(server, "/healthz").ok
    assert get(server, "/healthz", headers={"SCRIPT_NAME": "/other"}).ok
    assert requests.get(f"http://127.0.0.1:{server.port}/healthz").status_code == 404
    assert list(tmp_path.iterdir()) == [], "a control socket was opened"


def test_the_log_has_a_line_a_request_and_no_positions(start_server):
    server = start_server("--access-log")
    post(server, "state", position="3/3/7/3F3/GGGGGGG/GGG/GGG g 0", moves=["c3-c4"])
    post(server, "state", position="GGGGGGG")
    get(server, "/?position=GGGGGGG")
    get(server, "/line%0Abreak")
    server.wait_for("break 404")
    requests_logged = [line.split()[1:5] for line in server.output.splitlines()[1:]]
    assert requests_logged == [
        ["127.0.0.1", "POST", "/api/v1/state", "200"],
        ["127.0.0.1", "POST", "/api/v1/state", "422"],
        ["127.0.0.1", "GET", "/", "200"],
        ["127.0.0.1", "GET", "/line%0Abreak", "404"],
    ]
    assert "GGG" not in server.output
