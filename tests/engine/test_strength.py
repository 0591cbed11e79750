"""The levels' strength, on budgets of depth and nodes, so that it is the same on every machine."""

from itertools import pairwise

import pytest

from foxgeese import Position
from tests.samples import rows
from tools.bench.models import models
from tools.bench.players import SIDES, Played, computer, score, series
from tools.bench.ratings import fit_ratings

both_sides = pytest.mark.parametrize("side", SIDES)


@both_sides
def test_a_novice_beats_the_first_level(c_engine, side):
    games = series(side, "classic", models()[0], computer(c_engine, "1"), 40)
    assert score(games) >= 75


@both_sides
def test_medium_is_a_fair_fight_for_those_who_look_two_plies_ahead(c_engine, side):
    medium, people = computer(c_engine, "medium"), [m for m in models() if m.plies == 2]
    games = [game for model in people for game in series(side, "classic", model, medium, 40)]
    assert 30 <= score(games) <= 70


@pytest.mark.parametrize(("side", "against"), [("geese", "7"), ("fox", "4")])
def test_higher_levels_score_more(c_engine, side, against):
    opponent = computer(c_engine, against)
    players = [computer(c_engine, level) for level in ("2", "5", "8")]
    scores = [score(series(side, "classic", player, opponent, 30)) for player in players]
    assert all(higher >= lower + 15 for lower, higher in pairwise(scores)), scores


@pytest.mark.parametrize(("level", "nodes"), [("medium", None), ("hard", 20_000)])
def test_the_computer_makes_progress_while_the_player_shuffles(c_engine, level, nodes):
    def shuffle(position, _chance):
        steps = [move for move in position.legal_moves if move not in position.captures]
        return max(steps or position.legal_moves, key=lambda move: (move[4], move))

    assert (
        score(series("geese", "classic", computer(c_engine, level, nodes=nodes), shuffle, 3)) == 100
    )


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
