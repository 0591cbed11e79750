"""Tables for other rules than the classic ones: what they share, and who reads them."""

import shutil
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from foxgeese import Engine, Game, Position, Rules
from foxgeese._rules.notation import FOX_PLACING
from foxgeese._rules.position import node_of, position_of
from foxgeese.errors import NoTablesError
from foxgeese.solution import Tables
from foxgeese.solution._conversion import WorkCounter, solve_again
from foxgeese.solution._plan import Plan, with_every_start
from foxgeese.solution._prober import Prober
from foxgeese.solution._verify import best_of_successors
from tests.solution.helpers import SMALL, at_count, build, contents, pad, positions
from tests.solution.test_perfect import RANKING, conversion_plies, move_values

pytestmark = pytest.mark.slow

FROZEN = Path(__file__).parents[1] / "data" / "tables-v2"
FOURTEEN_GEESE = "3/3/7/G2F3/GGGGGGG/GGG/GGG g 0"


@pytest.fixture(scope="module", params=["chains", "diagonals,forced-capture,chains"])
def solved(request, tmp_path_factory):
    """A part of the game under other rules, and a folder with nothing else."""
    plan = Plan(Rules.parse(request.param), max_distance=18)
    folder = tmp_path_factory.mktemp("rules")
    build(folder, plan)
    return plan, pad(folder, plan.rules)


def test_values_are_the_best_of_their_successors(solved):
    plan, folder = solved
    tables, seen = Tables(folder), Counter()
    for number, position in enumerate(islice(positions(plan), 2000)):
        if not position.in_chain:
            position = at_count(position, (0, 0, 57, 59)[number % 4])
        winner = tables.winner(position)
        assert winner == best_of_successors(Prober(tables._store), position), position
        seen[winner, position.in_chain] += 1
    assert min(seen["geese", False], seen["fox", False], seen["draw", False]) > 5
    assert min(seen["fox", True], seen["draw", True]) > 5


def test_solving_again_finds_the_plies_to_conversion_that_a_search_does(solved):
    plan, folder = solved
    tables = Tables(folder)
    with_chains = (each for each in positions(plan) if len(each.geese) > 9 and not each.in_chain)
    won = (each for each in with_chains if tables.winner(each) != "draw")
    for position in islice((p for p in won if tables.winner(at_count(p, 58)) == "draw"), 5):
        node, winner = node_of(position), tables.winner(position)
        found = solve_again(tables._store, [node], winner, WorkCounter(lambda: None))
        assert found == {node: conversion_plies(tables, position)}


@pytest.mark.parametrize("in_chain", [False, True])
def test_perfect_play_analysis_and_review_are_exact(solved, in_chain):
    plan, folder = solved
    tables, engine = Tables(folder), Engine(tables=folder)
    sample = (each for each in positions(plan) if each.in_chain == in_chain)
    for position in islice((p for p in sample if len({*move_values(tables, p).values()}) > 1), 6):
        values = move_values(tables, position)
        worst, *_, best = sorted(values, key=lambda move: RANKING.index(values[move]))
        assert values[engine.search(position, "perfect", depth=1).move] == values[best]
        analysis = engine.analyse(position, depth=1)
        assert {each.move: each.value for each in analysis if each.exact} == values
        [move] = engine.review(Game(position=position, moves=[worst]), nodes=2_000)
        assert (move.value_before, move.value, move.exact) == (values[best], values[worst], True)


def test_in_a_draw_the_fox_picks_the_chain_that_leaves_the_geese_most_ways_to_go_wrong(solved):
    plan, folder = solved
    tables, engine = Tables(folder), Engine(tables=folder)

    def traps(position):
        values = move_values(tables, position)
        if position.turn == "geese":
            return list(values.values()).count("loss")
        return max(traps(position.play(move)) for move in values if values[move] == "draw")

    def has_a_chain_to_weigh(position):
        draws = [move for move, value in move_values(tables, position).items() if value == "draw"]
        after = list(map(position.play, draws))
        return any(each.in_chain for each in after) and len(set(map(traps, after))) > 1

    drawn = (p for p in positions(plan) if p.captures and tables.winner(p) == "draw")
    for position in islice(filter(has_a_chain_to_weigh, drawn), 5):
        found = engine.search(position, "perfect", depth=1)
        assert traps(position.play(found.move)) == traps(position)


def test_tables_answer_only_under_their_own_rules(solved):
    plan, folder = solved
    engine = Engine(tables=folder)
    assert engine.solved == with_every_start(plan.rules)
    assert "perfect" not in engine.levels
    with pytest.raises(NoTablesError, match="run `foxgeese solve` to"):
        Tables(folder).winner(Position.start())


