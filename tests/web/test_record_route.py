"""POST record."""

import pytest

from foxgeese import Record
from tests.samples import DATA
from tests.web.calls import occupy, post

RESIGNED = {
    "rules": "chains",
    "position": "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0",
    "moves": ["d6xd4", "stop", "a3-a4", "d4xd2"],
    "tags": {"Geese": 'Åse "<b>"'},
    "comments": {"2": "It could have gone on."},
    "result": "fox",
    "termination": "resignation",
}
LONG = {"text": "a3-a4 d4-d5 {" + "a long remark " * 400 + "}"}


def convert(client, **fields):
    return client.post("/api/v1/record", json=fields).json


def test_a_game_is_written_as_the_library_does_and_read_back_whole(client):
    written = convert(client, **RESIGNED)
    assert written == {"text": str(Record.parse(written["text"]))}
    assert "1... d6xd4 {It could have gone on.} 2. a3-a4 d4xd2" in written["text"]
    assert convert(client, **written) == RESIGNED


def test_a_file_is_read_into_a_game_that_other_routes_take(client):
    game = convert(client, text="\ufeff" + (DATA / "game.fgn").read_text().replace("\n", "\r\n"))
    assert (game["result"], game["termination"]) == ("geese", "fox-trapped")
    state = client.post("/api/v1/state", json={k: game[k] for k in ("rules", "position", "moves")})
    assert state.json["outcome"]["winner"] == "geese"
    assert convert(client, **convert(client, **game)) == game


def test_rules_are_for_a_text_that_names_none(client):
    assert convert(client, text="c3c4", rules="diagonals")["rules"] == "diagonals"
    assert convert(client, text='[Rules "chains"] c3c4', rules="diagonals")["rules"] == "chains"


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"text": ""}, {"code": "bad-record", "reason": "no-game"}),
        ({"text": "c3-c4\nd4-d5\nc4-c3"}, {"reason": "illegal-move", "line": 3}),
        ({"text": "c3-c4", "moves": []}, {"code": "bad-field"}),
        ({"text": "c3-c4", "rules": ""}, {"code": "bad-rules"}),
        ({"moves": ["c3-c4", "c4-c5"]}, {"code": "illegal-move", "index": 1}),
        ({"tags": {"Result": "fox"}}, {"code": "bad-field"}),
        ({"tags": {"two words": "x"}}, {"code": "bad-field"}),
        ({"comments": {"1": "after no move"}}, {"code": "bad-field"}),
        ({"comments": {"first": "x"}}, {"code": "bad-field"}),
        ({"comments": {"0": "}"}}, {"code": "bad-field"}),
        ({"result": "fox", "termination": "agreement"}, {"code": "bad-field"}),
    ],
)
def test_refusals(client, fields, problem):
    reply = convert(client, **fields)
    assert reply["status"] == 422
    assert problem.items() <= reply.items()


def test_only_a_long_record_is_queued(one_slot):
    assert post(one_slot, "record", **LONG).ok
    searching = occupy(one_slot)
    assert post(one_slot, "record", **LONG).status_code == 503
    assert post(one_slot, "record", text="c3-c4").ok
    searching.close()
