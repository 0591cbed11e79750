"""What a search promises: its proofs, its budgets and its seeds."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxgeese import Engine, Game, Position, StopSignal
from foxgeese._definitions import MAX_NODES, SCORE_ESTIMATE
from foxgeese._ladder import LADDER
from foxgeese.engine._core import Budget
from foxgeese.errors import BadFieldError, GameOverError, NoTablesError
from tests.samples import RULE_SETS, at_count, rows, trap, unfinished

TRAP_ON_LAST_PLY = "FGG/1G1/2G4/7/GGGGGGG/3/3 g 59"
every_level = pytest.mark.parametrize("level", LADDER)


def essence(result):
    return result.move, result.score, result.win_in, result.depth, result.nodes, result.pv


@every_level
@pytest.mark.parametrize("budget", [{}, {"depth": 1}, {"nodes": 1}])
def test_a_win_in_one_is_always_taken_even_on_the_last_quiet_ply(engine, level, budget):
    for seed in range(5):
        found = engine.search(Position.parse(TRAP_ON_LAST_PLY), level, seed=seed, **budget)
        assert (found.move, found.win_in) == ("d6-c6", 1)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("counts", [(0, 58), (58, 0)])
def test_no_win_is_carried_past_the_quiet_limit(level, counts):
    used, distances = Engine("c"), set()
    for row in (row for row in rows("traps") if row["plies"] == 5):
        for quiet in counts:
            position = at_count(row["position"], quiet)
            found = used.search(position, level, depth=7, seed=1)
            assert essence(found) == essence(Engine("c").search(position, level, depth=7, seed=1))
            distances.add((quiet, found.win_in))
    assert {(0, 5), (58, None)} <= distances


def test_the_prover_knows_the_quiet_limit(engine):
    """At each count it must agree with a search that knows nothing of the prover's short cuts."""
    distances = set()
    for row in (row for row in rows("traps") if row["plies"] == 5):
        for quiet in (0, 56, 58, 59):
            position = at_count(row["position"], quiet)
            proof = engine._core.prove(position, Budget(depth=5))
            plain = Engine("c").search(position, "medium", depth=5).win_in
            assert (proof and proof.win_in) == plain
            distances.add(plain)
    assert distances == {5, None}


def test_hard_proves_every_trap_at_its_exact_distance(c_engine):
    for row in rows("traps"):
        found = c_engine.search(Position.parse(row["position"]), nodes=20_000_000)
        assert found.win_in == len(found.pv) == row["plies"]
        assert Game(position=row["position"], moves=found.pv).outcome == ("geese", "fox-trapped")


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "plies"), [("c", 11), ("python", 5)])
def test_the_distance_falls_every_turn_against_the_best_defence(kind, plies):
    engine, game = Engine(kind), Game(position=trap(plies))
    for left in range(plies, 0, -1):
        found = engine.search(game.position, nodes=20_000_000)
        assert found.win_in == (left if game.position.turn == "geese" else -left)
        game.play(found.move)
    assert game.outcome.winner == "geese"


@pytest.mark.slow
def test_no_proof_contradicts_the_solution(c_engine):
    proofs = 0
    for row in rows("values"):
        position = Position.parse(row["position"])
        if not position.outcome and (
            win_in := c_engine.search(position, nodes=10_000, seed=0).win_in
        ):
            proofs += 1
            assert row["winner"] != "draw"
            assert (row["winner"] == position.turn) == (win_in > 0)
    assert proofs > 50


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_search_cut_short_claims_no_loss_while_a_move_may_still_escape(c_engine, level):
    for row in (row for row in rows("critical") if " f " in row["position"]):
        position = Position.parse(row["position"])
        for nodes in (30, 60, 120, 250, 500, 1_000):
            assert c_engine.search(position, level, nodes=nodes, seed=0).score > -SCORE_ESTIMATE


