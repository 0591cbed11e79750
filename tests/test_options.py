"""What `fox-places`, `fox-diagonals` and `breakthrough` do, in Python and in C."""

import pytest

from foxgeese import Game, Position, Record, Rules
from foxgeese.errors import BadMoveError, BadPositionError, IllegalMoveError
from tests.engine import native

BOARD = "3/3/7/3F3/GGGGGGG/GGG/GGG"


def after(position, move):
    """The next position, or the reason for a refusal, on which both must agree."""
    try:
        answer = str(position.play(move))
    except IllegalMoveError as refusal:
        answer = refusal.reason
    assert native.play(position, move) == answer
    return answer


def fact(name, text, rules):
    position = Position.parse(text, rules)
    assert native.describe(position)[name] == getattr(position, name)
    return getattr(position, name)


@pytest.mark.parametrize(
    ("rules", "move", "expected"),
    [
        ("fox-places", "@c5", "3/3/2F4/7/GGGGGGG/GGG/GGG g 0"),
        ("fox-places", " @ D4", f"{BOARD} g 0"),
        ("fox-first,fox-places", "@d4", f"{BOARD} f 0"),
        ("fox-places", "@c3", "point-occupied"),
        ("geese=17,fox-places", "@a5", "point-occupied"),
        ("fox-places", "d4-d5", "placing-required"),
        ("fox-places", "c3-c4", "wrong-side"),
        ("fox-places", "stop", "no-chain"),
        ("fox-first", "@c5", "no-placing"),
    ],
)
def test_the_fox_places_itself_once(rules, move, expected):
    assert after(Position.start(rules), move) == expected


@pytest.mark.parametrize("move", ["@", "@c", "@a1", "@c55", "@@c5", "@xc5", "@d4-c5", "d4@c5"])
def test_an_unreadable_placing(move):
    for play in (Position.play, native.play):
        with pytest.raises(BadMoveError):
            play(Position.start("fox-places"), move)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (f"{BOARD} p 0", "classic"),
        (f"{BOARD} p 1", "fox-places"),
        (f"{BOARD} p 0", "geese=15,fox-places"),
        ("3/3/3F3/7/GGGGGGG/GGG/GGG p 0", "fox-places"),
        ("3/3/7/G2F3/1GGGGGG/GGG/GGG p 0", "fox-places"),
    ],
)
def test_p_is_valid_only_at_the_start(text, rules):
    for read in (Position.parse, native.read_position):
        with pytest.raises(BadPositionError, match="fox-places"):
            read(text, rules)


def test_a_placing_is_written_as_the_foxs_first_move():
    game = Game("fox-first,fox-places", moves=["@C5", "c5-c6", "c3-c4"])
    assert str(Record(game)).endswith("\n1... @c5 c5-c6 2. c3-c4 *\n")


@pytest.mark.parametrize(
    ("mover", "move", "expected"),
    [
        ("f", "d4-c5", "3/3/2F1G2/7/GGGGGGG/G1G/GGG g 1"),
        ("f", "c3-b4", "wrong-side"),
        ("g", "c3-b4", "goose-moves-diagonally"),
        ("g", "e5-f4", "goose-moves-diagonally"),
        ("g", "c1-a3", "point-occupied"),
        ("g", "d3-c4", "no-line"),
    ],
)
def test_only_the_fox_uses_its_diagonals(mover, move, expected):
    position = Position.parse(f"3/3/4G2/3F3/GGGGGGG/G1G/GGG {mover}", "fox-diagonals,retreat")
    assert after(position, move) == expected


def test_the_fox_threatens_along_its_diagonals():
    assert Rules(fox_diagonals=True).lines == Rules(diagonals=True).lines
    text = "3/3/7/1F5/GGGGGGG/G1G/GGG g 0"
    assert fact("threatened", text, "fox-diagonals") == ["c3"]
    assert fact("threatened", text, "classic") == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3/3/7/7/GGGGGGG/GGG/F2 g 0", "fox-broke-through"),
        ("3/3/7/7/GGGGGGG/GGG/F2 f 60", "fox-broke-through"),
        ("3/3/7/7/GGGGGGG/GGG/FGG f 0", "fox-broke-through"),  # and it is trapped
        ("3/3/7/7/GGGGGGG/G2/F2 g 0", "too-few-geese"),
    ],
)
def test_a_fox_on_the_first_rank_has_won(text, reason):
    assert fact("outcome", text, "breakthrough") == ("fox", reason)
    assert fact("legal_moves", text, "breakthrough") == []


def test_breaking_through_ends_a_chain():
    before, landed = "3/3/7/7/GGFGGGG/GGG/1G1 f 0", "3/3/7/7/GG1GGGG/1GG/FG1"
    assert after(Position.parse(before, "chains,min-geese=4"), "c3xc1") == f"{landed} j 0"
    rules = "chains,min-geese=4,breakthrough"
    assert after(Position.parse(before, rules), "c3xc1") == f"{landed} g 0"
    for read in (Position.parse, native.read_position):
        with pytest.raises(BadPositionError):
            read(f"{landed} j 0", rules)


def test_a_game_is_not_stalled_while_the_fox_may_break_through():
    behind, shut_out = "GGG/GGG/GGGGGG1/7/7/1F1/3 g 0", "GGG/GGG/GGGG3/7/7/1F1/GGG g 0"
    assert fact("stalled", behind, "classic")
    assert not fact("stalled", behind, "breakthrough")
    assert fact("stalled", shut_out, "breakthrough")
