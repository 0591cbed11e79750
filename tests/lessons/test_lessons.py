"""Every move that a learner can try, held against the engine and the board. No tables needed."""

import json
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import brotli
import pytest

from foxgeese import Engine, Position
from foxgeese._rules.position import node_of
from tools.bench.facts import Board
from tools.lessons.forcing import ESCAPE, TRAP, capture, forces
from tools.lessons.judge import CAPTURE_WITHIN, ESCAPE_WITHIN, TRAP_WITHIN
from tools.lessons.syllabus import read_syllabus

STATIC = Path(__file__).parents[2] / "static"
WORDS = sorted((STATIC / "locales/lessons").glob("*.json"))
SYLLABUS = read_syllabus()
STEPS = {
    f"{lesson.id}.{n + 1}": (f"LESSONS[{index}].steps[{n}]", step)
    for index, lesson in enumerate(SYLLABUS)
    for n, step in enumerate(lesson.steps)
}
every_step = pytest.mark.parametrize("name", STEPS)


class Try(NamedTuple):
    position: Position
    left: int
    move: str
    verdict: dict
    is_the_answer: bool
    question: str

    @property
    def is_right(self):
        return self.verdict["kind"] == "right"

    @property
    def after(self):
        return self.position.play(self.move)

    @property
    def end(self):
        shown = self.verdict["reply" if self.is_right else "line"]
        return reduce(Position.play, shown, self.after)


@pytest.fixture(scope="session")
def tries(ask):
    def walk(script, position, played, left):
        answer = ask(f"{script}.answer({played})")
        question = ask(f"{script}.reminder({played})(t)" if played else f"{script}.say")
        for move in position.legal_moves:
            verdict = ask(f"worded({script}.judge({played}, {move!r}))")
            yield (tried := Try(position, left, move, verdict, move == answer, question))
            if tried.is_right and not verdict["solved"]:
                yield from walk(script, tried.end, [*played, move, *verdict["reply"]], left - 1)

    @cache
    def of(name):
        script, step = STEPS[name]
        return list(walk(script, step.start, [], step.moves))

    return of


@cache
def analysis(position):
    return {each.move: each for each in Engine().analyse(position, nodes=200_000)}


def keeps_value(tried):
    moves = analysis(tried.position)
    return moves[tried.move].value == next(iter(moves.values())).value


def punishments(tried, step):
    """Those that the other side can force after the try, and that the step minds."""
    after = node_of(tried.after)
    minded = {"allows-trap": (TRAP, TRAP_WITHIN)}
    if tried.position.turn == "geese":
        minded = {"lets-fox-behind": (ESCAPE, ESCAPE_WITHIN)}
        if step.goal != "hold":
            minded["loses-goose"] = capture(after), CAPTURE_WITHIN
    return {why for why, (aim, moves) in minded.items() if forces(after, aim, moves)}


def steps_between(one, other):
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


def does_as_asked(tried, step):
    after, left = node_of(tried.after), tried.left
    if step.waits and left == step.moves and steps_between(tried.move[3:], step.start.fox) < 3:
        return False
    match step.goal:
        case "trap":
            return 0 < (analysis(tried.position)[tried.move].win_in or 0) < 2 * left
        case "capture":
            aimed = forces(after, capture(node_of(step.start), step.geese), left - 1)
        case "escape":
            aimed = forces(after, ESCAPE, left - 1)
        case "advance":
            aimed = tried.move[4] > tried.move[1]
        case "pen":
            aimed = len(Board(tried.after).room) <= step.room
        case _:
            aimed = True
    return aimed and not punishments(tried, step)


def shows(what, start, end, geese=1):
    match what:
        case "trap" | "allows-trap":
            return end.outcome == ("geese", "fox-trapped")
        case "capture" | "loses-goose":
            return len(start.geese) - len(end.geese) == geese
        case "escape" | "lets-fox-behind":
            return Board(end).is_behind(end.fox) and not Board(start).is_behind(start.fox)
    return not end.outcome and not Board(end).is_behind(end.fox)


def test_the_lessons_are_those_of_the_syllabus_and_keep_their_ids(ask):
    assert [lesson["id"] for lesson in ask("LESSONS")] == [
        *("first", "guarding", "wall", "gaps", "arms", "waiting", "finishing"),
        *("forks", "forcing", "behind", "corners", "variants"),
    ]
    assert [step for lesson in ask("LESSONS") for step in lesson["steps"]] == [
        {
            "rules": step.rules,
            "position": str(step.start),
            "say": f"lesson.{name}",
            "points": step.points.split(),
        }
        for name, (_, step) in STEPS.items()
    ]


