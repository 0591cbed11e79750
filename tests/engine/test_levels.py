"""The ladder's names, and the ways in which its levels err."""

from collections import Counter
from itertools import pairwise

import pytest

from foxgeese import Position
from foxgeese._definitions import SCORE_ESTIMATE, SCORE_PROVED
from foxgeese._ladder import LADDER, LEVELS, NAMED_LEVELS
from foxgeese._rules.position import node_of
from foxgeese.engine._core import Budget
from foxgeese.engine._fallback import PythonCore
from foxgeese.engine._fallback.weakness import Weakness
from tests.samples import unfinished

FREE_GOOSE = Position.parse("3/3/7/G2F3/GGGGGGG/G1G/GGG f 0")
GOOSE_CAN_HANG = Position.start()  # c3-c4 and e3-e4 give one away


@pytest.mark.parametrize(("name", "number"), [("easy", "2"), ("medium", "5"), ("hard", "10")])
def test_a_name_plays_as_its_number(engine, name, number):
    assert NAMED_LEVELS[name] == number
    for seed, position in enumerate(unfinished("classic", 8)):
        named, numbered = (
            engine.search(position, level, seed=seed, nodes=200) for level in (name, number)
        )
        assert (named.pv, named.score) == (numbered.pv, numbered.score)


def test_no_trait_gets_worse_on_the_way_up():
    assert list(LADDER) == [str(number) for number in range(1, 11)]
    for lower, higher in pairwise(LEVELS.values()):
        for skill in ("depth", "positional", "network"):
            assert getattr(lower, skill) <= getattr(higher, skill)
        for fault in (
            "noise",
            "boldness",
            "geese_haste",
            "geese_overlook",
            "fox_haste",
            "fox_overlook",
        ):
            assert getattr(lower, fault) >= getattr(higher, fault)


def test_the_lower_the_level_the_more_jumps_it_overlooks(c_engine):
    def moves(position, level):
        return [c_engine.search(position, level, seed=seed).move for seed in range(300)]

    levels = ("1", "3", "7")
    missed = [300 - moves(FREE_GOOSE, level).count("d4xd2") for level in levels]
    hung = [
        sum(bool(GOOSE_CAN_HANG.play(move).threatened) for move in moves(GOOSE_CAN_HANG, level))
        for level in levels
    ]
    assert missed == pytest.approx([3 * LEVELS[level].fox_overlook for level in levels], abs=20)
    assert missed[0] > missed[1] > missed[2]
    assert hung[0] > hung[1] > hung[2]


def test_a_fox_overlooks_less_with_each_capture(engine):
    def missed(back_rank):
        position = Position.parse(f"3/3/7/G2F3/GGGGGGG/G1G/{back_rank} f 0")
        return sum(engine.search(position, "medium", seed=s).move != "d4xd2" for s in range(100))

    assert missed("GGG") > missed("GG1") > missed("1G1") == 0


@pytest.mark.parametrize("level", ["1", "2", "3"])
def test_a_low_fox_stays_by_the_flock(c_engine, level):
    def nearest_goose(position):
        file, rank = map(ord, position.fox)
        return min(abs(ord(at[0]) - file) + abs(ord(at[1]) - rank) for at in position.geese)

    distances = []
    for seed in range(20):
        position = Position.start()
        for _ in range(20):
            if position.outcome:
                break
            player = level if position.turn == "fox" else "7"
            position = position.play(c_engine.search(position, player, seed=seed).move)
            if position.turn == "geese":
                distances.append(nearest_goose(position))
    assert sum(distance > 2 for distance in distances) < len(distances) / 10


def test_a_hasty_turn_looks_one_ply_ahead_unless_the_request_sets_the_depth(engine):
    def depths(**budget):
        searches = (engine.search(FREE_GOOSE, "6", seed=seed, **budget) for seed in range(100))
        return Counter(found.depth for found in searches)

    usual = depths()
    assert set(usual) == {1, LEVELS["6"].depth}
    assert usual[1] == pytest.approx(LEVELS["6"].fox_haste, abs=15)
    assert set(depths(depth=2)) == {2}


def test_a_hasty_turn_does_without_the_network(engine):
    """Levels 6 and 9 have the same positional, and only 9 has some of the network."""
    start = Position.start()
    found = [engine.search(start, "9", seed=seed, depth=1) for seed in range(200)]
    for seed, each in enumerate(found):
        is_hasty = Weakness(LEVELS["9"], node_of(start), seed).hasty
        after = start.play(each.move)
        if not after.threatened:
            assert (each.score == -engine._core.evaluate(after, "6")) == is_hasty


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "diagonals", "traditional"])
def test_no_impulse_outweighs_a_proof(rules):
    for seed, position in enumerate(unfinished(rules, 200)):
        node = node_of(position)
        bonuses = list(map(Weakness(LEVELS["1"], node, seed).bonus, node.moves()))
        assert max(bonuses) - min(bonuses) + SCORE_ESTIMATE < SCORE_PROVED


def test_a_level_without_noise_plays_alike_for_every_seed(monkeypatch):
    monkeypatch.setitem(LEVELS, "10", LEVELS["10"]._replace(noise=0, network=0))
    start = Position.start("geese=15")  # not in the book, where the seed picks the move
    found = (PythonCore().search(start, "10", Budget(depth=1), seed) for seed in range(20))
    assert len({each.move for each in found}) == 1
