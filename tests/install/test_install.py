"""Each way to install gives a working game, away from the checkout."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest
import setuptools

from foxgeese.web.site._assets import Assets
from foxgeese.web.site._site import Site
from tests.web.calls import get, post

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
NOT_SOURCE = shutil.ignore_patterns(
    ".*", "build", "dist", "node_modules", "__pycache__", "*.egg-info", "*.so"
)
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
NO_COMPILER = {"CC": "/no/such/compiler", "FOXGEESE_REQUIRE_C": ""}


def run(*command, env=None, cwd=None, check=True):
    done = subprocess.run(
        command,
        env=os.environ | {"FOXGEESE_REQUIRE_C": "1"} | (env or {}),
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == 0 or not check, done.stdout
    return done


@pytest.fixture
def source(tmp_path, require):
    """A repository of the checkout's files, less those that git ignores."""
    folder = shutil.copytree(ROOT, tmp_path / "source", ignore=NOT_SOURCE)
    shutil.copy(ROOT / ".gitignore", folder)
    git = [require("git"), "-C", folder, "-c", "user.name=Test", "-c", "user.email=a@example.org"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--message", "All files")
    run(*git, "clean", "-dfX")
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """A new one, which gets only what the package depends on. The tests share those libraries."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    return folder


@pytest.fixture(autouse=True)
def unoptimised(quick_compiler, monkeypatch):
    """These tests are about packaging. All others run the optimised build."""
    monkeypatch.setenv("CC", quick_compiler(0))


@pytest.fixture
def install(environment, tmp_path, start_server):
    """Installs into the environment, and starts `foxgeese serve` from there."""
    programs = environment / "bin"
    pip = [*PIP, "--python", programs / "python"]

    def install_and_serve(requirement, env=None):
        options = ["--no-compile", "--constraint", ROOT / "constraints.txt"]
        run(*pip, "install", *options, requirement, env=env, cwd=tmp_path)
        shutil.rmtree(tmp_path / "source")
        return start_server(program=[programs / "foxgeese"], env=env)

    yield install_and_serve
    run(*pip, "uninstall", "--yes", "foxgeese")
    assert list(environment.glob("lib/*/site-packages/foxgeese*")) == []


def build(source, kind, **options):
    command = [sys.executable, "-m", "build", "--no-isolation", kind]
    return run(*command, "--outdir", source.parent / "dist", source, **options)


def assert_plays(server, engine):
    page = get(server, "/").text
    assert "<title" in page
    site = Site(Assets.read(), has_api=True, has_matches=True)
    served = [path for path in site.files() if "static/" in path]
    uncompressed = {"Accept-Encoding": "identity"}
    assert [path for path in served if not get(server, f"/{path}", headers=uncompressed).ok] == []
    assert get(server, "/api/docs/swagger-ui.js").ok
    assert get(server, "/api/v1/board.svg").ok
    assert "### Moves" in get(server, "/api/v1/openapi.json").json()["info"]["description"]

    assert post(server, "matches", side="fox").status_code == 201

    reply = post(server, "best-move", nodes=500).json()
    assert (reply["engine"], reply["state"]["turn"]) == (engine, "fox")
    assert ("C engine is not built" in server.output) == (engine == "python")


def test_git_holds_all_for_an_sdist_and_that_all_for_a_wheel(source, install):
    dist = source.parent / "dist"
    build(source, "--sdist")
    [sdist] = dist.glob("foxgeese-*.tar.gz")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", dist, sdist)
    [wheel] = dist.glob("foxgeese-*-cp311-abi3-*.whl")
    with ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if re.search("static/(js|css)/", name)]
    assert_plays(install(wheel), "c")


def test_from_a_git_url_and_without_a_compiler(source, install):
    assert_plays(install(f"git+{source.as_uri()}", env=NO_COMPILER), "python")


@pytest.mark.parametrize("free_threaded", [0, 1])
def test_the_stable_abi_is_asked_only_of_a_python_that_has_it(monkeypatch, free_threaded):
    asked = {}
    monkeypatch.setitem(sysconfig.get_config_vars(), "Py_GIL_DISABLED", free_threaded)
    monkeypatch.setattr(setuptools, "setup", asked.update)
    runpy.run_path(ROOT / "setup.py")
    assert ("bdist_wheel" in asked["options"]) == (not free_threaded)


@pytest.mark.parametrize("free_threaded", [0, 1])
def test_make_names_a_library_that_its_python_can_load(tmp_path, require, free_threaded):
    pretence = f"import sysconfig\nsysconfig.get_config_vars()['Py_GIL_DISABLED'] = {free_threaded}"
    (tmp_path / "sitecustomize.py").write_text(pretence)
    make = [require("make"), "--dry-run", "--always-make", "build", f"PYTHON={sys.executable}"]
    plan = run(*make, env={"PYTHONPATH": str(tmp_path)}, cwd=ROOT).stdout
    suffix = sysconfig.get_config_var("EXT_SUFFIX") if free_threaded else ".abi3.so"
    assert f" foxgeese/engine/_c{suffix}\n" in plan


def test_a_fault_in_the_c_fails_a_build_that_requires_it(source):
    for file in (source / "csrc").glob("*.c"):
        file.write_text("#error broken on purpose\n")
    failed = build(source, "--wheel", check=False)
    assert failed.returncode != 0
    assert "broken on purpose" in failed.stdout
