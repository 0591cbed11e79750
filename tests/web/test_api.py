"""The API's answers, through real gunicorn."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxgeese import Position
from foxgeese._definitions import MAX_INPUT_BYTES
from foxgeese.web import create_app
from tests.web.calls import ENDLESS, get, post
from tests.web.cases import CASES, check


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(server, case):
    if "request" in case:
        reply = post(server, case["route"], **case["request"])
    else:
        reply = get(server, f"/api/v1/{case['route']}")
    check(case, reply.status_code, reply.json())
    expected_type = "application/json" if reply.ok else "application/problem+json"
    assert reply.headers["Content-Type"] == expected_type


def test_the_matcher_notices_a_wrong_reply():
    case = {"name": "", "status": 200, "reply": {"a": [{"b": 1}], "c": {}}}
    check(case, 200, {"a": [{"b": 1, "more": 2}], "c": {}})
    for wrong in (
        {"a": [{"b": True}], "c": {}},
        {"a": [], "c": {}},
        {"a": [{"b": 1}], "c": {"d": 1}},
    ):
        with pytest.raises(AssertionError):
            check(case, 200, wrong)


def test_health(server):
    assert get(server, "/healthz").json() == {"status": "ok"}


def test_the_python_engine_can_be_chosen():
    client = create_app(engine="python").test_client()
    reply = client.post("/api/v1/best-move", json={"depth": 2}).json
    assert reply["engine"] == client.get("/api/v1/info").json["engine"] == "python"
    assert reply["state"]["position"] == str(Position.start().play(reply["move"]))


def test_concurrent_searches_answer_as_they_do_alone(server):
    def search(seed):
        rules = ["classic", "diagonals", "traditional"][seed % 3]
        reply = post(server, "best-move", rules=rules, nodes=30_000, seed=seed).json()
        return reply["move"], reply["score"], reply["nodes"], reply["pv"]

    alone = [search(seed) for seed in range(12)]
    with ThreadPoolExecutor(6) as clients:
        assert list(clients.map(search, range(12))) == alone


def test_small_time_budgets_at_once_each_get_a_legal_move(server):
    def search(time_ms):
        return post(server, "best-move", **ENDLESS, time_ms=time_ms).json()

    with ThreadPoolExecutor(4) as clients:
        replies = list(clients.map(search, [1, 1, 50, 1000]))
    for reply in replies:
        assert reply["move"] in Position.start("traditional").legal_moves
        assert reply["time_ms"] < 5000, "the server's limit stopped it, not its own budget"
    assert replies[-1]["time_ms"] > 900


def test_a_body_full_of_moves_is_refused_at_the_first_bad_one(server):
    moves = ["c3-c4"] * (MAX_INPUT_BYTES // 10)
    assert len(json.dumps(moves)) > MAX_INPUT_BYTES * 0.8
    assert post(server, "state", moves=moves).json()["index"] == 1
