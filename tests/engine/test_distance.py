"""The distance network, and what hard and analysis make of it, with no tables."""

from statistics import mean

import pytest

from foxgeese import Engine, Position
from foxgeese.engine import _networks
from foxgeese.errors import EngineUnavailableError
from tests.samples import at_count, rows, trap


def far_rows(total, side=None):
    """Those with a choice, and beyond the reach of the prover."""
    pairs = ((Position.parse(row["position"]), row) for row in rows("distances"))
    return [
        (position, row)
        for position, row in pairs
        if 24 <= row["plies"] <= 60
        and len(row["best"]) < len(position.legal_moves)
        and side in (None, position.turn)
    ][:total]


@pytest.mark.parametrize("side", ["geese", "fox"])
def test_hard_mostly_plays_a_best_move_and_knows_how_far_the_trap_is(c_engine, side):
    found = [(c_engine.search(p, nodes=30_000, seed=0), row) for p, row in far_rows(60, side)]
    assert mean(result.move in row["best"] for result, row in found) >= 0.9
    assert mean(abs(result.trap_in - row["plies"]) for result, row in found) <= 2
    assert all(result.trap_in % 2 == (side == "geese") for result, _ in found)


def test_the_smallest_budget_still_gives_an_estimate(engine):
    found = [(engine.search(p, nodes=1, seed=0), row) for p, row in far_rows(20)]
    assert mean(abs(result.trap_in - row["plies"]) for result, row in found) <= 4


def test_analysis_ranks_every_winning_move_by_its_trap(c_engine):
    for position, _ in far_rows(30):
        moves = c_engine.analyse(position, nodes=20_000)
        geese_win = "win" if position.turn == "geese" else "loss"
        assert all(bool(move.trap_in) == (move.value == geese_win) for move in moves)
        plies = [move.trap_in for move in moves if move.trap_in]
        assert plies == sorted(plies, reverse=position.turn == "fox")
        assert moves == sorted(moves, key=lambda move: -move.score)


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_both_engines_give_the_same_estimates(depth):
    c, python = Engine("c"), Engine("python")
    for position, _ in far_rows(1, "geese") + far_rows(2, "fox"):
        assert c.analyse(position, depth=depth) == python.analyse(position, depth=depth)


def test_no_trap_is_promised_that_the_quiet_limit_would_draw(engine):
    drawn = 0
    for _, row in far_rows(6):
        position = at_count(row["position"], 59)
        for move in engine.analyse(position, depth=2):
            if position.play(move.move).outcome:
                assert (move.trap_in, move.trap_exact) == (None, False)
                drawn += 1
    assert drawn


@pytest.mark.slow
def test_a_proof_is_exact_unless_the_quiet_limit_may_have_lengthened_it(engine):
    found = engine.search(Position.parse(trap(3)), depth=5)
    assert (found.trap_in, found.trap_exact) == (3, True)
    positions = [at_count(row["position"], 59) for row in rows("traps")[:24]]
    late = [engine.search(position, depth=5, seed=0) for position in positions]
    assert {found.trap_exact for found in late if (found.win_in or 0) > 3} == {False}


@pytest.mark.parametrize(("rules", "level"), [("classic", "9"), ("diagonals", "hard")])
def test_other_levels_and_rules_make_no_estimate(engine, rules, level):
    [(position, _)] = far_rows(1, "geese")
    assert engine.search(Position.parse(str(position), rules), level, depth=2).trap_in is None


def test_a_larger_flock_gets_estimates_once_it_is_down_to_13(engine):
    [(position, _)] = far_rows(1, "geese")
    same = [position, Position.parse(str(position), "geese=17")]
    first, second = (engine.search(at, depth=2, seed=0).trap_in for at in same)
    assert first == second > 0
    assert engine.search(Position.start("geese=17"), depth=2).trap_in is None


def test_hard_keeps_a_win_to_the_end_against_itself(c_engine):
    for position, row in far_rows(6):
        plies = 0
        while not position.outcome:
            position = position.play(c_engine.search(position, nodes=30_000, seed=0).move)
            plies += 1
        assert position.outcome.reason == "fox-trapped"
        assert abs(plies - row["plies"]) <= 8


def test_an_evaluation_network_is_not_taken_for_the_distance_network(monkeypatch):
    monkeypatch.setitem(_networks._FILES, "distance", "network.bin")
    with pytest.raises(EngineUnavailableError, match="distance is damaged"):
        _networks.read_network.__wrapped__("distance")
