"""The networks: their files, the rules that each judges, and hard's strength with them."""

from dataclasses import asdict, replace

import pytest
from hypothesis import given

from foxgeese import Engine, Position, Rules
from foxgeese._definitions import NETWORKS
from foxgeese.engine import _networks
from foxgeese.engine._c import lib
from foxgeese.engine._core import Budget
from foxgeese.engine._fallback import network
from foxgeese.engine._native import text_of, to_c
from foxgeese.engine._networks import nearest_network, network_file
from foxgeese.errors import EngineUnavailableError
from tests.samples import DATA, any_rules, unfinished
from tools.bench.players import computer, play_as
from tools.bench.variants import by_rules, finds, game_nodes, score_against_hand, without_networks

SHIPPED = network_file("classic").read_bytes()
SIGNATURE, WEIGHTS = SHIPPED[:8], SHIPPED[15:]
each_kind = pytest.mark.parametrize("kind", ["c", "python"])


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts other bytes in the place of one shipped file."""

    def forget():
        network._load.cache_clear()
        _networks.read_network.cache_clear()

    def write(name, data):
        (path := tmp_path / "network.bin").write_bytes(data)
        monkeypatch.setattr(
            _networks, "network_file", lambda asked: path if asked == name else network_file(asked)
        )
        forget()

    yield write
    forget()


def estimates(kind, rules):
    core = Engine(kind)._core
    return [core.evaluate(position, "hard") for position in unfinished(rules, 8)]


@each_kind
@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_version_of_the_file_loads(install, kind, version):
    frozen = (DATA / "network-version-1.bin").read_bytes()
    options = {1: [], 2: [13, 0, 0, 0, 0, 9, 60], 3: [13, 0, 0, 0, 0, 9, 60, 0, 0, 0, 0]}[version]
    install("classic", b"FGNN" + bytes([version, 0, 0, 0, *options]) + frozen[8:])  # same weights
    assert estimates(kind, "classic") == [904, 106, 24, 815, 737, 50, 237, 469]


@each_kind
@pytest.mark.parametrize(
    "data",
    [b"", SHIPPED[:-1], SIGNATURE + WEIGHTS, b"FGNN\1" + SHIPPED[5:], b"FGNN\4" + SHIPPED[5:]],
    ids=["empty", "cut", "no rules", "wrong version", "later version"],
)
def test_a_damaged_network_is_refused(install, kind, data):
    install("classic", data)
    with pytest.raises(EngineUnavailableError, match="damaged, or of another version"):
        Engine(kind).search(Position.start(), depth=1)


@each_kind
def test_a_file_of_other_rules_is_refused(install, kind):
    install("diagonals", SHIPPED)
    with pytest.raises(EngineUnavailableError, match="network diagonals"):
        Engine(kind).search(Position.start("diagonals"), depth=1)


@pytest.mark.parametrize("name", NETWORKS)
def test_each_network_judges_the_rules_that_it_was_taught(name):
    rules = Rules(**asdict(NETWORKS[name]))
    assert nearest_network(rules, rules.geese) == name
    by_hand = without_networks(str(rules))
    assert (
        estimates("c", rules)
        == estimates("python", rules)
        != [by_hand.evaluate(position, "hard") for position in unfinished(rules, 8)]
    )


@given(any_rules)
def test_c_and_python_choose_the_same_network(rules):
    position = to_c(Position.start(rules))
    to_add, nearest = (
        text_of(lib.fg_network_to_add([position.rules])),
        nearest_network(rules, rules.geese),
    )
    assert to_add == (None if nearest == "classic" else nearest)


@pytest.mark.parametrize("rules", ["geese=15", "geese=17", "fox-first", "fox-places"])
def test_what_is_the_classic_game_is_searched_as_that(c_engine, rules):
    for classic in unfinished("classic", 6):
        same = [classic, Position.parse(str(classic), rules)]
        first, second = (c_engine.search(at, nodes=5_000, seed=1) for at in same)
        assert replace(first, time_ms=0) == replace(second, time_ms=0)


@pytest.mark.parametrize("threads", [1, 2])
def test_an_engine_changes_networks_as_the_rules_change(threads):
    engine, budget = Engine("c", threads=threads)._core, Budget(depth=7)
    for rules in ["diagonals", "forced-capture", "classic", "geese=17", "diagonals"]:
        used, new = (
            core.search(Position.start(rules), "hard", budget, 0, exhaustive=True).score
            for core in (engine, Engine("c")._core)
        )
        assert used == new


def with_a_network(*names):
    return [
        pytest.param(rules, rows, id=f"{name}-{rules}")
        for name in names
        for rules, rows in by_rules(f"{name}.jsonl").items()
        if nearest_network(Rules.parse(rules), 13)
    ]


WITH_A_NETWORK = with_a_network("variants-critical", "large-flocks")
WITH_FOX_OPTIONS = with_a_network("books-critical", "cards-critical")  # their games are long


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "rows"), WITH_A_NETWORK + WITH_FOX_OPTIONS)
def test_hard_finds_the_moves_that_decide_a_variant(c_engine, rules, rows):
    assert sum(finds(c_engine, row, 10_000) for row in rows[:200]) >= 197


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["chains", "geese=17,diagonals", "forced-capture,chains"])
def test_a_borrowed_network_beats_the_hand_written_evaluation(c_engine, rules):
    assert score_against_hand(c_engine, rules) > 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "rows"), WITH_A_NETWORK)
def test_hard_wins_a_won_variant_against_itself(c_engine, rules, rows):
    """The benchmark has the perfect level defend, whose tables take too long to build here."""
    hard = computer(c_engine, "hard", nodes=game_nodes(rules))
    won = [Position.parse(row["position"], rules) for row in rows if row["value"] == "win"]
    assert {play_as(at.turn, at, hard, hard, 0).result for at in won[:3]} == {1}
