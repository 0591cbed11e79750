"""The text of rule sets, as Python and C each read it."""

import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given

from foxgeese import Game, Position, Record, Rules
from foxgeese._definitions import OPTIONS, PRESETS
from foxgeese.errors import BadRulesError
from tests.engine import native
from tests.samples import any_rules

both_readers = pytest.mark.parametrize(
    "read", [lambda text: str(Rules.parse(text)), native.read_rules], ids=["python", "c"]
)


@both_readers
@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("classic", "classic"),
        ("geese=13,min-geese=9,quiet-limit=60", "classic"),
        ("diagonals,geese=15", "geese=15,diagonals"),
        (" Classic , RETREAT ", "retreat"),
        ("quiet-limit=200,min-geese=4,retreat,chains,diagonals", "traditional"),
        ("traditional,chains", "traditional"),
        ("fox-first,quiet-limit=9,geese=15", "geese=15,quiet-limit=9,fox-first"),
        (
            "breakthrough,fox-diagonals,fox-places,fox-first",
            "fox-first,fox-places,fox-diagonals,breakthrough",
        ),
        ("traditional,min-geese=9,quiet-limit=60", "diagonals,chains,retreat"),
    ],
)
def test_rules_print_as_their_preset_or_in_a_fixed_order(read, text, printed):
    assert read(text) == printed


@both_readers
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "unknown"),
        ("chains,", "unknown"),
        ("flying", "unknown"),
        ("classic\0", "unknown"),
        ("dİagonals", "unknown"),
        ("chains,chains", "repeated"),
        ("geese=13,geese=15", "repeated"),
        ("chains,classic", "must come first"),
        ("classic,traditional", "must come first"),
        ("chains=1", "value"),
        ("diagonals,fox-diagonals", "fox-diagonals cannot be combined with diagonals"),
        ("fox-diagonals,diagonals", "fox-diagonals cannot be combined with diagonals"),
        ("traditional,fox-diagonals", "fox-diagonals cannot be combined with diagonals"),
        ("geese", "13, 15 or 17"),
        ("geese=14", "13, 15 or 17"),
        ("geese=1_5", "13, 15 or 17"),
        ("geese=١٥", "13, 15 or 17"),
        ("min-geese=0", "1 to 13"),
        ("quiet-limit=201", "2 to 200"),
        ("quiet-limit=4294967356", "2 to 200"),
    ],
)
def test_bad_rules_name_the_cause(read, text, cause):
    with pytest.raises(BadRulesError, match=cause):
        read(text)


@pytest.mark.parametrize("options", [{"geese": 12}, {"chains": 1}, {"min_geese": True}])
def test_the_constructor_checks_its_options(options):
    with pytest.raises(BadRulesError, match="must be"):
        Rules(**options)


@given(any_rules)
def test_rules_survive_printing(rules):
    assert Rules.parse(str(rules)) == rules
    assert native.read_rules(str(rules)) == str(rules)


def test_both_readers_accept_the_same_texts():
    def attempt(read, text):
        try:
            return str(read(text))
        except BadRulesError:
            return None

    parts = ["", "classic", "geese", "chains", "=", "15", ",", " "]
    read = {text: attempt(Rules.parse, text) for text in map("".join, product(parts, repeat=5))}
    assert read == {text: attempt(native.read_rules, text) for text in read}
    assert set(read.values()) == {None, "classic", "chains", "geese=15", "geese=15,chains"}


def test_fox_first_changes_only_who_begins():
    start = "3/3/7/3F3/GGGGGGG/GGG/GGG f 0"
    assert str(Position.start("fox-first")) == native.start("fox-first") == start
    game = Game("fox-first", moves=["d4-d5", "c3-c4"])
    assert str(game.position) == str(Game("classic", start, game.moves).position)
    text = str(Record(game))
    assert "Position" not in text
    assert text.endswith("1... d4-d5 2. c3-c4 *\n")
    assert Record.parse(text).game.positions == game.positions


def test_the_manual_has_every_option_in_its_order():
    manual = (Path(__file__).parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    table = manual.partition("| Word | Effect |")[2].partition("\n\n")[0]
    words = re.findall(r"^\| `([a-z-]+)", table, re.MULTILINE)
    assert words == [*PRESETS, *(option.word for option in OPTIONS.values())]


def test_diagonals_add_twenty_lines():
    assert (len(Rules().lines), len(Rules(diagonals=True).lines)) == (52, 72)