@every_level
def test_a_side_with_only_a_losing_move_plays_it(engine, level):
    found = engine.search(Position.parse("1FG/GGG/2GGG2/7/GGGGGG1/3/3 f 0"), level, depth=4)
    assert (found.move, found.win_in) == ("d7-c7", -2)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_expected_line_is_legal(c_engine, rules):
    lengths = []
    for position in unfinished(rules, 10):
        found = c_engine.search(position, nodes=20_000, seed=0)
        assert Game(position=position, moves=found.pv).moves[0] == found.move
        lengths.append(len(found.pv))
    assert max(lengths) >= 3


def test_the_first_limit_reached_stops_the_search(engine):
    start = Position.start()
    assert engine.search(start, depth=3, nodes=MAX_NODES).depth == 3
    assert engine.search(start, depth=64, nodes=500).nodes == 500
    assert engine.search(start, "easy", depth=4).depth == 4
    assert engine.search(start, depth=64, time_ms=20).time_ms in range(20, 5_000)


def test_a_time_limit_caps_a_budget_without_replacing_it(engine):
    start = Position.start()
    assert engine.search(start, depth=64, time_limit_ms=20).time_ms in range(20, 5_000)
    assert engine.search(start, "1", time_limit_ms=60_000).depth == 1


@pytest.mark.slow
def test_time_budgets_at_once_each_give_a_legal_move(engine):
    start = Position.start()
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda ms: engine.search(start, time_ms=ms), [1, 50, 1_000]))
    assert {found.move for found in results} <= set(start.legal_moves)
    assert results[0].nodes < results[2].nodes


def test_another_thread_can_stop_a_search(engine):
    stop, searching = StopSignal(), threading.Event()
    threading.Thread(target=lambda: searching.wait(20) and stop.set()).start()
    limits = {"depth": 64, "time_limit_ms": 20_000, "stop": stop}
    found = engine.search(Position.start(), on_depth=lambda _: searching.set(), **limits)
    assert stop.is_set()
    assert found.time_ms < 20_000


@pytest.mark.parametrize("level", ["easy", "9", "hard"])
def test_a_seed_repeats_a_move_whatever_is_searched_before_or_beside_it(c_engine, level):
    def search(position):
        return essence(c_engine.search(position, level, nodes=3_000, seed=7))

    positions = unfinished("classic", 20) + unfinished("traditional", 10)
    first = [search(position) for position in positions]
    assert [search(position) for position in positions * 10] == first * 10  # wraps the generation
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(search, positions * 4)) == first * 4


@every_level
def test_games_vary(c_engine, level):
    moves = {c_engine.search(Position.start(), level, nodes=2_000, seed=s).move for s in range(30)}
    assert len(moves) > 1


def test_a_search_can_be_held_to_some_moves(engine):
    only = ["a3-a4", "g3-g4"]
    position = Position.parse(TRAP_ON_LAST_PLY)
    assert engine.search(position, depth=2).move not in only
    assert engine._core.search(position, "hard", Budget(depth=2), 0, only=only).move in only


@pytest.mark.parametrize(
    "arguments",
    [
        {"level": "impossible"},
        {"level": "11"},
        {"level": 5},
        {"depth": 0},
        {"depth": 65},
        {"depth": True},
        {"nodes": 2**64},
        {"time_ms": 1.5},
        {"seed": -1},
        {"seed": 2**32},
    ],
)
def test_a_bad_argument_is_named(engine, arguments):
    with pytest.raises(BadFieldError, match=next(iter(arguments))):
        engine.search(Position.start(), **arguments)


def test_a_finished_game_cannot_be_searched(engine):
    finished = Position.parse(TRAP_ON_LAST_PLY).play("d6-c6")
    for ask in (engine.search, engine.analyse):
        with pytest.raises(GameOverError, match="fox-trapped"):
            ask(finished)


def test_perfect_needs_the_tables(engine):
    assert engine.levels == ["easy", "medium", "hard"]
    with pytest.raises(NoTablesError, match="foxgeese solve"):
        engine.search(Position.start(), "perfect")
