from contextlib import ExitStack
from functools import cache

import pytest

from foxgeese.web import create_app
from tests.web.calls import ONE_AT_A_TIME, is_busy, wait_until
from tools.server import FOXGEESE, Server


@pytest.fixture(scope="session")
def client():
    """One app serves every test that needs no settings."""
    return create_app().test_client()


@pytest.fixture(scope="session")
def one_slot_servers():
    with ExitStack() as stack:
        yield cache(
            lambda program: stack.enter_context(
                Server("--workers=1", *ONE_AT_A_TIME, program=program)
            )
        )


@pytest.fixture
def one_slot(request, one_slot_servers):
    """A shared server with room for one search, and no queue. A parameter may name its program."""
    server = one_slot_servers(getattr(request, "param", FOXGEESE))
    wait_until(lambda: not is_busy(server))
    return server
