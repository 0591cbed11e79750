"""How soon the geese win."""

import json
import shutil
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from foxgeese import Position, Rules
from foxgeese._rules.position import node_of
from foxgeese.errors import NoTablesError
from foxgeese.solution import Tables, _blocks
from foxgeese.solution._distance_format import write_distances
from foxgeese.solution._distances import Distances
from foxgeese.solution._native import ffi
from foxgeese.solution._plan import CLASSIC, Layer, layer_of
from foxgeese.solution._solve_distances import DistanceSolver
from foxgeese.solution._store import Store
from foxgeese.solution._verify import check_distances, wins_by_plies
from tests.solution.helpers import (
    SMALL,
    TINY,
    at_count,
    build,
    contents,
    pad,
    pad_distances,
    positions,
)

DATA = Path(__file__).parents[1] / "data"
WON = Position.parse("FGG/G1G/1GGGGG1/7/7/3/3 g 0")


def rows(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


def mostly_won(tables, plan, count):
    """Few random positions are won, and most of those at once."""
    slow = (each for each in positions(plan, seed=1) if (tables.trap_in(each) or 0) > 1)
    return [*islice(positions(plan), count), *islice(slow, count)]


def test_a_distance_is_one_more_than_the_best_moves_and_fits_the_winner(tables_with_distances):
    tables, seen = tables_with_distances, set()
    for position in mostly_won(tables, SMALL, 60):
        after = [tables.trap_in(position.play(move)) for move in position.legal_moves]
        wins = [plies + 1 for plies in after if plies is not None]
        if position.turn == "geese":
            best = min(wins, default=None)
        else:
            best = max(wins) if len(wins) == len(after) else None
        assert tables.trap_in(position) == best, position
        assert (best is not None) == (tables.winner(position) == "geese"), position
        seen.add(best)
    assert len(seen) > 8


@pytest.mark.slow
def test_nine_geese_match_an_independent_solver(tmp_path):
    nine = replace(CLASSIC, max_geese=9)
    build(tmp_path, nine, DistanceSolver)
    expected = rows("distance-counts.jsonl")[0]["wins_by_plies"]
    assert wins_by_plies(tmp_path, nine, 9) == {int(n): count for n, count in expected.items()}


def test_no_trap_is_promised_that_the_quiet_limit_would_draw(tables_with_distances):
    tables = tables_with_distances
    late = [at_count(each, 59) for each in mostly_won(tables, SMALL, 5)[5:]]
    drawn = [each for each in late if tables.winner(each) == "draw"]
    assert drawn
    assert [tables.trap_in(each) for each in drawn] == [None] * len(drawn)


def test_the_distances_answer_wherever_the_classic_tables_do(tables_with_distances):
    for rules in ("classic", "fox-first", "geese=17"):
        position = Position.parse(str(WON), rules)
        assert tables_with_distances.trap_in(position) == 1


def test_other_rules_have_no_distances(tiny_folder):
    rules = Rules.parse("forced-capture")
    build(tiny_folder, replace(TINY, rules=rules))
    tables, position = Tables(pad(tiny_folder, rules)), Position.parse(str(WON), rules)
    assert (tables.winner(position), tables.trap_in(position)) == ("geese", None)


def test_without_distances_the_tables_say_how_to_build_them(tables):
    with pytest.raises(NoTablesError, match="run `foxgeese solve --distances`"):
        tables.trap_in(WON)


def test_a_run_mends_any_file_and_gets_the_same_without_avx2(distances_folder, tmp_path):
    folder = shutil.copytree(distances_folder, tmp_path / "tables")
    missing, damaged = Layer(12, 19).distances_path, Layer(10, 18).distances_path
    (folder / missing).unlink()
    (folder / damaged).write_bytes((folder / damaged).read_bytes()[:-1] + b"?")
    faults = build(folder, SMALL, DistanceSolver, portable=True)
    assert faults == [f"{damaged} has a damaged block"]
    assert contents(folder) == contents(distances_folder)


def test_a_damaged_file_is_named_and_never_misread(tiny_folder):
    build(tiny_folder, TINY, DistanceSolver)
    node = node_of(WON)
    name = layer_of(Store.slice_of(node)).distances_path
    path, messages = tiny_folder / name, []
    whole = path.read_bytes()
    assert Distances(tiny_folder).plies(node) == 1
    for at in range(0, len(whole), 3):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :])
        try:
            assert Distances(tiny_folder).plies(node) == 1  # it was in another block
        except NoTablesError as error:
            messages.append(str(error))
    assert messages
    assert all(name in each and "`foxgeese solve --distances`" in each for each in messages)


def test_verifying_finds_a_wrong_distance_behind_right_checksums(tiny_folder):
    build(tiny_folder, TINY, DistanceSolver)
    check_distances(tiny_folder, TINY)
    layer, slices = TINY.layers[-1], {}
    for slice_ in TINY.slices[layer]:
        plane = Distances(tiny_folder).plane(slice_)
        ffi.buffer(plane)[:] = ffi.buffer(plane)[:].replace(b"\xff", b"\x09")
        slices[slice_] = _blocks.compress_cells(slice_, plane)
    write_distances(tiny_folder, layer, slices)
    with pytest.raises(NoTablesError, match="disagrees with the rules"):
        check_distances(tiny_folder, TINY)


def test_the_frozen_sample_opens(tiny_folder, distances_folder):
    shutil.copytree(DATA / "distances-v1", tiny_folder / "distances")
    frozen, new = Tables(pad_distances(tiny_folder)), Tables(distances_folder)
    sample = mostly_won(new, TINY, 20)
    expected = list(map(new.trap_in, sample))
    assert len(set(expected)) > 3
    assert list(map(frozen.trap_in, sample)) == expected
