"""The network's file: its versions, and the rules that it names."""

import pytest

from foxgeese import Engine, Position
from foxgeese._definitions import Options
from foxgeese.engine import _native
from foxgeese.engine._core import NETWORK_FILE
from foxgeese.engine._fallback import network
from foxgeese.errors import EngineUnavailableError
from tests.samples import DATA, unfinished

SHIPPED = NETWORK_FILE.read_bytes()
SIGNATURE, WEIGHTS = SHIPPED[:8], SHIPPED[15:]
each_kind = pytest.mark.parametrize("kind", ["c", "python"])


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts other bytes in the place of the shipped file."""

    def forget():
        network._load.cache_clear()
        network.was_taught.cache_clear()

    def write(data):
        (path := tmp_path / "network.bin").write_bytes(data)
        for module in (_native, network):
            monkeypatch.setattr(module, "NETWORK_FILE", path)
        forget()

    yield write
    forget()


def estimates(kind, rules):
    core = Engine(kind)._core
    return [core.evaluate(position, "hard") for position in unfinished(rules, 8)]


@each_kind
def test_version_1_loads_as_a_network_of_the_classic_rules(install, kind):
    by_hand = estimates(kind, "diagonals")
    install((DATA / "network-version-1.bin").read_bytes())
    assert estimates(kind, "classic") == [904, 106, 24, 815, 737, 50, 237, 469]
    assert estimates(kind, "diagonals") == by_hand


def test_a_network_judges_the_rules_that_it_names_and_no_others(install):
    before = {rules: estimates("c", rules) for rules in ("classic", "chains", "diagonals")}
    install(SIGNATURE + bytes(Options(chains=True)[:-1]) + WEIGHTS)
    for rules, changes in (("classic", True), ("chains", True), ("diagonals", False)):
        assert estimates("c", rules) == estimates("python", rules)
        assert (estimates("c", rules) != before[rules]) == changes


@each_kind
@pytest.mark.parametrize(
    "data",
    [b"", SHIPPED[:-1], SIGNATURE + WEIGHTS, b"FGNN\1" + SHIPPED[5:], b"FGNN\3" + SHIPPED[5:]],
    ids=["empty", "cut", "no rules", "wrong version", "later version"],
)
def test_a_damaged_network_is_refused(install, kind, data):
    install(data)
    with pytest.raises(EngineUnavailableError, match="damaged, or of another version"):
        Engine(kind).search(Position.start(), depth=1)
