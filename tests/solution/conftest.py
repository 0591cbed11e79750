import shutil

import pytest

from foxgeese.solution import Tables
from foxgeese.solution._solve_distances import DistanceSolver
from tests.solution.helpers import SMALL, TINY, build, pad, pad_distances


@pytest.fixture(scope="session")
def small_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    build(folder, SMALL)
    return pad(folder)


@pytest.fixture
def tables(small_folder, monkeypatch):
    """The small part, installed as if it were the whole game."""
    monkeypatch.setenv("FOXGEESE_TABLES", str(small_folder))
    return Tables()


@pytest.fixture(scope="session")
def distances_folder(small_folder, tmp_path_factory):
    folder = shutil.copytree(small_folder, tmp_path_factory.mktemp("distances") / "tables")
    build(folder, SMALL, DistanceSolver)
    return pad_distances(folder)


@pytest.fixture
def tables_with_distances(distances_folder, monkeypatch):
    monkeypatch.setenv("FOXGEESE_TABLES", str(distances_folder))
    return Tables()


@pytest.fixture
def tiny_folder(small_folder, tmp_path, monkeypatch):
    """The tiny part, installed in a folder that the test may damage."""
    folder = tmp_path / "tables"
    folder.mkdir()
    for layer in TINY.layers:
        shutil.copy(small_folder / layer.file_name, folder)
    monkeypatch.setenv("FOXGEESE_TABLES", str(folder))
    return pad(folder)