@pytest.mark.slow
@every_step
def test_just_the_moves_that_do_what_is_asked_are_accepted(tries, name):
    _, step = STEPS[name]
    accepted = [tried for tried in tries(name) if tried.is_right]
    assert accepted == [tried for tried in tries(name) if does_as_asked(tried, step)]
    assert {tried.position for tried in accepted if tried.is_the_answer} == {
        tried.position for tried in tries(name)
    }
    for tried in accepted:
        assert keeps_value(tried), tried
        assert tried.verdict["solved"] == (tried.left == 1)
        if tried.verdict["solved"]:
            assert shows(step.goal, step.start, tried.end, step.geese), tried


@pytest.mark.parametrize("name", [name for name, (_, step) in STEPS.items() if step.points])
def test_every_accepted_line_has_to_do_with_the_marked_points(tries, name):
    _, step = STEPS[name]
    accepted = [tried for tried in tries(name) if tried.is_right]

    def pieces(position):
        return {("fox", position.fox), *(("goose", point) for point in position.geese)}

    def every_line_changes_one(position):
        return all(
            any(point in step.points for _, point in pieces(position) ^ pieces(tried.end))
            or (not tried.verdict["solved"] and every_line_changes_one(tried.end))
            for tried in accepted
            if tried.position == position
        )

    assert every_line_changes_one(step.start)


@every_step
def test_after_a_right_move_a_step_says_what_is_left(tries, name):
    _, step = STEPS[name]
    for tried in tries(name):
        if tried.left == step.moves:
            assert tried.question == f"lesson.{name}"
        elif step.prompts:
            assert tried.question == f"lesson.{name}.then"
        elif tried.left == 1:
            assert tried.question == f"drill.go-on drill.last.{step.goal}"
        else:
            assert tried.question == f"drill.go-on drill.left.{step.goal}:{tried.left}"


@every_step
@pytest.mark.slow
def test_a_refusal_gives_a_true_reason(tries, name):
    _, step = STEPS[name]
    refused = [tried for tried in tries(name) if not tried.is_right]
    assert refused
    for tried in refused:
        why, say = tried.verdict["why"], tried.verdict.get("say")
        is_sound = say in (f"lesson.sound.{step.goal}", "lesson.sound.wait")
        assert (tried.verdict["kind"] == "aside") == is_sound, tried
        if allowed := punishments(tried, step):
            assert why in allowed, tried
            assert shows(why, tried.after, tried.end), tried
        elif is_sound:
            assert keeps_value(tried), tried
        elif say == "lesson.slips":
            # Only the tables can prove the draw. The engine at least proves no win.
            assert not analysis(tried.position)[tried.move].exact, tried
            assert not tried.end.outcome, tried
        else:
            assert why == f"misses-{step.goal}", tried
            assert not shows(step.goal, step.start, tried.end, step.geese), tried


@pytest.mark.parametrize("path", WORDS, ids=lambda path: path.stem)
def test_each_language_has_just_the_words_that_are_used(ask, tries, path):
    used = {f"lesson.{name}{part}" for name in STEPS for part in ("", ".done")}
    used |= {f"lesson.{name}.then" for name, (_, step) in STEPS.items() if step.prompts}
    used |= {lesson[part] for lesson in ask("LESSONS") for part in ("title", "moral")}
    used |= {tried.verdict.get("say") for name in STEPS for tried in tries(name)} - {None}
    words = json.loads(path.read_text("utf-8"))
    assert words.keys() == used
    assert [text for text in words.values() if not 0 < len(text) <= 120 or "{" in text] == []


def test_a_refusal_without_words_has_a_code_that_the_page_can_say(tries):
    verdicts = [tried.verdict for name in STEPS for tried in tries(name)]
    codes = {f"why.{each['why']}" for each in verdicts if "why" in each and "say" not in each}
    assert "why.loses-goose" in codes
    assert codes <= json.loads((STATIC / "locales/en.json").read_text("utf-8")).keys()


def test_the_lessons_add_little_to_a_first_visit():
    assert {path.stem for path in WORDS} >= {"en", "nb", "tr"}
    for path in [*WORDS, STATIC / "js/screens/learn/lessons/lessons.json"]:
        assert len(brotli.compress(path.read_bytes())) < 4000, path
