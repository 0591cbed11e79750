from dataclasses import replace
from itertools import islice, pairwise

import pytest

from foxgeese import Engine, Game, MoveAnalysis, Position, StopSignal
from foxgeese._cli.review import SENTENCES
from foxgeese.engine._review.turn import Turn
from foxgeese.errors import BadFieldError
from tests.site.test_catalogues import ENGLISH
from tools.bench.facts import line_shows_reason
from tools.bench.reviews import model_games

# The rules, the position, the move played, and the mark with its code.
FAULTS = [
    ("classic", "F1G/1G1/G1GGG1G/2G4/4G2/G1G/GG1 f 0", "c7-d7", "inaccuracy hastens-defeat"),
    ("traditional", "3/3/7/3F3/GGGGGGG/GGG/GGG g 0", "c3-c4", "mistake loses-goose"),
    ("traditional", "3/3/6G/G1F2G1/2G1G1G/2G/G2 f 17", "c4-d4", "mistake misses-capture"),
    ("diagonals", "G2/GG1/3G3/1G2GG1/G1F4/1G1/GG1 g 0", "b4-c5", "inaccuracy lets-fox-behind"),
    ("geese=17", "1G1/1G1/GG1GGGG/4F1G/7/3/3 f 4", "e4-d4", "blunder misses-finish"),
    ("classic", "3/G1G/4G2/G1F1G2/G1GG2G/2G/G1G g 1", "e6-e7", "mistake misses-win"),
    ("classic", "3/2G/5G1/G3GF1/3GG2/GGG/GG1 g 1", "d3-d4", "mistake misses-squeeze"),
    ("classic", "G1G/3/2GGGG1/2G1G1F/4G1G/G2/3 f 0", "g4-g5", "blunder allows-trap"),
    ("diagonals", "3/3/6G/1GG1G2/2G1G2/GG1/GGF g 4", "d2-e2", "blunder misses-trap"),
    ("classic", "G2/3/4G2/F1GGG2/1G1GG2/GGG/3 g 9", "b3-b4", "mistake frees-fox"),
    (
        "forced-capture,chains",
        "1F1/3/1G3G1/2GGG2/G4GG/GGG/GG1 f 2",
        "d7-e7",
        "inaccuracy loses-room",
    ),
    ("classic", "G2/3/G1F1G2/2G4/G1G1G2/GG1/G2 f 0", "c5-b5", "blunder misses-escape"),
    ("classic", "3/3/3F3/2G4/GG1GGGG/GGG/GGG g 58", "c4-b4", "blunder allows-draw"),
    ("classic", "3/3/2G3G/G4G1/2GGGF1/GGG/GG1 f 0", "f3xf5", "blunder misses-draw"),
    ("breakthrough", "3/3/GG3G1/1GF3G/3G3/GGG/2G g 3", "b4-a4", "blunder allows-breakthrough"),
    (
        "quiet-limit=6,fox-places,fox-diagonals,breakthrough",
        "3/3/7/3F3/GGGGGGG/GGG/GGG p 0",
        "@a4",
        "blunder misses-draw",
    ),
    ("quiet-limit=62", "3/3/G4G1/6G/1G1GGF1/GGG/GGG f 0", "f3-f4", "blunder misses-threat"),
]
# Every slip of the fox is small, or has an excuse.
SLOW_LOSS = (
    "f3f4 d4e4 b3b4 e4d4 c3c4 d4e4 d3d4 e4xg4 b4b5 g4f4 a3a4 f4e4 c2c3 e4f4 b5c5 f4e4 d2d3 e4f4 "
    "e3e4 f4f3 c5d5 f3f4 d5e5 f4f3 c4c5 f3f4 e5f5 f4f3 e2e3 f3f4 c5d5 f4g4 d5e5 g4f4 e3f3 f4g4 "
    "f3f4 g4g5 f4g4"
)
EXCUSED = [
    ("3/3/1G5/1F2G2/G1GG1GG/GGG/GGG f 0", "b4-b3"),
    ("3/3/1G5/3GGG1/G2GG1G/FG1/GGG g 0", "e1-e2"),
]


@pytest.fixture(scope="module")
def games():
    return list(islice((g for g in model_games("tests of reviews") if len(g.moves) < 100), 10))


@pytest.fixture(scope="module")
def reviews(games):
    engine = Engine("c")
    return [(game, engine.review(game, nodes=20_000)) for game in games]


@pytest.mark.parametrize(("rules", "position", "move", "expected"), FAULTS)
def test_a_fault_is_named_and_shown(c_engine, rules, position, move, expected):
    game = Game(rules, position, [move])
    [reviewed] = c_engine.review(game)
    assert f"{reviewed.mark} {reviewed.why}" == expected
    assert line_shows_reason(game.start, reviewed)
    if len(reviewed.line) > 1 and reviewed.why != "frees-fox":  # room grows by degrees
        assert not line_shows_reason(game.start, replace(reviewed, line=reviewed.line[:1]))


