"""The plan's stored game and starts. `tools.plan check` holds them against the distances."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from foxgeese import Engine, Game, Position
from tools.plan.__main__ import PLAN
from tools.plan.course import read_course
from tools.puzzles.duplicates import Reserved

ROOT = Path(__file__).parents[2]
STORED = json.loads(PLAN.read_text("utf-8"))
COURSE = read_course()


def test_it_has_the_courses_ideas_and_finishes():
    assert STORED["ideas"] == [asdict(side) for idea in COURSE.ideas for side in idea.sides]
    assert list(map(int, STORED["finishes"])) == COURSE.finishes == [3, 6, 10, 15, 21, 28]


def test_both_endings_of_the_model_game_are_traps_in_an_upper_corner_in_par():
    games = [Game(moves=stage["line"].split()) for stage in STORED["stages"]]
    ends = [(len(game.moves), game.outcome.reason, game.position.fox) for game in games[2:]]
    assert ends == [(55, "fox-trapped", "g5"), (55, "fox-trapped", "e7")]


def test_every_idea_and_stage_has_words():
    words = json.loads((ROOT / "static/locales/en.json").read_text("utf-8"))
    needed = {f"plan.idea.{idea.id}" for idea in COURSE.ideas}
    needed |= {f"plan.{part}.{stage.id}" for stage in COURSE.stages for part in ("name", "about")}
    assert needed <= words.keys()


@pytest.mark.slow
def test_the_starts_are_varied_and_none_is_test_data():
    reserved = Reserved([ROOT / "tests/data"])
    for par in COURSE.finishes[:-1]:
        starts = [Position.parse(text) for text in STORED["finishes"][str(par)]]
        assert len(set(starts)) == 12
        assert len({start.fox for start in starts}) >= 6
        assert not any(reserved.overlaps(start, []) for start in starts)


@pytest.mark.slow
@pytest.mark.parametrize("par", COURSE.finishes)
def test_the_engine_sees_each_win_about_as_far_off_as_it_is(par):
    engine = Engine()
    for start in STORED["finishes"][str(par)]:
        best = engine.analyse(Position.parse(start), nodes=100_000)[0]
        assert abs(best.trap_in - (2 * par - 1)) <= 4, start