@pytest.mark.parametrize("rules", ["geese=15", "geese=17", "fox-places", "geese=17,fox-first"])
def test_the_classic_tables_answer_for_13_geese_or_fewer(tables, rules):
    engine = Engine()
    for classic in islice(positions(SMALL), 20):
        position = Position.parse(str(classic), rules)
        assert tables.winner(position) == tables.winner(classic)
        assert engine.analyse(position, depth=1)[0].exact
        values = move_values(tables, classic)
        found = engine.search(position, "perfect", depth=1)
        assert values[found.move] == max(values.values(), key=RANKING.index)


@pytest.mark.parametrize("rules", ["fox-places", "fox-first,fox-places"])
def test_a_placing_is_worth_as_much_as_the_foxs_best_point(tables, rules):
    """The real start is beyond these tables, so other flocks stand in for it."""
    rules, seen = Rules.parse(rules), set()
    for position in islice(positions(SMALL), 60):
        placing = position_of(replace(node_of(position), rules=rules, mover=FOX_PLACING))
        winners = {tables.winner(placing.play(move)) for move in placing.legal_moves}
        assert tables.winner(placing) == max(winners, key=["geese", "draw", "fox"].index)
        seen.add((tables.winner(placing), len(winners) > 1))
    assert {("draw", True), ("fox", True)} <= seen


def test_14_geese_need_the_tables_for_15(tiny_folder):
    position = Position.parse(FOURTEEN_GEESE, "geese=17,fox-first")
    with pytest.raises(NoTablesError, match="run `foxgeese solve --rules geese=15`"):
        Tables().winner(position)


def test_an_engine_lists_the_rule_sets_whose_tables_are_whole(tiny_folder):
    engine = Engine()
    assert list(map(str, engine.solved)) == [
        "classic",
        "fox-first",
        "fox-places",
        "fox-first,fox-places",
    ]
    for stray in ("traditional", "diagonals", "old copy"):
        (tiny_folder / stray).mkdir()
    (tiny_folder / "chains").touch()
    pad(tiny_folder, Rules(geese=15))
    assert engine.solved[4:] == with_every_start(Rules(geese=15))
    shutil.rmtree(tiny_folder)
    assert engine.solved == []


@pytest.mark.parametrize(
    ("rules", "new_sizes"),
    [
        ("fox-first,fox-places", set()),
        ("geese=17", {14}),
        ("forced-capture,chains", {10, 11, 12, 13}),
        ("diagonals", {9, 10, 11, 12, 13}),
        ("breakthrough", {9, 10, 11, 12, 13}),
    ],
)
def test_only_layers_that_differ_are_solved_and_stored_again(
    small_folder, tmp_path, rules, new_sizes
):
    before = contents(shutil.copytree(small_folder, tmp_path, dirs_exist_ok=True))
    plan = Plan(Rules.parse(rules), max_distance=20 if rules == "geese=17" else 17)
    assert build(tmp_path, plan) == []
    after = contents(tmp_path)
    assert before.items() <= after.items()
    assert {table.layer.geese for table in plan.tables if table.path not in before} == new_sizes
    assert after.keys() == before.keys() | {table.path for table in plan.tables}


def test_tables_of_version_2_still_open(tmp_path):
    plan = Plan(Rules.parse("diagonals,chains"), max_distance=12)
    build(tmp_path / "new", plan)
    shutil.copytree(FROZEN, tmp_path / "frozen")
    new, frozen = (Tables(pad(tmp_path / name, plan.rules)) for name in ("new", "frozen"))
    sample = list(islice(positions(plan), 2000))
    expected = list(map(new.winner, sample))
    assert list(map(frozen.winner, sample)) == expected
    assert set(expected) == {"geese", "fox", "draw"}
    assert any(position.in_chain and len(position.geese) > 9 for position in sample)


@pytest.mark.parametrize(("rules", "options"), [("fox-diagonals", 8), ("breakthrough", 16)])
def test_a_file_names_its_options_as_documented(tmp_path, rules, options):
    build(tmp_path, Plan(Rules.parse(rules), max_distance=9))
    [data] = contents(tmp_path).values()
    assert (data[8], data[60]) == (2, options)


def test_rules_with_retreat_have_no_tables(tables):
    position = Position.start("traditional")
    for ask in (tables.winner, lambda position: Engine().search(position, "perfect")):
        with pytest.raises(NoTablesError, match=r"traditional rules cannot be solved.*retreat"):
            ask(position)
    assert not Engine().analyse(position, depth=1)[0].exact
