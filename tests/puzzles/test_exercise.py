"""The page answers every try as the collection has it."""

from random import Random

import pytest

from tools.bench.facts import Board
from tools.puzzles.measures import positions_along
from tools.puzzles.solution import SOUND

JUDGE = """(tries) => tries.map(([id, played, move]) =>
    exerciseOf(puzzles[id - 1]).judge(played, move))"""
FOLLOW_HINTS = """() => puzzles.map((puzzle) => {
    const [exercise, played] = [exerciseOf(puzzle), []];
    for (let solved = false; !solved; ) {
        const move = exercise.answer(played);
        const verdict = exercise.judge(played, move);
        played.push(move, ...verdict.reply);
        solved = verdict.solved;
    }
    return [exercise.rules, exercise.position, played];
})"""


def verdicts(step, played=()):
    for move, reply, then in step.right:
        yield played, move, {"kind": "right", "reply": [reply] if then else [], "solved": not then}
        if then:
            yield from verdicts(then, (*played, move, reply))
    for why, line, moves in step.wrong:
        verdict = {"kind": "aside"} if why == SOUND else {"kind": "wrong", "why": why}
        yield from ((played, move, verdict | {"line": line}) for move in moves)


def test_the_answers_lead_along_the_line(entries, in_node):
    assert in_node(FOLLOW_HINTS) == [["classic", p.position, p.line] for p, _ in entries]


def test_every_try_in_every_branch(entries, in_node):
    chosen = Random(1).sample(entries, 300)
    cases = [(puzzle.id, *case) for puzzle, solution in chosen for case in verdicts(solution)]
    assert in_node(JUDGE, [case[:3] for case in cases]) == [case[3] for case in cases]

    lines = {puzzle.id: puzzle.line for puzzle, _ in chosen}
    detours = [
        verdict
        for id_, played, move, verdict in cases
        if verdict["kind"] == "right" and [*played, move] != lines[id_][: len(played) + 1]
    ]
    assert {verdict["solved"] for verdict in detours} == {True, False}


WORDS = """([id, moves]) => {
    const [puzzle, played] = [puzzles[id - 1], []];
    const t = (key, { count = "", names } = {}) => names ?? `${key}${count}`;
    return moves.map((move) => {
        const { kind, reply, solved, say } = exerciseOf(puzzle).judge(played, move);
        if (kind === "aside") return say(t);
        played.push(move, ...reply);
        return (solved ? praise(puzzle, played) : reminder(puzzle, restOf(puzzle, played)))(t);
    });
}"""


@pytest.mark.parametrize(
    ("id_", "words"),
    [
        (
            1190,
            {
                "c4-d4": "drill.go-on drill.last.capture",
                "d4-c4": "puzzles.aside.capture puzzles.aside.free",
                "d4xf4": "puzzles.done.capture themes.double-threat",
            },
        ),
        (
            488,
            {
                "e2-e3": "drill.go-on drill.left.squeeze2",
                "c6-d6": "puzzles.aside.goose puzzles.aside.squeeze puzzles.aside.free",
                "f5-e5": "drill.go-on drill.last.squeeze",
                "e5-e6": "puzzles.done.squeeze themes.guard",
            },
        ),
    ],
)
def test_a_sound_move_that_skips_the_payoff_gets_another_try(in_node, id_, words):
    assert in_node(WORDS, [id_, [*words]]) == [*words.values()]


def test_the_praise_names_what_happened_on_every_line(entries, in_node):
    source = """(lines) => lines.map(([id, played]) =>
        praise(puzzles[id - 1], played)((key) => key).match(/done\\.(\\w+)/)[1])"""
    lines = [
        (entry, [*played, move])
        for entry in entries
        for played, move, verdict in verdicts(entry.solution)
        if verdict.get("solved")
    ]
    named = in_node(source, [(entry.puzzle.id, line) for entry, line in lines])
    assert len(set(named)) == 6
    for (entry, line), payoff in zip(lines, named, strict=True):
        start, *_, end = positions_along(entry.start, line)
        then, now = Board(start), Board(end)
        assert {
            "trap": end.outcome == ("geese", "fox-trapped"),
            "win": end.outcome == ("fox", "too-few-geese"),
            "capture": len(now.geese) < len(then.geese),
            "escape": now.is_behind(now.fox),
            "squeeze": len(now.room) < len(then.room),
            "guard": start.threatened and not end.threatened,
        }[payoff], (entry.puzzle.id, line)
