"""The perfect level, analysis and review, once the distances are built."""

import logging
import shutil
from itertools import islice, pairwise

import pytest

from foxgeese import Engine, Game
from tests.solution.helpers import SMALL, at_count, positions


@pytest.fixture
def tables(tables_with_distances):
    return tables_with_distances


def far_wins(tables, count):
    """Beyond what a search of a few hundred nodes can prove."""
    far = (each for each in positions(SMALL, seed=2) if (tables.trap_in(each) or 0) > 10)
    return list(islice(far, count))


def trap_after(tables, position, move):
    rest = tables.trap_in(position.play(move))
    return None if rest is None else rest + 1


def test_perfect_takes_the_shortest_way_against_the_longest_defence(tables):
    for start in far_wins(tables, 4):
        game, plies = Game(position=start), tables.trap_in(start)
        while not game.outcome:
            found = Engine().search(game.position, "perfect", nodes=200, seed=0)
            assert (found.trap_in, found.trap_exact) == (plies - len(game.moves), True)
            game.play(found.move)
        assert (len(game.moves), game.outcome.reason) == (plies, "fox-trapped")


@pytest.mark.parametrize("nodes", [100, 20_000])
def test_analysis_ranks_by_the_exact_distance(tables, nodes):
    for position in far_wins(tables, 6):
        for counted in (position, at_count(position, 56)):
            moves = Engine().analyse(counted, nodes=nodes)
            for each in moves:
                expected = trap_after(tables, counted, each.move)
                assert (each.trap_in, each.trap_exact) == (expected, expected is not None)
                assert not (expected and each.win_in) or abs(each.win_in) == expected
            traps = [each.trap_in for each in moves if each.trap_in]
            assert traps == sorted(traps, reverse=counted.turn == "fox")
            assert all(first.score >= second.score for first, second in pairwise(moves))


def test_a_review_has_the_distance_of_every_move(tables):
    [start] = far_wins(tables, 1)
    game = Game(position=start)
    while not game.outcome and len(game.moves) < 6:
        won = [move for move in game.legal_moves if trap_after(tables, game.position, move)]
        game.play(won[-1])
    reviewed = Engine().review(game, nodes=200)
    expected = [trap_after(tables, *pair) for pair in zip(game.positions, game.moves, strict=False)]
    assert [(each.trap_in, each.trap_exact) for each in reviewed] == [(n, True) for n in expected]


def test_damaged_distances_are_reported_and_the_tables_still_answer(
    tables, distances_folder, tmp_path, caplog
):
    [position] = far_wins(tables, 1)
    folder = shutil.copytree(distances_folder, tmp_path / "tables")
    for path in (folder / "distances").iterdir():
        path.write_bytes(b"")
    engine = Engine(tables=folder)
    with caplog.at_level(logging.WARNING):
        move = engine.search(position, "perfect", nodes=200).move
    assert tables.winner(position.play(move)) == "geese"
    assert all(each.exact for each in engine.analyse(position, nodes=200))
    assert "run `foxgeese solve --distances` to rebuild it" in caplog.text
