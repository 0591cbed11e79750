"""Reading tables: sound ones from threads and processes, and unsound ones never."""

import multiprocessing
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import pytest
import zstandard

from foxgeese import Position, Rules
from foxgeese.errors import BadFieldError, NoTablesError
from foxgeese.solution import Tables, _store
from foxgeese.solution._format import Counts, SolvedSlice, write_layer
from foxgeese.solution._plan import Layer, Plan, Table
from foxgeese.solution._verify import check_values
from tests.solution.helpers import SMALL, TINY, at_count, build, contents, pad, positions

FROZEN = Path(__file__).parents[1] / "data" / "tables-v1"
LAYER = Layer(9, 9)  # its one slice has one block for each goal
TABLE = Table(Rules(), LAYER)
SLICE = 0o3330000


def test_tables_of_version_1_still_open(tables, tmp_path):
    plan = Plan(Rules(), max_distance=12)
    sample = list(islice(positions(plan), 2000))
    expected = [tables.winner(position) for position in sample]
    frozen = Tables(pad(shutil.copytree(FROZEN, tmp_path / "frozen")))
    assert list(map(frozen.winner, sample)) == expected
    assert set(expected) == {"geese", "fox", "draw"}


def test_a_folder_may_mix_both_versions(tiny_folder, tmp_path):
    """As when `solve` goes on from the files that an earlier release left."""
    mixed = shutil.copytree(FROZEN, tmp_path / "mixed")
    assert build(mixed, TINY) == []
    assert contents(FROZEN).items() < contents(mixed).items()
    assert {data[8] for data in contents(mixed).values()} == {1, 2}
    sample = list(islice(positions(TINY), 1000))
    assert list(map(Tables(pad(mixed)).winner, sample)) == list(map(Tables().winner, sample))


def test_a_file_of_version_1_answers_only_under_the_classic_rules(tmp_path):
    rules = Rules(diagonals=True)
    shutil.copytree(FROZEN, tmp_path / "diagonals")
    with pytest.raises(NoTablesError, match="was built for other rules"):
        read_layer(tmp_path, rules)


def read_layer(folder, rules=TABLE.rules):
    store = _store.Store(folder)
    return [store.block(rules, SLICE, goal, 0, (0, 1)) for goal in (0, 1)]


def test_any_changed_byte_or_length_is_reported(tiny_folder):
    path = tiny_folder / LAYER.file_name
    sound = path.read_bytes()
    flips = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(len(sound))]
    for damaged in (*flips, *(sound[:size] for size in range(len(sound))), sound + b"\0"):
        path.write_bytes(damaged)
        with pytest.raises(NoTablesError, match=f"{LAYER.file_name} .*run `foxgeese solve`"):
            read_layer(tiny_folder)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda data, folder: b"A letter to the geese. " * 9, "is not a file of this program"),
        (lambda data, folder: b"", "is cut short"),
        (lambda data, folder: data[:8] + b"\3" + data[9:], "has format version 3"),
        (lambda data, folder: data[:-1] + b"?", "has a damaged block"),
        (lambda data, folder: (folder / Layer(9, 10).file_name).read_bytes(), "other positions"),
    ],
)
def test_a_fault_is_named_and_solving_mends_it(tiny_folder, change, fault):
    sound, path = contents(tiny_folder), tiny_folder / LAYER.file_name
    position = Position.parse("GGG/GGG/G1G1G2/7/3F3/3/3 f 0")
    winner = Tables().winner(position)
    path.write_bytes(change(path.read_bytes(), tiny_folder))
    tables = Tables()
    with pytest.raises(NoTablesError, match=fault) as raised:
        tables.winner(position)
    assert str(tiny_folder) not in str(raised.value)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)

    [fault] = build(tiny_folder, TINY)
    assert fault in fault
    assert contents(tiny_folder) == sound
    assert tables.winner(position) == winner


