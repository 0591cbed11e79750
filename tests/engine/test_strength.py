"""The levels' strength, on budgets of depth and nodes, so that it is the same on every machine."""

from itertools import pairwise
from statistics import mean, median

import pytest

from foxgeese import Position
from foxgeese._ladder import LADDER
from tests.samples import rows
from tools.bench.games import score, series
from tools.bench.models import models
from tools.bench.players import SIDES, Played, computer, play_as
from tools.bench.ratings import fit_ratings

both_sides = pytest.mark.parametrize("side", SIDES)


@both_sides
def test_a_novice_beats_the_first_level(side):
    assert score(series("classic", side, models()[0], "1", 200)) >= 75


@pytest.mark.slow
@both_sides
def test_medium_is_on_average_a_fair_fight_for_those_who_look_two_plies_ahead(side):
    people = [model for model in models() if model.plies == 2]
    scores = [score(series("classic", side, model, "medium", 200)) for model in people]
    assert 40 <= mean(scores) <= 60, scores


@pytest.mark.slow
@pytest.mark.parametrize(("side", "against"), [("geese", "7"), ("fox", "4")])
def test_higher_levels_score_more(side, against):
    scores = [score(series("classic", side, level, against, 60)) for level in ("2", "5", "8")]
    assert all(higher >= lower + 15 for lower, higher in pairwise(scores)), scores


def test_no_fox_takes_a_point_from_hard():
    for fox in (max(models(), key=lambda model: model.plies), "9"):
        assert score(series("classic", "geese", "hard", fox, 5)) == 100


@pytest.mark.parametrize("rules", ["classic", "diagonals", "traditional", "forced-capture"])
def test_low_levels_seldom_draw(rules):
    assert sum(game.result == 0 for game in series(rules, "geese", "easy", "easy", 100)) <= 20


@pytest.mark.parametrize("level", LADDER[:5])
def test_a_low_level_plays_itself_in_120_plies(level):
    assert median(game.plies for game in series("classic", "geese", level, level, 100)) <= 120


@pytest.mark.parametrize(("level", "nodes"), [("medium", None), ("hard", 20_000)])
def test_the_computer_makes_progress_while_the_player_shuffles(c_engine, level, nodes):
    def shuffle(position, _chance):
        steps = [move for move in position.legal_moves if move not in position.captures]
        return max(steps or position.legal_moves, key=lambda move: (move[4], move))

    geese = computer(c_engine, level, nodes=nodes)
    assert {play_as("geese", Position.start(), geese, shuffle, s).result for s in range(3)} == {1}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "least"), [("critical", 998), ("scattered", 997)])
def test_hard_finds_the_moves_that_decide_a_game_and_needs_its_search_to(c_engine, name, least):
    def found(**budget):
        return sum(
            c_engine.search(Position.parse(row["position"]), seed=0, **budget).move in row["best"]
            for row in rows(name)
        )

    assert found(depth=1) < least <= found(nodes=10_000)


def test_ratings_follow_from_scores():
    won, drawn, lost = (Played(result, 1) for result in (1, 0, -1))
    results = {("a", "b"): [won, drawn] * 500, ("c", "b"): [lost] * 1000 + [won] * 100}
    rating = fit_ratings(results)
    assert rating["a"] - rating["b"] == pytest.approx(191, abs=2)  # 75%
    assert rating["b"] - rating["c"] == pytest.approx(400, abs=2)  # ten to one
