"""tools/bundle.js, on a copy of the sources."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    for name in "static", "tools":
        shutil.copytree(ROOT / name, folder / name)
    for name in "package.json", "tsconfig.json", "node_modules":
        (folder / name).symlink_to(ROOT / name)
    return folder


def bundle(folder, *flags):
    command = ["node", folder / "tools" / "bundle.js", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def add(file, text):
    with file.open("a") as opened:
        opened.write(text)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changed", "named"),
    [("js/backend/worker.js", "element.js"), ("bundle/left-over.js", "left-over.js")],
)
def test_the_check_names_a_stale_file(copy, changed, named):
    add(copy / "static" / changed, "console.log();")
    failed = bundle(copy, "--check")
    assert failed.returncode == 1
    assert f"static/bundle/{named} is out of date" in failed.stderr
    assert [bundle(copy).returncode, bundle(copy, "--check").returncode] == [0, 0]
