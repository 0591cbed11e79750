"""The solver's C, built with its asserts on."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.solution.helpers import SMALL, contents, program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def use_debug_build(tmp_path_factory, quick_compiler):
    """Python code that puts a debug build in the place of the installed one."""
    folder = tmp_path_factory.mktemp("debug")
    build = ["setup.py", "--quiet", "build_ext", "--build-temp", folder, "--build-lib", folder]
    settings = {
        "CC": quick_compiler(1),
        "CFLAGS": "-DFG_DEBUG -UNDEBUG",
        "FOXGEESE_EXTENSIONS": "solution",
        "FOXGEESE_REQUIRE_C": "1",
    }
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, *build], cwd=root, env=os.environ | settings, check=True)
    built = str(folder / "foxgeese" / "solution")
    return f"import foxgeese.solution; foxgeese.solution.__path__.insert(0, {built!r})"


def test_no_invariant_fails_in_solving_and_verifying(
    use_debug_build, distances_folder, tmp_path, monkeypatch
):
    monkeypatch.setenv("FOXGEESE_TABLES", str(tmp_path))
    for flags in (["--distances"], ["--distances", "--verify"]):
        subprocess.run([*program(SMALL, use_debug_build), "solve", *flags], check=True)
    assert contents(tmp_path) == contents(distances_folder)


def test_a_broken_invariant_stops_a_debug_build(use_debug_build, tmp_path):
    seven_geese_on_rank_1 = "from foxgeese.solution._native import shape_of; shape_of(0o7)"
    command = [sys.executable, "-c", f"{use_debug_build}\n{seven_geese_on_rank_1}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == -signal.SIGABRT
    assert "view_of" in done.stderr
