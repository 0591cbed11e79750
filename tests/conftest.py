"""Fixtures for all tests: a clean environment, real servers and the browser's path."""

import gc
import os
import shutil
import tempfile
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.node import Node
from tools.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keeps the user's own settings, tables and matches out, before any test is imported."""
    for name in os.environ.keys() - {"FOXGEESE_REQUIRE_C", "FOXGEESE_CHROMIUM"}:
        if name.startswith("FOXGEESE_"):
            del os.environ[name]
    no_tables = tempfile.TemporaryDirectory(prefix="foxgeese-no-tables-")
    config.add_cleanup(no_tables.cleanup)
    os.environ["FOXGEESE_TABLES"] = no_tables.name
    data = tempfile.TemporaryDirectory(prefix="foxgeese-data-")
    config.add_cleanup(data.cleanup)
    os.environ["FOXGEESE_DATABASE"] = f"sqlite:///{data.name}/matches.sqlite"


def pytest_itemcollected(item):
    """Marks the tests that `make test-quick` skips because of their fixtures."""
    if "chromium_path" in item.fixturenames:
        item.add_marker("browser")
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else []
    if "postgres" in item.fixturenames or "postgresql" in parameters:
        item.add_marker("postgres")
    if {"start_server", "one_slot"} & {*item.fixturenames}:
        item.add_marker("slow")


def pytest_collection_modifyitems(items):
    """The installs are long and share an environment, so one worker should begin with them."""
    items.sort(key=lambda item: item.path.name != "test_install.py")


def pytest_collection_finish():
    """Keeps the collector from walking the modules and the reference solvers' caches so often."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(scope="session")
def server():
    """One gunicorn, shared by the tests that neither stop it nor need settings of their own."""
    with Server("--workers", "1", "--searches", "4", "--search-wait-ms", "10000") as running:
        yield running


@pytest.fixture
def start_server():
    """Starts private servers, as in `start_server("--prefix", "/games/fox")`, and stops them."""
    with ExitStack() as servers:
        yield lambda *flags, **options: servers.enter_context(
            Server("--workers", "1", *flags, **options)
        )


@pytest.fixture(scope="session")
def chromium_path():
    """The `executable_path` for Playwright; None stands for Playwright's own Chromium."""
    from tools.browser import system_chromium

    return system_chromium()


@pytest.fixture(scope="session")
def require():
    """Names a program that a test needs beyond Python and a compiler. CI must have them all."""

    def find(program):
        if not (path := shutil.which(program)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def node(require):
    """The page's logic, with no browser. Tests leave its globals as they found them."""
    with Node(require("node")) as running:
        yield running


@pytest.fixture(scope="session")
def quick_compiler(tmp_path_factory):
    """A value for CC that optimises less than the build asks for, and so compiles much sooner."""

    def at_level(level):
        script = tmp_path_factory.mktemp("compiler") / "cc"
        script.write_text(f'#!/bin/sh\nexec {os.environ.get("CC", "cc")} "$@" -O{level} -g0\n')
        script.chmod(0o755)
        return str(script)

    return at_level
