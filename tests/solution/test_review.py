"""Reviews where the tables answer."""

from foxgeese import Engine, Game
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
