"""The route that reviews a game."""

import json
from dataclasses import asdict

import pytest

from foxgeese import Engine, Game
from tests.web.calls import ENDLESS, is_busy, occupy, post, wait_until
from tests.web.test_streams import NDJSON

# The geese give a goose away with their first move.
GAME = {"rules": "traditional", "moves": ["c3-c4", "d4xb4", "a3-a4", "b4-c4", "b3-c3", "c4-d4"]}


def test_the_reply_is_the_librarys_review(client):
    moves = [asdict(move) for move in Engine().review(Game(**GAME))]
    assert moves[0]["why"] == "loses-goose"
    reply = client.post("/api/v1/review", json=GAME).json
    assert reply == {"moves": moves, "complete": True, "engine": "c"}


def test_a_stream_grows_to_the_plain_reply(client):
    reply = client.post("/api/v1/review", json=GAME, headers={"Accept": NDJSON})
    *early, last = map(json.loads, reply.text.splitlines())
    assert [(len(line["moves"]), line["complete"]) for line in early] == [
        (length, False) for length in range(1, len(GAME["moves"]))
    ]
    assert early[0]["moves"][0]["why"] == "loses-goose"
    assert last == client.post("/api/v1/review", json=GAME).json


def test_a_finished_game_and_an_empty_one_are_reviewed(client):
    ending = {"position": "FGG/1G1/2G4/7/GGGGGGG/3/3 g 0", "moves": ["d6-c6"]}
    for game, length in (ending, 1), ({}, 0):
        reply = client.post("/api/v1/review", json=game).json
        assert (len(reply["moves"]), reply["complete"]) == (length, True)


@pytest.mark.parametrize(
    ("fields", "code", "index"),
    [
        ({"moves": ["c3-c4", "d4-d5", "c4-c3"]}, "illegal-move", 2),
        ({"time_ms": 10**9}, "bad-field", None),
        ({"level": "hard"}, "bad-field", None),
    ],
)
def test_a_bad_request_is_refused(client, fields, code, index):
    problem = client.post("/api/v1/review", json=fields).json
    assert (problem["status"], problem["code"], problem.get("index")) == (422, code, index)


def test_a_review_is_queued_and_stops_when_its_client_leaves(one_slot):
    searching = occupy(one_slot)
    assert post(one_slot, "review", **GAME).status_code == 503
    searching.close()
    wait_until(lambda: not is_busy(one_slot))

    reviewing = occupy(one_slot, route="review", moves=GAME["moves"])
    reviewing.close()
    wait_until(lambda: not is_busy(one_slot))
    assert "Traceback" not in one_slot.output


def test_the_time_limit_holds_and_a_review_that_it_cut_short_says_so(start_server):
    server = start_server("--time-limit-ms", "1")
    shuffle = ["a3-a4", "d4-d5", "a4-a3", "d5-d4"] * 40
    reply = post(server, "review", **ENDLESS, moves=shuffle).json()
    assert (reply["complete"], len(reply["moves"]) < len(shuffle)) == (False, True)
