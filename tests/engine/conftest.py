import pytest

from foxgeese import Engine
from foxgeese._definitions import MAX_TIME_MS
from foxgeese._ladder import LEVELS


@pytest.fixture(params=["c", "python"])
def engine(request):
    return Engine(request.param)


@pytest.fixture
def c_engine():
    return Engine("c")


@pytest.fixture
def unhurried(monkeypatch):
    """Lifts the levels' caps on time in the Python engine, which a busy machine would reach."""
    for name, level in LEVELS.items():
        monkeypatch.setitem(LEVELS, name, level._replace(time_ms=MAX_TIME_MS))
