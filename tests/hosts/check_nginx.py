"""examples/nginx.conf in a real nginx."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from foxgeese.web.api._problems import PROBLEMS
from foxgeese.web.api._replies import Problem
from tests.hosts.programs import free_port, running
from tests.matches.players import Api
from tests.web.calls import ENDLESS, begin, get, is_busy, occupy, post, wait_until
from tools.server import PATIENCE_S

EXAMPLE = Path(__file__).parents[2] / "examples" / "nginx.conf"
AROUND_IT = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}
"""


@pytest.fixture
def behind(start_server):
    flags = "--prefix /games/fox --proxies 1 --access-log --searches 1 --search-wait-ms 0"
    return start_server(*flags.split(), "--time-limit-ms", "600000")


@pytest.fixture
def proxy(behind, tmp_path):
    port = free_port()
    site = EXAMPLE.read_text().replace("listen 80;", f"listen 127.0.0.1:{port};")
    site = site.replace("127.0.0.1:8000", f"127.0.0.1:{behind.port}").replace("/var/log/nginx/", "")
    (tmp_path / "nginx.conf").write_text(AROUND_IT.format(site=site))
    arguments = "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"
    with running("nginx", *arguments, port=port, folder=tmp_path):
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/games/fox", port=port)


def test_the_page_and_the_api_answer(proxy):
    page = get(proxy, "")
    assert (page.url, page.status_code) == (f"{proxy.url}/", 200)
    assert page.headers["Content-Encoding"] == "br"
    assert get(proxy, "/tr").url == f"{proxy.url}/tr/"
    assert post(proxy, "best-move", level="easy").json()["state"]["turn"] == "fox"
    assert post(proxy, "move", move="d4-d5").json()["reason"] == "wrong-side"


def test_a_stream_arrives_as_it_is_made_and_stops_with_its_reader(proxy, behind):
    few_moves = {"moves": ["c3-c4"], **ENDLESS}  # so that no buffer fills
    connection = begin(proxy, "analysis", "application/x-ndjson", **few_moves)
    with connection.getresponse() as reply:
        assert [json.loads(reply.readline())["depth"] for _ in range(2)] == [1, 2]
        assert is_busy(behind)
    connection.close()
    wait_until(lambda: not is_busy(behind))


def test_a_match_is_played_and_a_closed_tab_is_seen(proxy, behind):
    geese, fox = Api(proxy).pair()
    reader = fox.waits("?after=2")
    geese.plays("a3-a4")
    assert reader.result(PATIENCE_S).body["side"] == "fox"
    with closing(fox.opens_tab("?after=3")):
        wait_until(lambda: geese.stranger.match["present"] == ["fox"])
    assert geese.get("?after=3&present=geese,fox").body["present"] == ["geese"]


def test_a_client_cannot_choose_what_is_logged(proxy, behind):
    get(proxy, "/healthz", headers={"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Prefix": "/a"})
    assert " 127.0.0.1 GET /games/fox/healthz 200 " in behind.wait_for(".*healthz.*")[0]


def test_stalled_uploads_hold_no_threads(proxy):
    head = b"POST /games/fox/api/v1/state HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    stalled = [socket.create_connection(("127.0.0.1", proxy.port)) for _ in range(100)]
    for connection in stalled:
        connection.sendall(head + b"Content-Length: 10\r\n\r\n{")
    assert requests.post(f"{proxy.url}/api/v1/state", json={}, timeout=5).ok
    for connection in stalled:
        connection.close()


def assert_problem(reply, code):
    problem = Problem.model_validate_json(reply.content, strict=True, extra="forbid")
    assert problem.code == code
    assert problem.status == reply.status_code == PROBLEMS[code][0]
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert ("Retry-After" in reply.headers) == (code == "busy")


def test_a_class_behind_one_address_arrives_at_once(proxy):
    """Each of 35 pupils makes twice the requests of a first visit, and asks for a move."""
    script = re.search(r'"\.(/static/[^"]+\.js)"', get(proxy, "/").text)[1]

    def visit(_pupil):
        with requests.Session() as browser:
            return {browser.head(proxy.url + path).status_code for path in ["/", *[script] * 39]}

    with ThreadPoolExecutor(35) as pupils:
        assert set().union(*pupils.map(visit, range(35))) == {200}
    assert {post(proxy, "best-move", nodes=1).status_code for _ in range(35)} == {200}


def test_too_many_searches_are_refused_and_other_calls_are_not(proxy):
    replies = [post(proxy, "best-move", nodes=1) for _ in range(200)]
    assert all(reply.ok for reply in replies[:60])
    assert_problem(next(reply for reply in replies if not reply.ok), "busy")
    assert post(proxy, "state").ok


def test_preflights_are_not_searches(proxy):
    asking = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    for _ in range(200):
        assert requests.options(f"{proxy.url}/api/v1/best-move", headers=asking).ok
    assert post(proxy, "best-move", nodes=1).ok


def test_a_large_body_is_refused_in_the_apis_shape(proxy):
    assert_problem(post(proxy, "state", rules="x" * 300_000), "too-large")


def test_a_server_that_is_down_is_reported_in_the_apis_shape(proxy, behind):
    behind.stop()
    assert_problem(post(proxy, "state"), "busy")


def test_a_client_that_leaves_stops_its_search(proxy, behind):
    occupy(behind, through=proxy).close()
    wait_until(lambda: not is_busy(behind))


def test_no_log_has_the_id_of_a_match(proxy, behind, tmp_path):
    host = Api(proxy).create()
    host.plays("a3-a4")
    assert host.act("move", move="x" * 300_000).status == 413
    behind.stop()
    assert host.get().status == 503
    assert [file.name for file in tmp_path.iterdir() if host.id in file.read_text()] == []
