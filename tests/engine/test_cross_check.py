"""The C and Python engines were written separately. Here each checks the other."""

import random
from functools import cache
from itertools import product

import pytest

from foxgeese import Position
from foxgeese._definitions import SCORE_WIN
from foxgeese._ladder import LADDER
from foxgeese._rules.board import POINTS
from foxgeese._rules.notation import NOWHERE
from foxgeese._rules.position import node_of, position_of
from foxgeese.engine._c import lib
from foxgeese.engine._core import Budget
from foxgeese.engine._fallback import PythonCore
from foxgeese.engine._native import NativeCore
from foxgeese.errors import IllegalMoveError
from tests.engine import native
from tests.samples import (
    MIXED_RULES,
    PERFT_ROWS,
    RULE_SETS,
    at_count,
    random_game,
    trap,
    unfinished,
)

C, PYTHON = NativeCore(), PythonCore()
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)
and_random_mixes = pytest.mark.parametrize("rules", [*RULE_SETS, *MIXED_RULES])


@pytest.mark.parametrize("rules", dict.fromkeys(row["rules"] for row in PERFT_ROWS))
def test_perft(engine, rules):
    for row in (row for row in PERFT_ROWS if row["rules"] == rules):
        position = Position.parse(row["position"], rules)
        assert position.legal_moves == native.describe(position)["legal_moves"] == row["moves"]
        assert [engine.perft(position, depth) for depth in range(6)] == [1, *row["perft"]]


@pytest.mark.parametrize("core", [C, PYTHON], ids=["c", "python"])
def test_perft_stops_at_the_quiet_limit(core):
    def count(position, depth):
        after = map(position.play, position.legal_moves)
        return sum(count(child, depth - 1) for child in after) if depth else 1

    for quiet in range(56, 61):
        assert core.perft(at_count(trap(5), quiet), 3) == count(at_count(trap(5), quiet), 3)


def test_deep_perft_from_the_start(c_engine):
    assert c_engine.perft(Position.start(), 10) == 33_944_366


@and_random_mixes
def test_the_rules_agree_over_random_games(rules):
    assert native.start(rules) == str(Position.start(rules))
    assert native.describe(Position.start(rules))["lines"] == Position.start(rules).rules.lines
    for position in (p for seed in range(4) for p in random_game(rules, seed)):
        described = native.describe(position)
        del described["lines"]
        assert described == {name: getattr(position, name) for name in described}
        for move in position.legal_moves:
            assert native.play(position, move) == str(position.play(move))


@pytest.mark.parametrize("rules", MIXED_RULES)
def test_perft_agrees_at_the_start_and_near_the_end(rules):
    games = [random_game(rules, seed) for seed in range(3)]
    for position in {games[0][0], *(p for game in games for p in game[-3:])}:
        assert all(C.perft(position, depth) == PYTHON.perft(position, depth) for depth in (1, 2, 3))


@and_random_mixes
def test_every_refusal_has_the_same_reason(rules):
    for position in [Position.start(rules), *unfinished(rules, 3)]:
        origins = [position.fox, *random.Random(0).sample(sorted(POINTS), 12)]
        for move in [
            "stop",
            *(f"@{point}" for point in POINTS),
            *map("".join, product(origins, "-x", POINTS)),
        ]:
            try:
                expected = str(position.play(move))
            except IllegalMoveError as refusal:
                expected = refusal.reason
            assert native.play(position, move) == expected


@every_rule_set
def test_evaluations_agree(rules):
    for position in (p for seed in range(4) for p in random_game(rules, seed)):
        for level in ("medium", "9", "hard"):
            assert C.evaluate(position, level) == PYTHON.evaluate(position, level)


@pytest.mark.parametrize("simd", [lib.FG_SIMD_PORTABLE, lib.FG_SIMD_NONE])
@pytest.mark.parametrize("rules", ["classic", "geese=17", "diagonals,forced-capture,chains"])
def test_the_network_gives_the_same_values_with_any_vectors_or_none(simd, rules):
    other = NativeCore(simd)
    for position in unfinished(rules, 10):
        searches = [core.search(position, "hard", Budget(nodes=5_000), 1) for core in (C, other)]
        assert len({(found.score, found.depth, *found.pv) for found in searches}) == 1


def minimax(root, depth, level):
    """With no pruning. Beyond the depth, the fox may go on capturing."""

    @cache
    def score(node, ply):
        if outcome := node.outcome:
            sign = {None: 0, node.turn: 1}.get(outcome.winner, -1)
            return sign * (SCORE_WIN - ply)
        moves, scores = list(node.moves()), []
        if ply >= depth:
            moves = [move for move in moves if move.captured != NOWHERE]
            if not (moves and node.rules.forced_capture):
                scores.append(C.evaluate(position_of(node), level))
        scores += [
            score(after, ply + 1) * (1 if after.turn == node.turn else -1)
            for after in map(node.after, moves)
        ]
        return max(scores)

    return score(node_of(root), 0)


def exhaustive_score(core, position, level, depth):
    return core.search(position, level, Budget(depth=depth), 0, exhaustive=True).score


@pytest.mark.slow
@every_rule_set
def test_a_search_without_inexact_pruning_equals_minimax(rules):
    for position, depth in zip(unfinished(rules, 8), [1, 2, 3, 3, 3, 3, 4, 4], strict=True):
        expected = minimax(position, depth, "hard")
        assert exhaustive_score(C, position, "hard", depth) == expected
        assert exhaustive_score(PYTHON, position, "hard", depth) == expected


@pytest.mark.parametrize("quiet", [0, 55, 57, 59])
def test_a_search_near_the_quiet_limit_equals_minimax(quiet):
    position = at_count(trap(5), quiet)
    assert exhaustive_score(C, position, "medium", 5) == minimax(position, 5, "medium")


@pytest.mark.slow
@every_rule_set
def test_deeper_searches_agree(rules):
    for position in unfinished(rules, 3):
        scores = {exhaustive_score(core, position, "medium", 6) for core in (C, PYTHON)}
        assert len(scores) == 1


@every_rule_set
def test_the_provers_agree(rules):
    ends = [at for seed in range(8) for at in random_game(rules, seed, 400)[-4::2]]
    traps = [at_count(trap(plies), 0, rules) for plies in (1, 3, 5)]
    proved = 0
    for position in (p for p in ends + traps if not p.outcome):
        proofs = [core.prove(position, Budget(depth=5)) for core in (C, PYTHON)]
        assert len({proof and (proof.move, proof.win_in) for proof in proofs}) == 1
        proved += proofs[0] is not None
    assert proved  # two provers that never find a win would agree too


@pytest.mark.slow
@every_rule_set
def test_a_seed_gives_a_level_the_same_move_in_both(rules, unhurried):
    levels = [*LADDER[:5] * 3, *LADDER[5:9]]  # the low ones err most; only C prunes at the last
    for seed, (level, position) in enumerate(zip(levels, unfinished(rules, 19), strict=True)):
        found = [core.search(position, level, Budget(), seed) for core in (C, PYTHON)]
        assert len({(each.move, each.score, each.depth) for each in found}) == 1


@every_rule_set
def test_analyses_agree(rules):
    for position in unfinished(rules, 8):
        assert C.analyse(position, Budget(depth=1)) == PYTHON.analyse(position, Budget(depth=1))
