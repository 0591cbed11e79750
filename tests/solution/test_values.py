"""The solver's values, against a plain Python solver and against the rules."""

from collections import Counter
from itertools import islice, product

import pytest

from foxgeese import Position, Rules
from foxgeese._rules.board import points_in
from foxgeese._rules.position import node_of
from foxgeese.solution import Tables
from foxgeese.solution._conversion import Search, WorkCounter, solve_again
from foxgeese.solution._format import NOT_CONVERGED, Counts
from foxgeese.solution._native import lib, numbering, shape_of
from foxgeese.solution._plan import (
    CLASSIC,
    GOALS,
    SURVIVE,
    WIN,
    Plan,
    advances,
    captures,
    geese_on,
    layer_of,
)
from foxgeese.solution._prober import Prober
from foxgeese.solution._store import Store
from foxgeese.solution._verify import best_of_successors, counts_by_geese
from tests import samples
from tests.solution import plain
from tests.solution.helpers import SMALL, at_count, build, contents, pad, positions


def flocks_in(slice_):
    return plain.flocks_of([geese_on(slice_, rank) for rank in range(7)])


def plain_winner(solver, position):
    node = node_of(position)
    wins, survives = (
        solver.good(node.flock, node.mover, draws_count, node.quiet) >> node.fox & 1
        for draws_count in (False, True)
    )
    return "geese" if wins else "draw" if survives else "fox"


def stored_points(planes, flock):
    """For each of a slice's planes, the fox's points that are good for the geese."""
    vacant = plain.BOARD - flock
    found = {1 << fox: lib.fgs_locate(numbering, flock, fox) for fox in points_in(vacant)}
    places = [(fox, at.index, at.bit) for fox, at in found.items()]
    return [
        vacant if plane is None else sum(fox for fox, at, bit in places if plane[at] >> bit & 1)
        for plane in planes
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "max_distance", "flock_sizes", "slow_winners"),
    [
        ("classic", 13, [9, 10, 11], ["geese", "fox"]),
        ("quiet-limit=3", 12, [9, 10], ["fox"]),
        ("diagonals", 12, [9, 10], ["fox"]),
        ("forced-capture,min-geese=7,quiet-limit=3", 8, [7, 8], ["fox"]),
        ("chains,min-geese=6", 7, [6, 7, 8], ["fox"]),
        ("diagonals,chains,min-geese=6,quiet-limit=3", 7, [6, 7, 8], ["fox"]),
        ("diagonals,forced-capture,chains,min-geese=6", 7, [6, 7, 8], ["fox"]),
        ("geese=15,forced-capture,min-geese=13", 20, [13, 14], []),
        ("fox-diagonals,min-geese=7,quiet-limit=3", 8, [7, 8], ["fox"]),
        ("breakthrough,min-geese=2", 6, [2, 3, 4, 5, 6, 7], ["fox"]),
        (
            "forced-capture,chains,min-geese=2,fox-diagonals,breakthrough",
            6,
            [*range(2, 8)],
            ["fox"],
        ),
        ("diagonals,min-geese=1", 3, [1, 2, 3, 4, 5, 6], []),
    ],
)
def test_every_value_equals_the_plain_solvers(
    rules, max_distance, flock_sizes, slow_winners, tmp_path
):
    rules = Rules.parse(rules)
    plan, quiet_limit = Plan(rules, max_distance), rules.quiet_limit
    build(tmp_path, plan)
    solver, store = plain.PlainSolver(rules), Store(tmp_path)
    slices = [slice_ for some in plan.slices.values() for slice_ in some]
    questions = list(product(range(3 if rules.chains else 2), GOALS))

    tally = Counter()
    for slice_ in slices:
        planes = [store.plane(rules, slice_, goal, side) for side, goal in questions]
        for flock in flocks_in(slice_):
            expected = [solver.good(flock, side, goal == SURVIVE) for side, goal in questions]
            assert stored_points(planes, flock) == expected
            tally.update(dict(zip(questions, map(int.bit_count, expected), strict=True)))
            tally["all"] += (plain.BOARD - flock).bit_count()
    counts = counts_by_geese(tmp_path, plan)
    assert list(counts) == flock_sizes
    wins = [(tally[side, WIN], tally["all"] - tally[side, SURVIVE]) for side in (0, 1)]
    assert Counts.total(counts.values()) == (tally["all"], *wins[0], *wins[1])

    converged = {store.converged(rules, slice_, goal) for slice_ in slices for goal in GOALS}
    assert (NOT_CONVERGED in converged) == (quiet_limit < 60)

    def winner_of(position):
        return Prober(store).winners([position])[0]

    def needs_two_plies(position, winner):
        last_ply = at_count(position, quiet_limit - 1)
        return not position.in_chain and winner_of(position) == winner != plain_winner(
            solver, last_ply
        )

    for winner in slow_winners:
        for position in islice((p for p in positions(plan) if needs_two_plies(p, winner)), 15):
            for quiet in range(quiet_limit):
                later = at_count(position, quiet)
                assert winner_of(later) == plain_winner(solver, later), later


