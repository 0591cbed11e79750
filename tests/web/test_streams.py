"""Analysis as a stream, from a real server."""

import json

import pytest

from tests.web.calls import ENDLESS, WITHOUT_GUNICORN, begin, get, is_busy, occupy, post, wait_until
from tools.server import FOXGEESE

NDJSON = "application/x-ndjson"


def ask(server, accept=NDJSON, **fields):
    connection = begin(server, "analysis", accept, **fields)
    reply = connection.getresponse()
    lines = [json.loads(line) for line in reply.read().splitlines()]
    connection.close()
    return reply, lines


def test_each_depth_is_a_line_and_the_last_is_the_plain_reply(server):
    reply, lines = ask(server, depth=6)
    assert (reply.headers["Content-Type"], reply.headers["X-Accel-Buffering"]) == (NDJSON, "no")
    assert [line["depth"] for line in lines] == [1, 2, 3, 4, 5, 6]
    assert lines[-1] | {"time_ms": 0} == post(server, "analysis", depth=6).json() | {"time_ms": 0}
    assert all(move["pv"][0] == move["move"] for line in lines for move in line["moves"])


@pytest.mark.parametrize("accept", ["*/*", "text/html", f"{NDJSON};q=0.5, application/json"])
def test_only_a_client_that_prefers_a_stream_gets_one(server, accept):
    reply, [line] = ask(server, accept, depth=2)
    assert (reply.headers["Content-Type"], line["depth"]) == ("application/json", 2)


@pytest.mark.parametrize(
    "one_slot", [FOXGEESE, WITHOUT_GUNICORN], ids=["gunicorn", "alone"], indirect=True
)
def test_a_stream_is_a_search_that_stops_when_its_reader_leaves(one_slot):
    connection = begin(one_slot, "analysis", NDJSON, **ENDLESS)
    with connection.getresponse() as reply:
        assert [json.loads(reply.readline())["depth"] for _ in range(3)] == [1, 2, 3]
        assert is_busy(one_slot)
    connection.close()
    wait_until(lambda: not is_busy(one_slot))
    assert "Traceback" not in one_slot.output


def test_errors_before_the_first_line_are_problems(one_slot):
    searching = occupy(one_slot)
    for fields, status in ({}, 503), ({"moves": ["a1-a2"]}, 422), ({"time_ms": 600_001}, 422):
        reply, [problem] = ask(one_slot, **fields)
        assert (reply.status, problem["status"]) == (status, status)
        assert reply.headers["Content-Type"] == "application/problem+json"
    searching.close()


def test_the_time_limit_ends_a_stream_and_resume_goes_on_with_it(start_server):
    server = start_server("--time-limit-ms", "200", "--workers", "1")
    _, lines = ask(server, **ENDLESS)
    assert lines[-1]["depth"] < 64
    assert ask(server, **ENDLESS, resume=True)[1][0] == lines[-1]
    assert ask(server, **ENDLESS)[1][0]["depth"] == 1


def test_the_description_offers_both_kinds_of_reply(server):
    route = get(server, "/api/v1/openapi.json").json()["paths"]["/api/v1/analysis"]["post"]
    content = route["responses"]["200"]["content"]
    assert content[NDJSON] == content["application/json"]
