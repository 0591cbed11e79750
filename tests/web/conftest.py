import pytest

from foxgeese.web import create_app


@pytest.fixture(scope="session")
def client():
    """The app holds no state, so one serves every test that needs no settings."""
    return create_app().test_client()
