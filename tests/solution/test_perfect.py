"""The perfect level and exact analysis, on a small part of the game."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from urllib.request import Request, urlopen

import pytest

from foxgeese import Engine, Game, Position, StopSignal
from foxgeese._definitions import SCORE_ESTIMATE, SCORE_KNOWN
from foxgeese.errors import NoTablesError
from tests.solution.helpers import SMALL, TINY, at_count, build, pad, positions

RANKING = ["loss", "draw", "win"]


@pytest.fixture
def engine(tables):
    return Engine()


def value_for(side, tables, position):
    winner = tables.winner(position)
    return "draw" if winner == "draw" else "win" if winner == side else "loss"


def move_values(tables, position):
    return {m: value_for(position.turn, tables, position.play(m)) for m in position.legal_moves}


def critical(tables, count):
    """Positions in which the choice matters, half of them close to the quiet limit."""
    counts = (0, 59, 0, 57, 9, 54)
    mixed = (at_count(each, counts[n % 6]) for n, each in enumerate(positions(SMALL)))
    return list(islice((p for p in mixed if len(set(move_values(tables, p).values())) > 1), count))


def conversion_plies(tables, position):
    """The fewest quiet plies with which the winner still wins."""
    return next(
        left for left in range(61) if tables.winner(at_count(position, 60 - left)) != "draw"
    )


def slow_wins(tables, side, count):
    wins = (p for p in positions(SMALL, seed=1) if p.turn == side == tables.winner(p))
    return list(islice((p for p in wins if tables.winner(at_count(p, 58)) == "draw"), count))


def stopped():
    signal = StopSignal()
    signal.set()
    return signal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "budget"),
    [
        ("c", {"nodes": 2000}),
        ("c", {"time_ms": 1}),
        ("c", {"time_limit_ms": 1}),
        ("c", {"stop": stopped()}),
        ("python", {"depth": 1}),
    ],
)
def test_no_budget_makes_it_give_value_away(tables, kind, budget):
    engine = Engine(kind)
    for position in critical(tables, 60):
        value = value_for(position.turn, tables, position)
        found = engine.search(position, "perfect", **budget)
        assert move_values(tables, position)[found.move] == value, position
        assert found.pv[0] == found.move
        if value == "draw":
            assert (found.score, found.win_in) == (0, None)
        else:
            assert found.score * (1 if value == "win" else -1) >= SCORE_KNOWN - SCORE_ESTIMATE


@pytest.mark.slow
@pytest.mark.parametrize("side", ["geese", "fox"])
def test_it_finishes_with_no_ply_to_spare(tables, engine, side):
    for start in slow_wins(tables, side, 10):
        position = at_count(start, 60 - conversion_plies(tables, start))
        while not position.outcome:
            position = position.play(engine.search(position, "perfect", nodes=100, seed=0).move)
        assert position.outcome.winner == side, start


@pytest.mark.slow
@pytest.mark.parametrize("side", ["geese", "fox"])
def test_with_no_trap_in_sight_it_takes_the_shortest_way_forward(tables, engine, side):
    for start in slow_wins(tables, side, 15):
        position = at_count(start, 2 if side == "geese" else 0)
        found = engine.search(position, "perfect", depth=1)
        assert (
            conversion_plies(tables, position.play(found.move))
            == conversion_plies(tables, position) - 1
        )


@pytest.mark.slow
def test_winning_geese_offer_no_goose_without_need(tables, engine):
    def offers(position):
        wins = [move for move, value in move_values(tables, position).items() if value == "win"]
        return {bool(position.play(move).threatened) for move in wins}

    won = (p for p in positions(SMALL) if p.turn == "geese" == tables.winner(p))
    tempted = (p for p in won if offers(p) == {True, False})
    chosen = ((p, engine.search(p, "perfect", depth=1)) for p in tempted)
    for position, found in islice(((p, found) for p, found in chosen if not found.win_in), 12):
        assert not position.play(found.move).threatened


def test_it_prefers_the_shortest_trap(tables, engine):
    won = (p for p in positions(SMALL) if p.turn == "geese" == tables.winner(p))
    proofs = ((p, engine.search(p, "hard", depth=5).win_in) for p in won)
    for position, plies in islice(((p, plies) for p, plies in proofs if plies), 20):
        found = engine.search(position, "perfect", depth=9)
        assert 0 < found.win_in <= plies
        for _ in range(found.win_in):
            if not position.outcome:
                position = position.play(engine.search(position, "perfect", depth=9).move)
        assert position.outcome == ("geese", "fox-trapped")


def test_in_a_draw_it_leaves_the_most_ways_to_go_wrong(tables, engine):
    choices = 0
    for position in islice((p for p in positions(SMALL) if tables.winner(p) == "draw"), 300):
        traps = {
            move: list(move_values(tables, position.play(move)).values()).count("loss")
            for move, value in move_values(tables, position).items()
            if value == "draw"
        }
        if len(set(traps.values())) > 1:
            choices += 1
            assert traps[engine.search(position, "perfect", depth=1).move] == max(traps.values())
    assert choices >= 20


def test_in_a_loss_it_does_not_walk_into_the_end(tables, engine):
    def ends_at_once(position, move):
        after = position.play(move)
        return any(after.play(reply).outcome for reply in after.legal_moves)

    lost = (p for p in positions(SMALL) if value_for(p.turn, tables, p) == "loss")
    mixed = (p for p in lost if len({ends_at_once(p, move) for move in p.legal_moves}) > 1)
    for position in islice(mixed, 15):
        assert not ends_at_once(position, engine.search(position, "perfect", depth=1).move)


def test_a_seed_repeats_a_move_on_any_thread(tables, engine):
    def choose(position):
        return engine.search(position, "perfect", nodes=500, seed=5).move

    sample = critical(tables, 40)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(choose, sample)) == list(map(choose, sample))


def test_analysis_is_exact_and_best_first(tables, engine):
    for position in critical(tables, 40):
        moves = engine.analyse(position, depth=2)
        assert {each.move: each.value for each in moves} == move_values(tables, position)
        assert all(each.exact for each in moves)
        order = [(RANKING.index(each.value), each.score) for each in moves]
        assert order == sorted(order, reverse=True)


def test_every_depth_is_exact_and_its_lines_keep_the_value(tables, engine):
    lengths = set()
    for position in critical(tables, 20):
        for analysis in engine.deepen(position, depth=4):
            assert {each.move: each.value for each in analysis.moves} == move_values(
                tables, position
            )
            for each in analysis.moves:
                line = Game(position.rules, str(position), each.pv).positions[1:]
                assert len({tables.winner(reached) for reached in line}) == 1
                lengths.add(len(line))
    assert lengths >= {1, 2, 3, 4}


def test_unsolved_rules_have_estimates_and_no_perfect_level(engine):
    position = Position.start("geese=15")
    assert not any(each.exact for each in engine.analyse(position, depth=1))
    with pytest.raises(NoTablesError, match="run `foxgeese solve --rules geese=15`"):
        engine.search(position, "perfect")


def test_an_engine_notices_tables_that_come_and_go(tmp_path):
    engine, position = Engine(tables=tmp_path), next(positions(TINY))
    assert "perfect" not in engine.levels
    with pytest.raises(NoTablesError, match="run `foxgeese solve`"):
        engine.search(position, "perfect")
    build(tmp_path, TINY)
    pad(tmp_path)
    assert engine.levels[-1] == "perfect"
    assert engine.search(position, "perfect", depth=1).move in position.legal_moves
    (tmp_path / TINY.layers[0].file_name).unlink()
    assert "perfect" not in engine.levels


def test_the_api_plays_perfectly_from_several_workers(tables, start_server):
    flags = ("--workers", "2", "--search-wait-ms", "10000")
    api = start_server(*flags).url + "/api/v1"

    def call(route, body=None):
        data = body and json.dumps(body).encode()
        with urlopen(Request(api + route, data, {"Content-Type": "application/json"})) as reply:
            return json.load(reply)

    def check(position):
        fields, values = {"position": str(position), "nodes": 500}, move_values(tables, position)
        move = call("/best-move", {**fields, "level": "perfect"})["move"]
        assert values[move] == max(values.values(), key=RANKING.index)
        assert {
            each["move"]: each["value"] for each in call("/analysis", fields)["moves"]
        } == values

    assert "perfect" in call("/info")["levels"]
    with ThreadPoolExecutor(2) as clients:
        list(clients.map(check, critical(tables, 16)))
