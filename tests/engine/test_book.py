"""The book: its file, its distances, and the proof that hard's geese trap any fox in 28 moves."""

import random
from functools import cache

import pytest

from foxgeese import Engine, Game, Position
from foxgeese._rules.position import node_of
from foxgeese.engine import _book
from foxgeese.engine._core import Budget
from foxgeese.engine._fallback.book import load_book
from foxgeese.engine._native import workspace
from foxgeese.errors import EngineUnavailableError
from tests.samples import DATA, START, at_count, rows

PAR = 55
FIRST_MOVES = {"a3-a4", "b3-b4", "f3-f4", "g3-g4"}
SHIPPED = _book.BOOK_FILE.read_bytes()
each_kind = pytest.mark.parametrize("kind", ["c", "python"])


def play_against_random_fox(geese, seed):
    """The fox mostly delays as long as it can, so that the games are long."""
    game, chance = Game(), random.Random(seed)
    while not game.outcome:
        node = node_of(game.position)
        if node.turn == "geese":
            game.play(geese(game.position))
        else:
            moves = chance.sample(list(node.moves()), len(game.legal_moves))
            longest = max(moves, key=lambda move: load_book().after(node, move))
            game.play(str(longest if chance.random() < 0.9 else moves[0]))
    return game


@pytest.mark.slow
def test_hards_geese_trap_every_fox_within_28_moves(c_engine, tmp_path, monkeypatch):
    """This proves that the geese win: it trusts only the rules, and plays out every defence."""
    monkeypatch.setenv("FOXGEESE_TABLES", str(tmp_path))

    @cache
    def longest_game(position):
        found = c_engine.search(position, "hard", seed=0)
        played = position.play(found.move)
        assert played.outcome in (None, ("geese", "fox-trapped"))
        replies = [played.play(reply) for reply in played.legal_moves]
        plies = max((2 + longest_game(reply) for reply in replies), default=1)
        assert (found.win_in, found.trap_in, found.trap_exact) == (plies, plies, True)
        return plies

    assert longest_game(Position.start()) == PAR


@pytest.mark.parametrize(
    ("settings", "budget"),
    [
        ({}, {"nodes": 1}),
        ({}, {"depth": 3}),
        ({"threads": 3, "hash_mb": 1}, {"nodes": 20_000}),
        ({"kind": "python"}, {}),
        pytest.param({}, {"nodes": 200_000}, marks=pytest.mark.slow),
    ],
    ids=str,
)
def test_no_budget_or_engine_changes_a_book_move(c_engine, settings, budget):
    other = Engine(**settings)
    for seed in range(2):

        def geese(position, seed=seed):
            usual = c_engine.search(position, seed=seed)
            found = other.search(position, seed=seed, **budget)
            assert (found.move, found.win_in, found.pv) == (usual.move, usual.win_in, usual.pv)
            return found.move

        game = play_against_random_fox(geese, seed)
        assert game.outcome.winner == "geese"
        assert len(game.moves) <= PAR


def test_the_seed_varies_the_geeses_games(c_engine):
    def game_for(seed):
        return play_against_random_fox(lambda at: c_engine.search(at, seed=seed).move, seed=0)

    games = [tuple(game_for(seed).moves) for seed in range(20)]
    assert {moves[0] for moves in games} == FIRST_MOVES
    assert len(set(games)) >= 15


def test_a_book_move_comes_at_once_with_a_line_to_the_trap(engine):
    found = engine.search(Position.start())
    assert (found.depth, found.win_in, len(found.pv)) == (1, PAR, PAR)
    assert Game(moves=found.pv).outcome == ("geese", "fox-trapped")


def test_the_prover_finds_no_quicker_trap_than_the_books(c_engine):
    for seed in range(10):
        game = play_against_random_fox(lambda at: c_engine.search(at, seed=0).move, seed)
        for position in game.positions[-12:-1:2]:
            proof = c_engine._core.prove(position, Budget(depth=64))
            assert proof.win_in == c_engine.search(position).win_in


def test_the_book_agrees_with_the_reference_distances():
    known = 0
    for row in rows("distances"):
        plies = load_book().distance(node_of(Position.parse(row["position"]))).plies
        assert plies in (row["plies"], _book.UNKNOWN)
        known += plies == row["plies"]
    assert known >= 20


