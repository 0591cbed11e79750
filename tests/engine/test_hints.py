"""The reason of an analysed move."""

from itertools import islice

import pytest

from foxgeese import Engine, MoveAnalysis, Position
from tests.site.test_catalogues import ENGLISH
from tools.bench.facts import reason_holds
from tools.bench.reviews import model_games

REASONS = {key.partition(".")[2] for key in ENGLISH if key.startswith("reason.")}
# The fox near the back of the flock, and a game at its quiet limit.
RARE = ["GGFGG2/7/3/3 f 0", "GG1GG2/2F4/3/3 f 0", "GG1GG2/2F4/3/3 g 59"]


@pytest.fixture(scope="module")
def positions():
    games = list(islice(model_games("tests of hints"), 15))
    games += islice(model_games("tests of hints", ("fox-places,fox-diagonals,breakthrough",)), 4)
    rare = [Position.parse(f"3/3/GGGGGGG/{rest}") for rest in RARE]
    return rare + [at for game in games for at in game.positions[:-8:9] + game.positions[-8:-1]]


@pytest.fixture(scope="module")
def analyses(positions):
    engine = Engine("c")
    return [(position, engine.analyse(position, depth=4)) for position in positions]


@pytest.mark.slow
def test_every_reason_is_true_and_has_words(analyses):
    reasoned = [(at, move) for at, moves in analyses for move in moves if move.reason]
    assert [(at, move) for at, move in reasoned if not reason_holds(at, move)] == []
    assert {move.reason for _, move in reasoned} == REASONS
    assert {f"idea.{reason}" for reason in REASONS} <= ENGLISH.keys()


@pytest.mark.parametrize("side", ["geese", "fox"])
def test_four_hints_in_five_have_a_reason(analyses, side):
    hints = [moves[0].reason for at, moves in analyses if at.turn == side]
    assert hints.count(None) < len(hints) / 5


@pytest.mark.slow
def test_both_engines_give_the_same_reasons(positions):
    for position in positions[::3]:
        depth = 2 if position.turn == "fox" else 1
        c, python = (Engine(kind).analyse(position, depth=depth) for kind in ("c", "python"))
        assert {m.move: m.reason for m in c} == {m.move: m.reason for m in python}, position


@pytest.mark.parametrize("reason", sorted(REASONS))
def test_the_check_refuses_a_false_reason(reason):
    idle = {"g 0": "c1-d1", "f 0": "c7-d7"}
    for mover, move in idle.items():
        position = Position.parse(f"F2/3/7/7/GGGGGGG/GGG/G2 {mover}", "retreat")
        if (move, reason) not in {("c7-d7", "gains-freedom"), ("c1-d1", "guards-goose")}:
            hint = MoveAnalysis(move, 0, None, "draw", False, reason, [move])
            assert not reason_holds(position, hint)
