"""Exact answers that meet a time limit, an interruption, a fork or a damaged file."""

import json
import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from threading import Barrier, Event
from types import SimpleNamespace
from urllib.request import Request, urlopen

import pytest

from foxgeese import Engine, Game, Record, StopSignal
from foxgeese._definitions import SCORE_ESTIMATE
from foxgeese.engine._perfect import clock
from foxgeese.errors import NoTablesError
from foxgeese.solution import _conversion
from foxgeese.solution._prober import Prober
from foxgeese.solution._slice import SliceSolver
from tests.solution.helpers import SMALL, TINY, at_count, positions

pytestmark = pytest.mark.slow


@pytest.fixture
def doubtful(tables):
    """Won positions near the quiet limit, in which no winning move is sure without a search."""

    def is_doubtful(position):
        if tables.winner(at_count(position, 58)) == "geese":
            return False
        probes = [Prober(tables._store).quick_probe(position.play(m)) for m in position.legal_moves]
        return ("geese", False) in probes and ("geese", True) not in probes

    won = (p for p in positions(SMALL) if p.turn == "geese" == tables.winner(p))
    late = (at_count(position, 52) for position in won)
    return list(islice(filter(is_doubtful, late), 5))


@pytest.fixture
def sweeps(monkeypatch):
    """Makes these small slices count as large. Each sweep adds to `total`, and calls `hook`."""
    monkeypatch.setattr(_conversion, "_UNCHECKED_STEPS", 1)
    monkeypatch.setattr(_conversion.Search, "wins_within", give_up)
    made, sweep = SimpleNamespace(total=0, hook=lambda: None), SliceSolver.sweeps

    def noted(*arguments):
        for plies in sweep(*arguments):
            made.total += 1
            made.hook()
            yield plies

    monkeypatch.setattr(SliceSolver, "sweeps", noted)
    return made


def give_up(*_):
    raise _conversion._SearchTooLongError


@pytest.fixture(params=["stop", "time_ms", "time_limit_ms"])
def ends_in_the_first_sweep(request, sweeps, monkeypatch):
    """Gives a new budget at each call. The clock stands still between sweeps."""
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: 100 * sweeps.total))

    def budget():
        stop = StopSignal()
        sweeps.total, sweeps.hook = 0, stop.set
        return {"depth": 1, request.param: stop if request.param == "stop" else 60_000}

    return budget


def test_analysis_stops_in_time_and_says_that_it_estimates(
    doubtful, sweeps, ends_in_the_first_sweep
):
    engine = Engine()
    for position in doubtful:
        moves = engine.analyse(position, **ends_in_the_first_sweep())
        assert sweeps.total == 1
        assert sorted(each.move for each in moves) == position.legal_moves
        assert not moves[0].exact

        assert all(each.exact for each in engine.analyse(position, depth=1))
        assert sweeps.total > 2


def test_perfect_stops_in_time_with_a_move_that_may_win(
    tables, doubtful, sweeps, ends_in_the_first_sweep
):
    for position in doubtful:
        found = Engine().search(position, "perfect", **ends_in_the_first_sweep())
        assert sweeps.total == 1
        assert tables.winner(at_count(position.play(found.move), 0)) == "geese"
        assert abs(found.score) <= SCORE_ESTIMATE


def test_the_levels_own_time_never_makes_it_inexact(tables, doubtful, sweeps, monkeypatch):
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count(step=100).__next__))
    won = [position for position in doubtful if tables.winner(position) == "geese"]
    assert won
    for position in won:
        found = Engine().search(position, "perfect")
        assert tables.winner(position.play(found.move)) == "geese"
        assert found.score > SCORE_ESTIMATE


@pytest.fixture
def as_in_a_terminal():
    """A shell's background job starts with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("as_in_a_terminal")
def test_ctrl_c_ends_it_at_once_and_leaves_it_usable(doubtful, sweeps):
    engine = Engine()
    sweeps.hook = lambda: signal.raise_signal(signal.SIGINT)
    for position in doubtful:  # more than there are slots to leak
        with pytest.raises(KeyboardInterrupt):
            engine.analyse(position, depth=1)
    assert sweeps.total == len(doubtful)
    sweeps.hook = lambda: None
    assert engine.analyse(doubtful[0], depth=1, time_limit_ms=20_000)[0].exact


@pytest.fixture
def both_slots_taken(doubtful, sweeps):
    """Two threads are held in the middle of solving a slice again."""
    inside, release = Barrier(3, timeout=20), Event()
    sweeps.hook = lambda: release.is_set() or (inside.wait(), release.wait())
    with ThreadPoolExecutor(2) as threads:
        for position in doubtful[:2]:
            threads.submit(Engine().analyse, position, depth=1)
        try:
            inside.wait()
            sweeps.hook = lambda: None
            yield
        finally:
            release.set()


def test_waiting_for_a_slot_ends_with_the_time(doubtful, both_slots_taken):
    assert not Engine().analyse(doubtful[2], depth=1, time_limit_ms=30)[0].exact


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_not_wait_for_its_parents_threads(doubtful, both_slots_taken):
    def child():
        assert Engine().analyse(doubtful[2], depth=1, time_limit_ms=10_000)[0].exact

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode == 0


@pytest.fixture(params=["cut short", "a changed byte"])
def damaged(request, tiny_folder):
    """A position whose file is damaged."""
    position = next(p for p in positions(TINY) if p.turn == "fox" and not p.captures)
    distance = sum(7 - int(goose[1]) for goose in position.geese)
    [path] = tiny_folder.glob(f"geese{len(position.geese):02}-distance{distance:02}.fgt")
    sound = path.read_bytes()
    path.write_bytes(sound[:-1] if request.param == "cut short" else sound[:20] + b"?" + sound[21:])
    return SimpleNamespace(position=position, file=path, mend=lambda: path.write_bytes(sound))


def test_a_damaged_file_gives_estimates_and_one_line_in_the_log(damaged, tmp_path, caplog):
    engine, without_tables = Engine(), Engine(tables=tmp_path / "none")
    for _ in range(3):
        moves = engine.analyse(damaged.position, depth=2)
        assert moves == without_tables.analyse(damaged.position, depth=2)
    assert not all(each.exact for each in moves)
    [line] = caplog.messages
    assert all(part in line for part in (str(damaged.file.parent), damaged.file.name, "solve"))

    with pytest.raises(NoTablesError, match=f"{damaged.file.name} .*run `foxgeese solve`"):
        engine.search(damaged.position, "perfect")
    damaged.mend()
    assert all(each.exact for each in engine.analyse(damaged.position, depth=2))


def test_review_goes_on_past_a_damaged_file(damaged):
    game = Game(position=damaged.position, moves=damaged.position.legal_moves[:1])
    command = [sys.executable, "-m", "foxgeese", "review", "-", "--depth", "2"]
    done = subprocess.run(command, input=str(Record(game)), capture_output=True, text=True)
    assert done.returncode == 0
    assert "(estimate)" in done.stdout
    [line] = done.stderr.splitlines()
    assert damaged.file.name in line


def test_a_server_estimates_and_tells_its_operator(damaged, start_server):
    server = start_server()
    body = json.dumps({"position": str(damaged.position), "depth": 2}).encode()
    request = Request(f"{server.url}/api/v1/analysis", body, {"Content-Type": "application/json"})
    for _ in range(2):
        with urlopen(request) as reply:
            assert not all(each["exact"] for each in json.load(reply)["moves"])
    assert server.output.count(damaged.file.name) == 1