def test_analysis_ranks_the_first_moves_by_their_distances(engine):
    moves = engine.analyse(Position.start(), depth=2)
    assert {move.move for move in moves[:4]} == FIRST_MOVES
    assert [move.trap_in for move in moves] == [PAR] * 4 + [61] * 2
    assert all(move.trap_exact and move.exact and move.value == "win" for move in moves)
    assert all(len(move.pv) == 2 for move in moves)  # they are still searched


@pytest.mark.parametrize("seed", range(5))
def test_hard_plays_a_best_move_for_either_side_in_the_first_eight_plies(engine, seed):
    chance, position = random.Random(seed), Position.start()
    for _ in range(8):
        moves = engine.analyse(position, depth=1)
        assert all(move.trap_exact or move.value != wins(position) for move in moves)
        plies = [move.trap_in or _book.NEVER for move in moves]
        assert plies == sorted(plies, reverse=position.turn == "fox")
        assert engine.search(position, depth=1, seed=seed).trap_in == moves[0].trap_in
        position = position.play(chance.choice(position.legal_moves))


def wins(position):
    """The value of a move after which the geese win."""
    return "win" if position.turn == "geese" else "loss"


def test_analysis_puts_the_books_move_first_all_the_way_to_the_trap(c_engine):
    game = Game(moves=c_engine.search(Position.start(), seed=0).pv)
    for ply, position in enumerate(game.positions[:-1]):
        best = c_engine.analyse(position, nodes=10_000)[0]
        assert (best.trap_in, best.trap_exact, best.value) == (PAR - ply, True, wins(position))


def test_the_book_promises_no_trap_that_the_quiet_limit_might_prevent(engine):
    line = Game(moves=engine.search(Position.start(), seed=0).pv)
    position = str(line.positions[-22])  # 21 plies from the trap
    assert engine.search(at_count(position, 39), depth=1).win_in == 21
    for quiet in range(40, 60):
        found = engine.search(at_count(position, quiet), depth=1)
        assert not found.win_in or not at_count(position, quiet).play(found.move).quiet
    assert all(
        not move.trap_exact
        for move in engine.analyse(at_count(position, 58), depth=1)
        if at_count(position, 58).play(move.move).quiet
    )


def test_only_limits_the_books_choice(engine):
    def search(*only):
        found = engine._core.search(Position.start(), "hard", Budget(depth=1), 0, only=only)
        return found.move, found.trap_in

    assert search("c3-c4") == ("c3-c4", 61)
    assert search("c3-c4", "f3-f4") == ("f3-f4", PAR)


def test_only_hard_uses_the_book_and_only_under_the_classic_rules(engine):
    start, search = Position.start(), engine._core.search
    assert search(Position.parse(START, "fox-first"), "hard", Budget(depth=1), 0).trap_exact
    for found in (
        search(start, "9", Budget(depth=1), 0),
        search(start, "hard", Budget(depth=1), 0, exhaustive=True),
        search(Position.start("quiet-limit=50"), "hard", Budget(depth=1), 0),
        search(Position.start("forced-capture"), "hard", Budget(depth=1), 0),
    ):
        assert not found.trap_exact
        assert not found.win_in


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts other bytes in the place of the shipped file."""

    def forget():
        for cached in (_book.read_book, load_book, workspace._shared_book):
            cached.cache_clear()

    def write(data):
        (path := tmp_path / "book.bin").write_bytes(data)
        monkeypatch.setattr(_book, "BOOK_FILE", path)
        forget()

    yield write
    forget()


@each_kind
def test_version_1_of_the_file_loads(install, kind):
    install((DATA / "book-version-1.bin").read_bytes())
    assert Engine(kind).search(Position.start()).win_in == PAR


@each_kind
@pytest.mark.parametrize(
    "data",
    [b"", SHIPPED[:-1], SHIPPED + b"\1", b"FGBOOK\2" + SHIPPED[7:], SHIPPED[:-1] + b"\1"],
    ids=["empty", "cut short", "too long", "a later version", "a changed byte"],
)
def test_a_damaged_file_is_refused(install, kind, data):
    install(data)
    with pytest.raises(EngineUnavailableError, match="the book is damaged"):
        Engine(kind).search(Position.start())
