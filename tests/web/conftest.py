import pytest

from foxgeese.web import create_app


@pytest.fixture(scope="session")
def client():
    """One app serves every test that needs no settings."""
    return create_app().test_client()