@pytest.mark.slow
def test_values_are_the_best_of_their_successors(tables):
    seen = Counter()
    for number, position in enumerate(islice(positions(SMALL), 3000)):
        position = at_count(position, (0, 0, 57, 59)[number % 4])
        winner = tables.winner(position)
        assert winner == best_of_successors(Prober(tables._store), position), position
        seen[winner] += 1
    assert min(seen[winner] for winner in ("geese", "fox", "draw")) > 50


@pytest.mark.slow
@pytest.mark.parametrize("winner", ["geese", "fox"])
def test_searching_and_solving_again_find_the_same_plies_to_conversion(tables, winner):
    won = (each for each in positions(SMALL) if tables.winner(each) == winner)
    slow = (each for each in won if tables.winner(at_count(each, 58)) == "draw")
    distances, work = [], WorkCounter(lambda: None)
    for position in islice(slow, 25):
        search = Search(tables._store, winner, 10**9, work)
        fewest = next(plies for plies in range(61) if search.wins_within(node_of(position), plies))
        for quiet, expected in ((0, fewest), (60 - fewest, fewest), (61 - fewest, None)):
            later = node_of(at_count(position, quiet))
            found = solve_again(tables._store, [later], winner, work)
            assert found == {later: expected}
        distances.append(fewest)
    assert max(distances) >= 5


@pytest.mark.slow
def test_all_of_nine_geese_agrees_with_an_independent_solver(tmp_path):
    """`make test-tables` checks the other counts and rows, for which it solves the whole game."""
    plan = Plan(Rules(), max_geese=9)
    build(tmp_path, plan)
    [expected] = (row for row in samples.rows("solution_counts") if row["geese"] == 9)
    assert {"geese": 9, **counts_by_geese(tmp_path, plan)[9]._asdict()} == expected

    tables = Tables(pad(tmp_path))
    rows = {Position.parse(row["position"]): row["winner"] for row in samples.rows("values")}
    covered = {position: winner for position, winner in rows.items() if len(position.geese) == 9}
    assert len(covered) == 163
    assert {position: tables.winner(position) for position in covered} == covered


@pytest.mark.slow
def test_the_portable_loops_write_the_same_files(small_folder, tmp_path):
    build(tmp_path, SMALL, portable=True)
    assert contents(tmp_path) == contents(small_folder)


def test_the_plan_has_every_slice_after_its_successors():
    place = {layer: index for index, layer in enumerate(CLASSIC.layers)}
    assert sum(map(len, CLASSIC.slices.values())) == 29_082
    for layer, slices in CLASSIC.slices.items():
        assert slices
        for slice_ in slices:
            exits = [*advances(slice_), *(captures(slice_) if layer.geese > 9 else ())]
            assert all(place[layer_of(after)] < place[layer] for _, after in exits)


@pytest.mark.parametrize("slice_", [0o0000733, 0o0002421, 0o1110311, 0o3017002])
def test_only_mirror_images_share_a_place(slice_):
    flocks_at = {}
    for flock in flocks_in(slice_):
        place = lib.fgs_locate(numbering, flock, 0)
        assert place.slice == slice_
        assert divmod(place.index, shape_of(slice_).block_masks) == (place.block, place.offset)
        mirrored = sum(1 << point // 8 * 8 + 6 - point % 8 for point in points_in(flock))
        assert flocks_at.setdefault(place.index, flock) in (flock, mirrored)
    assert sorted(flocks_at) == list(range(shape_of(slice_).masks))
