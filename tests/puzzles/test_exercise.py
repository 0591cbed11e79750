"""The page answers every try as the collection has it."""

from random import Random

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
        yield from ((played, move, {"kind": "wrong", "why": why, "line": line}) for move in moves)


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
