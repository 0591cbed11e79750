"""Lists of moves: both engines play them as `Game` does, and long ones hold up nobody."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxgeese import Game
from foxgeese.engine._replay import replay
from foxgeese.errors import FoxGeeseError
from tests.samples import any_rules
from tests.web.calls import is_busy, occupy, post, wait_until
from tools.long_game import long_game

SPELLINGS = [str, str.upper, lambda move: f" {move.replace('-', '–').replace('x', '×')}\n"]
INTRUDERS = ["", "stop", "c3-c4", "c3xc4", "a1-a2", "c3-c4\nd4-d5", "c3-c4\0", "\ud800", "é" * 40]


def result_of(function):
    try:
        return function()
    except FoxGeeseError as error:
        return type(error), str(error), vars(error)


@settings(max_examples=150)
@given(any_rules, st.randoms(use_true_random=False), st.none() | st.sampled_from(INTRUDERS))
def test_replaying_gives_what_a_game_gives(rules, chance, intruder):
    game = Game(rules)
    for _ in range(chance.randrange(80)):
        if not game.outcome:
            game.play(chance.choice(list(game.position.captures) or game.legal_moves))
    moves = [chance.choice(SPELLINGS)(move) for move in game.moves]
    if intruder is not None:
        moves.insert(chance.randint(0, len(moves)), intruder)

    def by_game():
        positions = Game(rules, moves=moves).positions
        return positions[-1], [str(position) for position in positions[1:]]

    expected = result_of(by_game)
    assert result_of(lambda: replay(game.start, moves, "c", history=True)) == expected
    assert result_of(lambda: replay(game.start, moves, "python", history=True)) == expected


@pytest.mark.slow
def test_the_c_engine_leaves_python_no_step_of_a_long_game(client):
    def steps_to_answer(request):
        steps = []
        sys.setprofile(lambda _frame, event, _argument: event == "call" and steps.append(event))
        try:
            reply = client.post("/api/v1/state", json=request | {"history": True})
        finally:
            sys.setprofile(None)
        assert len(reply.json["history"]) == len(request["moves"])
        return len(steps)

    game = long_game()
    assert len(game["moves"]) > 7000
    short = steps_to_answer(game | {"moves": game["moves"][:10]})
    assert steps_to_answer(game) < 2 * short


@pytest.mark.parametrize(("engine", "status"), [("c", 200), ("python", 503)])
def test_a_long_game_is_queued_only_where_it_is_slow(start_server, engine, status):
    flags = f"--engine {engine} --searches 1 --search-wait-ms 0 --time-limit-ms 600000"
    server, game = start_server(*flags.split()), long_game()
    searching = occupy(server)
    assert post(server, "state", **game).status_code == status
    assert post(server, "state", rules=game["rules"], moves=game["moves"][:200]).ok

    searching.close()
    wait_until(lambda: not is_busy(server))
    assert post(server, "state", **game).json()["position"] == str(Game(**game).position)
    assert post(server, "state", **game | {"moves": [*game["moves"], "?"]}).json()["index"] > 7000
