"""Requests that go wrong before their fields are looked at."""

import socket

import pytest
import requests

from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.web.api import _routes
from tests.web.calls import foxgeese_after, get, send_raw
from tools.server import PATIENCE_S

JSON = {"Content-Type": "application/json"}
HEAD = b"POST /api/v1/state HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


def send(server, body, headers=JSON):
    return requests.post(f"{server.url}/api/v1/state", data=body, headers=headers)


def assert_problem(reply, status, code):
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    problem = reply.json()
    assert (reply.status_code, problem["status"], problem["code"]) == (status, status, code)
    assert 0 < len(problem["detail"]) < 500


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"{} {}",
        b"[]",
        b"null",
        b'"{}"',
        b"[" * 1000,
        b'{"moves":' + b"[" * 1000 + b"]" * 1000 + b"}",
        b'{"history": NaN}',
        b'{"history": -Infinity}',
        b'{"rules": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"rules": "\xff"}',
        "{}".encode("utf-16"),
        b'{"history": ' + b"9" * 100_000 + b"}",
    ],
    ids=lambda body: repr(body[:24]),
)
def test_a_body_that_is_not_one_json_object(server, body):
    assert_problem(send(server, body), 400, "bad-json")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"%b": 1}', "bad-field"),
        (b'{"rules": "%b"}', "bad-rules"),
        (b'{"position": "%b"}', "bad-position"),
        (b'{"moves": ["%b"]}', "bad-move"),
    ],
)
def test_long_input_is_not_echoed(server, body, code):
    assert_problem(send(server, body % (b"x" * 200_000)), 422, code)


@pytest.mark.parametrize("number", [b"1e999", b"-1e999", b"1e300", b"9" * 400])
def test_a_number_too_wide_for_c(server, number):
    url = f"{server.url}/api/v1/best-move"
    for field in b"time_ms", b"depth", b"nodes", b"seed":
        reply = requests.post(url, data=b'{"%b": %b}' % (field, number), headers=JSON)
        assert_problem(reply, 422, "bad-field")


def test_a_byte_order_mark_and_a_charset_are_accepted(server):
    headers = {"Content-Type": "Application/JSON; charset=UTF-8"}
    assert send(server, "{}".encode("utf-8-sig"), headers).json()["turn"] == "geese"


@pytest.mark.parametrize("framing", [bytes, lambda body: iter([body])], ids=["whole", "chunked"])
def test_the_size_limit_is_exact(server, framing):
    assert send(server, framing(b"{}".ljust(MAX_INPUT_BYTES))).status_code == 200
    assert_problem(send(server, framing(b"{}".ljust(MAX_INPUT_BYTES + 1))), 413, "too-large")


def test_a_large_body_is_refused_before_it_is_sent(server):
    status, problem = send_raw(server, HEAD + b"Content-Length: 1000000000\r\n\r\n")
    assert (status, problem["code"]) == (413, "too-large")


def test_a_broken_chunk_is_refused_and_not_logged(server):
    """That is not HTTP, so the refusal comes from aiohttp, as plain text."""
    logged = server.output
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as connection:
        connection.sendall(HEAD + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n")
        with connection.makefile("rb") as reply:
            assert reply.read().split()[1] == b"400"
    assert server.output == logged


def test_a_stalled_request_is_dropped_and_not_logged(start_server):
    hasty = "from foxgeese.web import _front; _front.KEEP_ALIVE_S = _front.STALL_S = 0.2"
    server = start_server(program=foxgeese_after(hasty))
    for stalled in b"", HEAD:
        with pytest.raises(ConnectionError):
            send_raw(server, stalled)
    status, problem = send_raw(server, HEAD + b"Content-Length: 10\r\n\r\n{")
    assert (status, problem["detail"]) == (400, "the body did not arrive whole")
    assert len(server.output.splitlines()) == 1


def test_a_bad_host_is_not_blamed_on_the_body(server):
    reply = get(server, "/api/v1/info", headers={"Host": "a..b"})
    assert reply.status_code == 400
    assert "bad-json" not in reply.text


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain"}])
def test_another_media_type(server, headers):
    assert_problem(send(server, b"{}", headers), 415, "unsupported-media-type")


@pytest.mark.parametrize("path", ["/api/", "/api/v2/state", "/api/v1/state/", "/api//v1/info"])
def test_an_unknown_route(server, path):
    assert_problem(get(server, path), 404, "not-found")


def test_a_wrong_method(server):
    reply = get(server, "/api/v1/state")
    assert_problem(reply, 405, "method-not-allowed")
    assert "POST" in reply.headers["Allow"]


def test_a_missing_page_is_html_for_a_browser(server):
    reply = get(server, "/nothing", headers={"Accept": "text/html"})
    assert (reply.status_code, reply.headers["Content-Type"]) == (404, "text/html; charset=utf-8")


def test_a_fault_of_our_own_is_logged_and_not_shown(client, monkeypatch, caplog):
    monkeypatch.setattr(_routes, "describe", lambda *_: 1 / 0)
    reply = client.post("/api/v1/state", json={})
    assert (reply.status_code, reply.json["code"]) == (500, "internal-error")
    assert "zero" not in reply.text
    assert "ZeroDivisionError" in caplog.text
