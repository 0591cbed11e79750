"""Reviews where the tables answer."""

import json
from dataclasses import asdict
from itertools import islice

import pytest

from foxgeese import Engine, Game
from tests.device.test_review import REVIEW_ONLINE, request_for
from tests.solution.helpers import SMALL, positions
from tests.solution.test_perfect import RANKING, critical, move_values
from tools.bench.facts import line_shows_reason


def test_a_move_that_changes_the_value_is_marked_and_its_best_keeps_it(tables):
    engine = Engine()
    for position in critical(tables, 24):
        values = move_values(tables, position)
        worst, *_, best = sorted(values, key=lambda move: RANKING.index(values[move]))
        [move] = engine.review(Game(position=position, moves=[worst]), nodes=5_000)
        assert (move.value_before, move.value, move.exact) == (values[best], values[worst], True)
        assert move.mark in ("mistake", "blunder")
        assert (values[move.best], move.better) == (values[best], move.best)
        assert line_shows_reason(position, move)


def test_a_move_that_keeps_the_value_is_at_worst_an_inaccuracy(tables):
    engine = Engine()
    for position in critical(tables, 12):
        values = move_values(tables, position)
        best = max(values.values(), key=RANKING.index)
        for sound in (move for move in values if values[move] == best):
            [move] = engine.review(Game(position=position, moves=[sound]), nodes=5_000)
            assert (move.better, move.mark in (None, "inaccuracy")) == (None, True)


@pytest.mark.slow
def test_the_page_weighs_draws_as_the_library_does(tables, node, start_server):
    """It reviews move by move when the server runs out of time, and gets the tables' scores."""
    engine, api = Engine(), f"{start_server().url}/api/v1/"
    out_of_time = json.dumps({"moves": [], "complete": False, "engine": "c"})
    gifts = (
        Game(position=position, moves=[move])
        for position in positions(SMALL)
        if position.turn == "geese" and tables.winner(position) == "draw"
        for move, value in move_values(tables, position).items()
        if value == "draw" and position.play(move).captures
    )
    reviews = ((game, asdict(engine.review(game)[0])) for game in gifts)
    for game, marked in islice((pair for pair in reviews if pair[1]["mark"]), 2):
        assert node.run(REVIEW_ONLINE, [api, request_for(game), out_of_time])["moves"] == [marked]
