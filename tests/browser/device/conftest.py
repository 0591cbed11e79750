from contextlib import ExitStack
from functools import partial

import pytest

from foxgeese.web.site._export import export
from tests.browser.device.hosts import FileHost, Workbench


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """An export, with a blank page beside it. Tests leave it as it is."""
    folder = tmp_path_factory.mktemp("export")
    export(folder)
    (folder / "blank.html").write_text("<!doctype html><title>Blank</title>")
    return folder


@pytest.fixture(scope="session")
def shared_host(exported):
    with FileHost(exported) as host:
        yield host


@pytest.fixture
def start_host():
    with ExitStack() as hosts:
        yield lambda folder: hosts.enter_context(FileHost(folder))


@pytest.fixture
def site(tmp_path, start_host):
    """An export in a sub-folder of a file host."""
    host = start_host(tmp_path)
    host.publish = partial(export, tmp_path / "games" / "fox")
    host.publish()
    return host


@pytest.fixture
def new_tab(new_context):
    """Opens a tab in a new profile. The scripts run before any of a page's own."""

    def open_tab(*scripts, **options):
        context = new_context(**options)
        for script in scripts:
            context.add_init_script(script)
        return context.new_page()

    return open_tab


@pytest.fixture(scope="module")
def device(browser, shared_host):
    """The device's backend. It keeps no state, so a module's tests share it."""
    with browser.new_context() as context:
        yield Workbench(context.new_page(), shared_host)
