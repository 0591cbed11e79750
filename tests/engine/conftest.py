import pytest

from foxgeese import Engine


@pytest.fixture(params=["c", "python"])
def engine(request):
    return Engine(request.param)


@pytest.fixture
def c_engine():
    return Engine("c")