def test_a_lost_fox_may_set_a_trap_and_winning_geese_may_spare_a_goose(c_engine):
    for position, move in EXCUSED:
        game = Game("quiet-limit=62", position, [move])  # so that the book has no say
        best, *others = c_engine.analyse(game.start, nodes=100_000)
        assert next(best.score - each.score for each in others if each.move == move) >= 40
        assert c_engine.review(game)[0].mark is None


def test_each_goose_that_was_left_hanging_and_taken_is_marked(c_engine):
    game = Game(moves=["g3-g4", "d4-e4", "d3-d4", "e4xc4", "f3-f4", "c4-b4", "c3-c4", "b4xd4"])
    marked = {move.move: (move.why, move.line) for move in c_engine.review(game) if move.mark}
    assert marked["d3-d4"] == ("loses-goose", ["e4xc4"])
    assert marked["c3-c4"] == ("loses-goose", ["b4xd4"])


def test_every_code_has_a_case_and_a_sentence():
    assert {expected.split()[1] for *_, expected in FAULTS} == SENTENCES.keys()
    in_catalogue = {key[4:]: text for key, text in ENGLISH.items() if key.startswith("why.")}
    assert in_catalogue == SENTENCES


def test_the_python_engine_finds_a_goose_given_away():
    game = Game("traditional", moves=["c3-c4"])
    [move] = Engine("python").review(game)
    assert (move.why, move.line[0]) == ("loses-goose", "d4xb4")
    assert line_shows_reason(game.start, move)


@pytest.mark.slow
def test_the_loser_always_learns_something(reviews):
    winners = [(game.outcome.winner, moves) for game, moves in reviews if game.outcome.winner]
    assert {winner for winner, _ in winners} == {"geese", "fox"}
    for winner, moves in winners:
        assert any(move.mark and move.side != winner for move in moves)


def test_a_loser_with_no_other_mark_hears_of_a_slip_that_is_usually_excused(c_engine):
    game = Game("quiet-limit=62", moves=SLOW_LOSS.split())  # where no distance shows a larger slip
    [marked] = [move for move in c_engine.review(game) if move.mark]
    assert (marked.number, marked.move, marked.best) == (12, "f4-f3", "f4-f5")
    assert line_shows_reason(game.positions[marked.index], marked)


@pytest.mark.slow
def test_marks_are_few_whole_and_borne_out(reviews):
    for game, moves in reviews:
        assert [move.move for move in moves] == game.moves
        marked = [move for move in moves if move.mark]
        assert len(marked) <= 8
        assert all(line_shows_reason(game.positions[move.index], move) for move in marked)
        assert {(m.why, m.best, m.line) for m in moves if not m.mark} == {(None, None, None)}


@pytest.mark.slow
def test_steps_bring_marks_early_and_end_in_the_same_review(c_engine, reviews):
    game, expected = reviews[0]
    *early, last = c_engine.review_in_steps(game, nodes=20_000)
    assert last == expected
    assert 10 < len(early) < 25
    assert all(len(before) < len(after) for before, after in pairwise([*early, last]))
    assert any(move.mark for move in early[-1])


def test_a_stop_signal_ends_the_list_early(engine, games):
    stop = StopSignal()
    steps = engine.review_in_steps(games[0], depth=1, stop=stop)
    first = next(steps)
    stop.set()
    assert [len(moves) for moves in steps] == [len(first) + 1]


def test_a_time_limit_holds_for_the_whole_game(engine, games):
    game = games[0]
    assert len(engine.review(game, time_ms=60_000, time_limit_ms=1)) < len(game.moves)


def test_a_game_with_no_moves_has_an_empty_review(engine):
    assert engine.review(Game()) == []


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [(Position.start(), {}, "game must be a Game"), (Game(), {"nodes": 0}, "nodes")],
)
def test_bad_arguments_are_refused(c_engine, game, options, cause):
    with pytest.raises(BadFieldError, match=cause):
        c_engine.review(game, **options)


@pytest.mark.parametrize(
    ("best", "exact", "changed"), [(410, False, False), (900, False, True), (410, True, True)]
)
def test_estimates_that_barely_differ_change_no_result(best, exact, changed):
    turn = Turn(
        0,
        Position.start(),
        MoveAnalysis("e3-e4", best, None, "win", exact, None, ["e3-e4"]),
        MoveAnalysis("c3-c4", 390, None, "draw", exact, None, ["c3-c4"]),
        drop=best - 390,
    )
    assert turn.changed_result == changed
