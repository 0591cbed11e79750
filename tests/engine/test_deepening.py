"""Analysis as it deepens: its lines, its progress, and going on from where it was."""

import pickle
from dataclasses import replace

import pytest

from foxgeese import Engine, Game, Position, StopSignal
from foxgeese.engine._core import Budget
from foxgeese.errors import BadFieldError, GameOverError
from tests.samples import trap, unfinished

START = Position.start()


def untimed(analyses):
    return [(replace(each, time_ms=0), [move.pv for move in each.moves]) for each in analyses]


def test_each_depth_is_what_an_analysis_to_that_depth_gives(engine):
    depths = list(engine.deepen(START, depth=4))
    assert [each.depth for each in depths] == [1, 2, 3, 4]
    assert [each.nodes for each in depths] == sorted({each.nodes for each in depths})
    for each in depths:
        assert each.moves == engine.analyse(START, depth=each.depth)
        assert {len(move.pv) for move in each.moves} == {each.depth}
        assert each.engine == engine.kind


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "traditional", "forced-capture,chains"])
def test_every_line_begins_with_its_move_and_is_legal(engine, rules):
    for position in unfinished(rules, 4):
        for move in engine.analyse(position, nodes=30_000 if engine.kind == "c" else 500):
            assert Game(rules, str(position), move.pv).moves[0] == move.move


def test_a_proved_move_has_its_exact_distance_and_a_line_to_the_end(c_engine):
    first = Position.parse(trap(7))
    best = c_engine.analyse(first, depth=12)[0]
    assert best.win_in == 7
    for position in first, first.play(best.move):
        proved = [move for move in c_engine.analyse(position, depth=12) if move.win_in]
        assert proved
        for move in proved[:3]:
            game = Game(position=str(position), moves=move.pv)
            assert (len(move.pv), game.outcome.winner) == (abs(move.win_in), "geese")
            if move.win_in > 0:
                shortest = c_engine._core.prove(position, Budget(depth=64), only=[move.move])
                assert shortest.win_in == move.win_in


def test_it_ends_once_all_is_proved(engine):
    position = Position.parse(trap(3))
    lost = position.play(engine.search(position, depth=3).move)
    *_, last = engine.deepen(lost, depth=64)
    assert last.depth == 2
    assert {move.win_in for move in last.moves} == {-2}


def test_it_repeats_itself_unless_asked_to_resume(engine):
    first = untimed(engine.deepen(START, depth=3))
    list(engine.deepen(START, depth=4))
    assert untimed(engine.deepen(START, depth=3)) == first


def test_resuming_goes_on_from_the_last_depth(engine):
    *_, last = engine.deepen(START, depth=3)
    engine.search(START, depth=2)
    list(engine.deepen(START.play("c3-c4"), depth=1))
    again, deeper = engine.deepen(START, depth=4, resume=True)
    assert (again, deeper.depth) == (last, 4)
    assert deeper.moves == engine.analyse(START, depth=4)
    assert [each.depth for each in engine.deepen(START, nodes=1, resume=True)] == [4]


def test_resuming_keeps_the_work_of_an_unfinished_depth(c_engine):
    *_, goal = c_engine.deepen(START, depth=14)
    *_, last = c_engine.deepen(START, nodes=goal.nodes // 10)
    for _ in range(12):
        *_, last = c_engine.deepen(START, nodes=goal.nodes // 10, resume=True)
    assert last.depth >= 14


def test_there_is_nothing_to_resume_under_other_rules_or_in_a_copy(engine):
    list(engine.deepen(START, depth=2))
    assert next(engine.deepen(Position.start("diagonals"), resume=True)).depth == 1
    assert next(pickle.loads(pickle.dumps(engine)).deepen(START, resume=True)).depth == 1


def test_a_stop_signal_ends_it(engine):
    stop, depths = StopSignal(), []
    for analysis in engine.deepen(START, depth=64, stop=stop):
        depths.append(analysis.depth)
        if analysis.depth == 2:
            stop.set()
    assert depths == [1, 2]


def test_other_searches_may_run_between_its_depths(engine):
    alone, among_others = untimed(engine.deepen(START, depth=3)), []
    for analysis in engine.deepen(START, depth=3):
        among_others.append(analysis)
        engine.search(Position.start("traditional"), depth=2)
    assert untimed(among_others) == alone


def test_bad_arguments_are_refused_by_the_call_itself():
    with pytest.raises(BadFieldError, match="depth"):
        Engine().deepen(START, depth=0)
    with pytest.raises(GameOverError):
        Engine().deepen(Position.parse("FGG/G2/2G4/7/GGGGGGG/3/3 f 60"))