@pytest.mark.parametrize(
    ("slice_", "blocks", "fault"),
    [
        (SLICE, [b"not zstd", b""], "cannot be decompressed"),
        (SLICE, [zstandard.compress(bytes(10**6)), b""], "wrong size"),
        (SLICE, [b""], "wrong number of blocks"),
        (0o3240000, [b"", b""], "not its own"),
        (0o4140000, [b"", b""], "not its own"),
        (2**31 + SLICE, [b"", b""], "not its own"),
    ],
)
def test_right_checksums_do_not_excuse_wrong_contents(tiny_folder, slice_, blocks, fault):
    write_layer(tiny_folder, TABLE, {slice_: SolvedSlice(Counts(), (1, 1), blocks)})
    with pytest.raises(NoTablesError, match=fault):
        read_layer(tiny_folder)


@pytest.mark.parametrize(
    ("built", "named"),
    [
        ("classic", "diagonals"),
        ("diagonals", "classic"),
        ("classic", "quiet-limit=59"),
        ("quiet-limit=58", "quiet-limit=59"),
        ("min-geese=8", "classic"),
        ("min-geese=8", "min-geese=7"),
        ("min-geese=8", "forced-capture,min-geese=8"),
        ("chains,min-geese=8", "forced-capture,chains,min-geese=8"),
    ],
)
def test_a_file_never_answers_under_other_rules(tmp_path, built, named):
    built, named = (Table(Rules.parse(rules), LAYER) for rules in (built, named))
    build(tmp_path, Plan(built.rules, max_distance=9))
    read_layer(tmp_path, built.rules)
    (tmp_path / named.path).parent.mkdir(exist_ok=True)
    shutil.copy(tmp_path / built.path, tmp_path / named.path)
    with pytest.raises(NoTablesError, match=f"{named.path} was built for other rules"):
        read_layer(tmp_path, named.rules)


def test_verifying_finds_wrong_values_under_right_checksums(tiny_folder):
    check_values(tiny_folder, TINY)
    write_layer(tiny_folder, TABLE, {SLICE: SolvedSlice(Counts(), (1, 1), [b"", b""])})
    with pytest.raises(NoTablesError, match="disagrees with the rules"):
        check_values(tiny_folder, TINY)


def test_missing_files_are_reported(tiny_folder):
    opened = Tables()
    (tiny_folder / LAYER.file_name).unlink()
    with pytest.raises(NoTablesError, match="is missing"):
        opened.winner(Position.parse("GGG/GGG/G1G1G2/7/3F3/3/3 f 0"))
    with pytest.raises(NoTablesError, match=r"lack 1 of their 205 files.*foxgeese solve"):
        Tables()
    shutil.rmtree(tiny_folder)
    with pytest.raises(NoTablesError, match=r"not built.*foxgeese solve"):
        Tables()


def test_bad_arguments(tables):
    with pytest.raises(NoTablesError, match="run `foxgeese solve --rules diagonals`"):
        tables.winner(Position.start("diagonals"))
    with pytest.raises(NoTablesError, match="Not a directory"):
        Tables(__file__)
    for call in (lambda: tables.winner("geese"), lambda: Tables(7), lambda: Tables("a\0b")):
        with pytest.raises(BadFieldError):
            call()


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("GGG/GGG/GG5/7/3F3/3/3 g 0", "fox"),
        ("3/3/7/3F3/7/3/3 f 7", "fox"),
        ("FGG/G2/2G4/7/GGGGGGG/3/3 f 60", "geese"),
        ("GGG/GGG/GGGF3/7/7/3/3 g 60", "fox"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 60", "draw"),
    ],
)
def test_a_finished_game_has_its_outcome(tables, text, winner):
    assert tables.winner(Position.parse(text)) == winner


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_threads_and_processes_agree_through_a_tiny_cache(tables, monkeypatch):
    sample = [at_count(p, n % 2 * 56) for n, p in enumerate(islice(positions(SMALL), 600))]
    expected = list(map(tables.winner, sample))
    monkeypatch.setattr(_store, "_CACHED_BLOCKS", 3)
    shared = Tables()
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as processes:
        assert list(processes.map(shared.winner, sample, chunksize=300)) == expected
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(shared.winner, sample)) == expected
    assert shared._store._cached_block.cache_info().currsize == 3
