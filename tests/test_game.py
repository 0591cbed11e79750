import pytest

from foxgeese import Game, Position
from foxgeese.errors import BadFieldError, BadPositionError, IllegalMoveError
from tests.engine import native
from tests.samples import START, rows


@pytest.mark.parametrize("row", rows("endings"), ids=lambda row: row["case"])
def test_endings(row):
    game = Game(position=row["position"], moves=row["moves"])
    expected = row["outcome"] and (row["outcome"]["winner"], row["outcome"]["reason"])
    assert game.outcome == expected

    position = game.start
    for move in row["moves"]:
        position = Position.parse(native.play(position, move))
    assert native.describe(position)["outcome"] == expected


def test_a_game_keeps_its_moves_in_standard_spelling_and_takes_them_back():
    game = Game(moves=["C3C4", "d4-b4"])
    assert game.moves == ["c3-c4", "d4xb4"]
    assert [game.undo(), game.undo()] == ["d4xb4", "c3-c4"]
    assert game.positions == [Position.parse(START)]
    with pytest.raises(IndexError, match="no move"):
        game.undo()


def test_a_refused_move_leaves_the_game_as_it_was():
    game = Game(moves=["c3-c4"])
    with pytest.raises(IllegalMoveError):
        game.play("c4-c5")
    assert (game.moves, len(game.positions)) == (["c3-c4"], 2)


def test_an_error_in_a_list_of_moves_has_its_index():
    with pytest.raises(IllegalMoveError) as refusal:
        Game(moves=["c3-c4", "d4-d5", "c4-c3"])
    assert (refusal.value.index, refusal.value.reason) == (2, "goose-moves-back")


def test_a_position_brings_its_own_rules():
    position = Position.start("traditional")
    assert str(Game(position=position).rules) == "traditional"
    with pytest.raises(BadPositionError, match="rules are traditional"):
        Game("classic", position)


def test_one_text_is_not_a_list_of_moves():
    with pytest.raises(BadFieldError, match="list"):
        Game(moves="c3-c4")
