"""Positions and moves, in Python and in C."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxgeese import Position
from foxgeese.errors import BadMoveError, BadPositionError, GameOverError, IllegalMoveError
from tests.engine import native
from tests.samples import START, any_rules, random_game

JUMPS = "3/3/7/3F3/GGGG1GG/G1G/GGG f 3"
CHAIN = "3/3/F4G1/G1GG3/2G1GG1/GG1/GGG j 0"


def python_play(position, move):
    try:
        return str(position.play(move))
    except IllegalMoveError as error:
        return error.reason


both_players = pytest.mark.parametrize("play", [python_play, native.play], ids=["python", "c"])
both_readers = pytest.mark.parametrize(
    "read", [Position.parse, native.read_position], ids=["python", "c"]
)


@both_readers
def test_the_quiet_count_may_be_left_out(read):
    assert str(read("  3/3/7/3F3/GGGGGGG/GGG/GGG \t g\n")) == START


@both_readers
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "who moves"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG", "who moves"),
        (START + " 1", "who moves"),
        ("3/3/7/7/GGGGGGG/GGG/GGG g 0", "one fox"),
        ("F2/3/7/3F3/GGGGGGG/GGG/GGG g 0", "one fox"),
        ("GGG/GGG/GGGGGGG/GGGFGGG/GGGGGGG/GGG/GGG g 0", "geese"),
        ("3/7/3F3/GGGGGGG/GGG/GGG g 0", "rank"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG/3 g 0", "7 ranks"),
        ("4/3/7/3F3/GGGGGGG/GGG/GGG g 0", "points"),
        ("12/3/7/3F3/GGGGGGG/GGG/GGG g 0", "one digit"),
        ("3/3/7/3F3/GGG\0GGG/GGG/GGG g 0", "one digit"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG x 0", "g, f, j or p"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g -1", "quiet count"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 61", "quiet count"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 4294967296", "quiet count"),
        ("3/3/7/3F3/GGGGGGG/GGG/GGG g 1_0", "quiet count"),
        (START + "\0", "quiet count"),
        (CHAIN, "chains rule"),
    ],
)
def test_bad_positions_name_the_cause(read, text, cause):
    with pytest.raises(BadPositionError, match=cause):
        read(text)


@both_readers
@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (CHAIN.replace("j 0", "j 1"), "chains"),
        (START.replace("g 0", "j 0"), "chains"),
        (CHAIN, "chains,min-geese=13"),
    ],
)
def test_a_chain_must_be_able_to_go_on(read, text, rules):
    with pytest.raises(BadPositionError, match="jump again"):
        read(text, rules)


@both_players
@pytest.mark.parametrize(
    "move", ["d4xd2", "d4d2", "d4-d2", "D4XD2", "d4×d2", " d4 – d2\n", "d4−d2"]
)
def test_moves_are_read_as_people_type_them(play, move):
    assert play(Position.parse(JUMPS), move) == "3/3/7/7/GGG2GG/GFG/GGG g 0"


@both_players
@pytest.mark.parametrize(
    "move", ["", "c3", "c3-c4-c5", "c3-c4\0", "a1-a2", "g3-h3", "c7-c8", "\ud800"]
)
def test_unreadable_moves_are_not_called_illegal(play, move):
    with pytest.raises(BadMoveError):
        play(Position.start(), move)


@both_players
@pytest.mark.parametrize(
    ("rules", "position", "move", "reason"),
    [
        ("classic", START, "a4-a5", "no-piece"),
        ("classic", START, "d4-d5", "wrong-side"),
        ("classic", START, "d3-d4", "point-occupied"),
        ("classic", START, "a3-b4", "no-line"),
        ("diagonals", START, "b3-a4", "no-line"),
        ("classic", START, "a3-a5", "too-far"),
        ("classic", START, "d3-d5", "goose-cannot-jump"),
        ("classic", START, "c3xc4", "goose-cannot-jump"),
        ("classic", START, "stop", "no-chain"),
        ("classic", JUMPS.replace("f 3", "g 3"), "d3-d2", "goose-moves-back"),
        ("classic", JUMPS, "d4-d6", "nothing-to-jump"),
        ("forced-capture", JUMPS, "d4-d5", "capture-required"),
        ("chains", CHAIN, "a5-b5", "chain-open"),
        ("chains", CHAIN, "a4-b4", "chain-open"),
        ("chains,forced-capture", CHAIN, "stop", "capture-required"),
    ],
)
def test_an_illegal_move_has_a_reason(play, rules, position, move, reason):
    assert play(Position.parse(position, rules), move) == reason


@both_players
def test_a_finished_game_takes_no_move(play):
    with pytest.raises(GameOverError):
        play(Position.parse(START.replace("g 0", "g 60")), "c3-c4")


@pytest.mark.parametrize(
    ("text", "rules", "stalled"),
    [
        (START, "classic", False),
        ("GGG/GGG/GGGGGGG/7/7/1F1/3 f 0", "classic", True),
        ("GGG/GGG/GGGGGGG/7/7/1F1/3 f 0", "retreat", False),
        ("GGG/GGG/GGG1GG1/3G3/3F3/3/3 f 0", "classic", False),  # it can still capture
        ("GGG/GGG/GGG4/7/7/1F1/3 f 0", "classic", False),  # one more capture would win
        ("GGG/GGG/GGG4/7/7/1F1/3 f 20", "classic", True),
    ],
)
def test_a_game_stalls_when_the_fox_is_behind_and_has_nothing_to_take(text, rules, stalled):
    assert Position.parse(text, rules).stalled == stalled


@settings(max_examples=40)
@given(any_rules, st.integers(0, 999))
def test_positions_survive_printing_and_pickling(rules, seed):
    for position in random_game(rules, seed, plies=60):
        assert Position.parse(str(position), rules) == position
        assert native.read_position(str(position), str(rules)) == str(position)
    assert pickle.loads(pickle.dumps(position)) == position


def test_the_diagram_shows_the_cross():
    assert Position.start().diagram().splitlines()[1:5] == [
        "6      . . .",
        "5  . . . . . . .",
        "4  . . . F . . .",
        "3  G G G G G G G",
    ]
