"""How the engines play under `fox-places`, `fox-diagonals` and `breakthrough`."""

from collections import Counter
from random import Random

import pytest

from foxgeese import Engine, Position, Rules
from foxgeese._ladder import LADDER
from foxgeese._rules.board import NAMES, neighbours, rank_of
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese._rules.position import position_of
from foxgeese.engine._core import Budget
from tests.engine.test_cross_check import PYTHON, C, exhaustive_score, minimax
from tools.bench.facts import reason_holds

PLACINGS = ["fox-places", "fox-first,fox-places", "geese=17,chains,fox-first,fox-places"]


def crowded(rules, seed):
    """The geese are to move, and stand thickly around a fox on rank 2 or 3."""
    chance, near = Random(seed), neighbours(True)
    fox = chance.choice([point for point in NAMES if rank_of(point) in (1, 2)])
    around = sorted({far for point in near[fox] for far in (point, *near[point])} - {fox})
    flock = sum(1 << point for point in chance.sample(around, min(len(around) - 2, 13)))
    return position_of(Node(Rules.parse(rules), flock, fox, GEESE, 0))


@pytest.mark.parametrize("option", ["fox-diagonals", "breakthrough", "forced-capture,breakthrough"])
def test_the_provers_agree_on_the_traps_that_an_option_spoils(option):
    def plies(core, rules, seed):
        position = crowded(f"min-geese=5,{rules}".strip(","), seed)
        proof = not position.outcome and core.prove(position, Budget(depth=3))
        return proof and proof.win_in

    found = [plies(C, option, seed) for seed in range(150)]
    assert found == [plies(PYTHON, option, seed) for seed in range(150)]
    assert found != [plies(C, "", seed) for seed in range(150)]
    assert 3 in found


@pytest.mark.parametrize("rules", PLACINGS)
def test_a_placing_scores_as_minimax_does(rules):
    start = Position.start(rules)
    for depth in (1, 2, 3):
        scores = {exhaustive_score(core, start, "hard", depth) for core in (C, PYTHON)}
        assert scores == {minimax(start, depth, "hard")}


@pytest.mark.parametrize("rules", PLACINGS)
def test_both_engines_place_and_analyse_alike(rules, unhurried):
    start = Position.start(rules)
    for seed, level in enumerate(LADDER[:5]):
        assert len({core.search(start, level, Budget(), seed).move for core in (C, PYTHON)}) == 1
    for depth in (1, 3):
        c, python = (
            {each.move: (each.score, each.trap_in, each.reason) for each in moves}
            for moves in (core.analyse(start, Budget(depth=depth)) for core in (C, PYTHON))
        )
        assert c == python


@pytest.mark.parametrize(("rules", "parity"), [("fox-places", 0), ("fox-first,fox-places", 1)])
def test_the_distance_to_the_trap_counts_the_placing(c_engine, rules, parity):
    start = Position.start(rules)
    found = [c_engine.search(start, nodes=20_000, seed=0), *c_engine.analyse(start, depth=3)]
    assert {each.trap_in % 2 for each in found} == {parity}


def test_a_move_that_draws_at_once_leaves_no_goose_in_danger(engine):
    position = Position.parse(
        "2G/3/2F1G2/2GGGG1/G1GGG2/1G1/G1G g 5", "quiet-limit=6,fox-diagonals,breakthrough"
    )
    hints = [each for each in engine.analyse(position, depth=1) if each.reason]
    assert all(reason_holds(position, each) for each in hints)


def test_once_the_fox_is_on_d4_the_book_applies(engine):
    found = engine.search(Position.start("fox-places").play("@d4"), depth=1)
    assert (found.win_in, found.trap_exact) == (55, True)


@pytest.mark.parametrize("rules", ["fox-diagonals", "breakthrough"])
def test_the_classic_distances_do_not_apply_to_other_rules(engine, rules):
    found = engine.search(Position.start(rules), depth=1)
    assert (found.win_in, found.trap_in) == (None, None)


@pytest.mark.parametrize("rules", ["fox-places", "traditional,fox-places"])
@pytest.mark.parametrize("level", ["1", "easy", "medium", "7"])
def test_a_low_level_starts_on_various_points_near_the_flock(rules, level):
    engine, start = Engine("c"), Position.start(rules)
    chosen = Counter(engine.search(start, level, seed=seed).move for seed in range(60))
    assert sum(times for move, times in chosen.items() if move[-1] in "45") >= 57
    assert len(chosen) >= 6
    assert max(chosen.values()) < 30


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("3/3/3F3/7/GG1GGGG/1GG/1GG g 0", "d2-c2", "guards-back-row"),
        ("3/3/3F3/7/GG1GGGG/1GG/1GG f 0", "d5-c5", "heads-for-back-row"),
        ("3/3/7/7/GG1GGGG/FGG/1GG f 0", "c2-c1", "wins-game"),
    ],
)
def test_hints_know_of_the_back_row(engine, position, move, reason):
    position = Position.parse(position, "breakthrough")
    [hint] = (each for each in engine.analyse(position, depth=2) if each.move == move)
    assert hint.reason == reason
    assert reason_holds(position, hint)
