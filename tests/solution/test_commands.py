"""`foxgeese solve` and `foxgeese probe`, run as real processes."""

import json
import os
import pty
import re
import signal
import subprocess
from contextlib import suppress

import pytest

from foxgeese import Rules
from foxgeese.solution._builder import locked
from tests.solution.helpers import TINY, contents, pad, pad_distances, program

pytestmark = pytest.mark.slow

WON = "FGG/G1G/1GGGGG1/7/7/3/3 g 0"
DRAWN = "GGG/GGG/GGGG3/7/3F3/3/3 f 3"

DIE_IN_THE_SIXTH_FILE = """
import os, signal
lives = iter(range(5))
os.fsync = lambda _: next(lives, None) is None and os.kill(os.getpid(), signal.SIGKILL)
"""
LIMIT_FILE_SIZE = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"
LITTLE_SPACE = """
import shutil
usage = shutil.disk_usage(".")._replace(free=1000)
shutil.disk_usage = lambda _: usage
"""
NO_SOLVER = "import sys; sys.modules['foxgeese.solution._c'] = None"


def run(*arguments, setup="", stdin=""):
    command = [*program(TINY, setup), *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture
def new_folder(tiny_folder, monkeypatch):
    folder = tiny_folder.with_name("new") / "tables"
    monkeypatch.setenv("FOXGEESE_TABLES", str(folder))
    return folder


def test_a_killed_solve_resumes(tiny_folder, new_folder):
    assert run("solve", setup=DIE_IN_THE_SIXTH_FILE)[0] == -signal.SIGKILL
    kept = {path: path.stat().st_ino for path in new_folder.glob("*.fgt")}
    assert len(kept) == 5
    assert len(list(new_folder.glob("*.partial"))) == 1
    status, _, errors = run("probe", WON)
    assert status == 2
    assert "lack 200 of their 205 files" in errors

    status, output, errors = run("solve", "--json")
    assert status == 0
    assert errors.endswith("100%\n")
    assert contents(new_folder) == contents(tiny_folder)
    assert {path: path.stat().st_ino for path in kept} == kept
    assert not list(new_folder.glob("*.partial"))
    report = json.loads(output)
    assert report["bytes"] == sum(map(len, contents(new_folder).values()))
    assert [row["geese"] for row in report["counts"]] == [9, 10, 11]


def test_a_terminal_gets_a_bar(new_folder):
    reader, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen([*program(TINY), "solve"], stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while chunk := os.read(reader, 4096):
                shown += chunk
    os.close(reader)
    assert process.returncode == 0
    assert b"####]  100%" in shown
    assert b"are built" in shown


def test_a_full_disk_harms_nothing(tiny_folder, new_folder):
    status, _, errors = run("solve", setup=LIMIT_FILE_SIZE)
    assert status == 2
    assert "make room" in errors.splitlines()[-1]
    assert contents(new_folder)
    assert contents(new_folder).items() < contents(tiny_folder).items()
    assert not list(new_folder.glob("*.partial"))
    assert run("solve")[0] == 0
    assert contents(new_folder) == contents(tiny_folder)


def test_space_is_checked_first(new_folder):
    status, _, errors = run("solve", setup=LITTLE_SPACE)
    assert status == 2
    assert "are free: make room, or set FOXGEESE_TABLES" in errors
    assert not contents(new_folder)


def test_a_second_solve_is_refused(new_folder):
    with locked(new_folder):
        refusal = f"foxgeese: another `foxgeese solve` is at work in {new_folder}\n"
        assert run("solve") == (2, "", refusal)
    assert not contents(new_folder)


@pytest.mark.parametrize("command", ["solve", "probe"])
def test_without_the_c_solver_it_asks_for_a_compiler(new_folder, command):
    status, _, errors = run(command, setup=NO_SOLVER)
    assert status == 2
    assert "install a C compiler" in errors
    assert not new_folder.exists()


def test_verify_reports_damage_and_solve_mends_it(tiny_folder):
    for layer in TINY.layers[3:5]:
        path = tiny_folder / layer.file_name
        path.write_bytes(path.read_bytes()[:-1] + b"?")
    status, _, errors = run("solve", "--verify")
    assert status == 2
    assert f"2 solution tables are faulty, the first as {TINY.layers[3].file_name}" in errors
    assert run("solve")[2].count("has a damaged block, and will be rebuilt") == 2
    status, output, _ = run("solve", "--verify")
    assert status == 0
    assert "are verified" in output


def test_probe_answers_each_line(tiny_folder):
    assert run("probe", WON) == (0, "geese\n", "")
    status, output, _ = run("probe", "-", "--json", stdin=f"{WON}\nhonk\n{DRAWN}\n")
    first, second, third = map(json.loads, output.splitlines())
    assert status == 2
    assert first == {"position": WON, "winner": "geese"}
    assert second["code"] == "bad-position"
    assert third == {"position": DRAWN, "winner": "draw"}


def test_probe_says_how_to_solve_other_rules(tiny_folder):
    status, _, errors = run("probe", "--rules", "geese=15")
    assert status == 2
    assert "run `foxgeese solve --rules geese=15`" in errors


def test_other_rules_are_solved_verified_and_probed(new_folder):
    rules = ("--rules", "chains,diagonals")
    status, _, errors = run("solve", *rules)
    assert status == 0
    assert re.match(r"Solving diagonals,chains takes .* min, .* GB of memory .* MB of disk", errors)
    assert "are verified" in run("solve", "--verify", *rules)[1]
    assert run("solve", *rules)[2] == ""
    pad(new_folder, Rules.parse(rules[1]))
    two_jumps_from_winning = "GGG/GGG/G2G2G/3G3/2F4/3/3 j 0"
    assert run("probe", *rules, two_jumps_from_winning) == (0, "fox\n", "")


@pytest.mark.parametrize("command", ["solve", "probe"])
def test_retreat_is_refused(new_folder, command):
    status, _, errors = run(command, "--rules", "retreat")
    assert status == 2
    assert "cannot be solved: they let the geese retreat" in errors
    assert not new_folder.exists()


def test_distances_are_built_beside_the_tables_verified_and_probed(tiny_folder):
    before = contents(tiny_folder)
    assert "trap_in" not in run("probe", "--json", WON)[1]
    assert "distances are not built" in run("solve", "--distances", "--verify")[2]
    status, output, errors = run("solve", "--distances", "--json")
    assert status == 0
    assert errors.startswith("Finding the distances takes")
    assert contents(tiny_folder).items() > before.items()
    assert json.loads(output)["bytes"] == sum(map(len, contents(tiny_folder).values()))

    pad_distances(tiny_folder)
    assert run("solve", "--distances", "--verify")[0] == 0
    lines = run("probe", "--json", "-", stdin=f"{WON}\n{DRAWN}\n")[1].splitlines()
    assert [json.loads(line)["trap_in"] for line in lines] == [1, None]


def test_distances_are_refused_for_other_rules(new_folder):
    status, _, errors = run("solve", "--distances", "--rules", "diagonals")
    assert (status, new_folder.exists()) == (2, False)
    assert "only for the classic rules" in errors
