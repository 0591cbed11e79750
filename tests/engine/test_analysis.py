import pytest

from foxgeese import Position


def test_every_move_is_listed_best_first(engine):
    position = Position.parse("FGG/1G1/2G4/7/GGGGGGG/3/3 g 59")
    moves = engine.analyse(position, depth=3)
    assert sorted(move.move for move in moves) == position.legal_moves
    assert [move.score for move in moves] == sorted((move.score for move in moves), reverse=True)

    verdicts = {move.move: (move.value, move.win_in, move.exact) for move in moves}
    assert verdicts["d6-c6"] == ("win", 1, True)
    assert verdicts["d6-e6"] == ("draw", None, True)  # it reaches the quiet limit


def test_an_estimate_is_not_called_exact(engine):
    moves = engine.analyse(Position.start("geese=15"), depth=3)
    assert {(move.value, move.exact) for move in moves} == {("win", False)}


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("FGG/1G1/2G4/7/GGGGGGG/3/3 g 0", "d6-c6", "traps-fox"),
        ("3/3/7/3F3/GGGG1GG/3/GGG f 12", "d4xd2", "wins-game"),
        ("3/3/7/3F3/GGGGGGG/G1G/GGG f 0", "d4xd2", "captures-goose"),
        ("3/3/7/3F3/GGGGGGG/G1G/GGG g 0", "d1-d2", "saves-goose"),
        ("3/F2/7/GGGGGG1/GGGG3/3/3 g 0", "d3-e3", "holds-fox"),
        ("3/3/F6/7/GGGGGGG/GGG/GGG g 0", "g3-g4", "shrinks-room"),
        ("F2/3/7/7/GGGGGGG/GGG/G2 g 0", "c1-d1", None),
        ("3/3/GGGGGGG/GGFGG2/7/3/3 f 0", "c4-c3", "gets-behind"),
        ("3/3/3F3/2G4/GG1GGGG/GGG/GGG f 0", "d5-d4", "threatens-goose"),
    ],
)
def test_hints_say_what_a_move_achieves(engine, position, move, reason):
    reasons = {m.move: m.reason for m in engine.analyse(Position.parse(position), depth=2)}
    assert reasons[move] == reason
