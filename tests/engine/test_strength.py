"""The levels' strength, on node budgets, so that the results are the same on every machine."""

import pytest

from foxgeese import Position
from tests.samples import rows
from tools.bench.players import computer, play_as, simple_player

both_sides = pytest.mark.parametrize("side", ["geese", "fox"])


def wins(side, player, opponent, games):
    results = [play_as(side, Position.start(), player, opponent, seed) for seed in range(games)]
    return sum(game.result > 0 for game in results)


@both_sides
def test_a_simple_player_beats_easy_but_not_medium(c_engine, side):
    assert wins(side, simple_player, computer(c_engine, "easy"), 40) >= 20
    assert wins(side, simple_player, computer(c_engine, "medium"), 40) < 10


@both_sides
def test_a_simple_player_never_beats_hard(c_engine, side):
    assert wins(side, simple_player, computer(c_engine, "hard", nodes=10_000), 5) == 0


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_computer_makes_progress_while_the_player_shuffles(c_engine, level):
    def shuffle(position, _chance):
        steps = [move for move in position.legal_moves if move not in position.captures]
        return max(steps or position.legal_moves, key=lambda move: (move[4], move))

    assert wins("geese", computer(c_engine, level, nodes=20_000), shuffle, 3) == 3


def test_hard_finds_the_moves_that_decide_a_game(c_engine):
    def right(row):
        position = Position.parse(row["position"])
        return c_engine.search(position, nodes=10_000, seed=0).move in row["best"]

    assert sum(map(right, rows("critical"))) >= 990
