"""`whole_turn` and `diagram`."""

import pytest

from foxgeese import Engine, Game, Position
from foxgeese.web.api._requests import BestMoveRequest
from foxgeese.web.api._turns import play_turn
from tests.samples import unfinished

TWO_JUMPS = {"rules": "chains", "position": "3/1F1/3G3/7/GGGGGGG/G1G/GGG f 0"}


def call(client, route, **fields):
    reply = client.post(f"/api/v1/{route}", json=fields)
    assert reply.status_code == 200, reply.json
    return reply.json


def test_a_whole_turn_has_every_hop_and_the_state_after_the_last(client):
    reply = call(client, "best-move", **TWO_JUMPS, depth=4, seed=1, whole_turn=True)
    assert reply["moves"] == ["d6xd4", "d4xd2"]
    assert reply["move"] == reply["pv"][0] == "d6xd4"
    assert reply["state"] == call(client, "state", **TWO_JUMPS, moves=reply["moves"])


@pytest.mark.parametrize(("rules", "hops"), [("fox-places", 1), ("fox-first,fox-places", 2)])
def test_a_whole_turn_goes_on_after_a_placing_until_the_geese_move(client, rules, hops):
    reply = call(client, "best-move", rules=rules, level="easy", whole_turn=True)
    assert (reply["move"][0], len(reply["moves"]), reply["state"]["turn"]) == ("@", hops, "geese")


@pytest.mark.parametrize("flag", [None, False])
def test_without_it_the_reply_is_one_hop(client, flag):
    reply = call(client, "best-move", **TWO_JUMPS, depth=4, seed=1, whole_turn=flag)
    assert "moves" not in reply
    assert reply["state"]["position"].endswith(" j 0")


def test_it_is_what_a_loop_over_the_hops_gives(client):
    lengths = set()
    for start in unfinished("traditional", 60):
        asked = {"rules": "traditional", "position": str(start), "level": "4", "seed": 7}
        game = Game(position=start)
        while not game.moves or game.position.in_chain:
            game.play(call(client, "best-move", **asked, moves=game.moves)["move"])
        assert call(client, "best-move", **asked, whole_turn=True)["moves"] == game.moves
        lengths.add(len(game.moves))
    assert lengths > {1}


def test_the_first_hop_leaves_time_for_the_next():
    limits = []

    class Watched(Engine):
        def search(self, *arguments, **budget):
            limits.append(budget["time_limit_ms"])
            return super().search(*arguments, **budget)

    start = Game(**TWO_JUMPS).position
    play_turn(Watched(), start, BestMoveRequest(whole_turn=True, seed=1), 600_000, depth=4)
    first, second = limits
    assert first <= 300_000 < second <= 600_000


def test_a_diagram_is_of_the_state_that_it_comes_with(client):
    for route, fields in (
        ("state", {"moves": ["d6xd4"], "history": True}),
        ("move", {"move": "d6xd4"}),
        ("best-move", {"depth": 2, "whole_turn": True}),
    ):
        asked, unasked = (
            call(client, route, **TWO_JUMPS, **fields, diagram=flag) for flag in (True, False)
        )
        state = asked.get("state", asked)
        assert state["diagram"] == Position.parse(state["position"], "chains").diagram()
        assert "diagram" not in unasked.get("state", unasked)
