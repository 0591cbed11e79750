"""python -m tests.plan.measure: holds the page's judge of the finishes against the tables.

The judge runs in Node, on the device's engine, which has no tables.
"""

import json
import random
from collections import Counter

import click

from foxgeese import Position
from foxgeese._rules.position import node_of
from foxgeese.solution import Tables
from tests.node import Node
from tools.plan.__main__ import PLAN
from tools.plan.course import read_course

BEGIN = "(given) => { globalThis.judge = new EngineJudge(backend, ...given); }"
JUDGE = "([played, move]) => judge.judge(played, move)"
ANSWER = "(played) => judge.answer(played)"
IDEAS = read_course().ideas
MOST_MOVES = 70


def by_hints(position, hint, rng):
    return [hint]


def by_ideas(position, hint, rng):
    """Knows the ideas, and looks no further ahead."""
    node = node_of(position)
    moves = rng.sample(list(node.moves()), len(position.legal_moves))
    return [str(move) for idea in IDEAS for move in moves if idea.is_followed(node, move)] + [hint]


def at_random(position, hint, rng):
    """But takes the hint half of the time, so as to get somewhere."""
    moves = rng.sample(position.legal_moves, len(position.legal_moves))
    return [hint] if rng.random() < 0.5 else moves


def play(node, tables, position, learner, rng):
    """Yields a word for each thing that is counted."""
    played, positions = [], [position]
    while len(played) < 2 * MOST_MOVES:
        position = positions[len(played)]
        for move in dict.fromkeys(learner(position, node.run(ANSWER, played), rng)):
            verdict, after = node.run(JUDGE, [played, move]), position.play(move)
            wins = tables.winner(after) == "geese"
            yield f"{'winning' if wins else 'other'} moves: {verdict['kind']}"
            if verdict.get("solved"):
                yield from ["games finished", *["moves in those"] * (len(played) // 2 + 1)]
                return
            if "backTo" in verdict:
                yield "steps back"
                played = played[: verdict["backTo"]]
                break
            if verdict["kind"] == "right":
                end = after.play(*verdict["reply"])
                if wins and tables.winner(end) == "geese":
                    short = (tables.trap_in(after) - 1 - tables.trap_in(end)) // 2
                    yield f"replies that are {short} moves short of the longest"
                positions[len(played) + 1 :] = after, end
                played = [*played, move, *verdict["reply"]]
                break
    yield f"games unfinished after {MOST_MOVES} moves"


@click.command()
@click.option("--rounds", default=4, show_default=True, help="Of all finishes, by each learner.")
@click.option("--seed", default=1, show_default=True)
def main(rounds, seed):
    plan, tables, rng = json.loads(PLAN.read_text("utf-8")), Tables(), random.Random(seed)
    with Node("node") as node:
        for learner in by_hints, by_ideas, at_random:
            counts = Counter()
            for starts in [*plan["finishes"].values()] * rounds:
                start = rng.choice(starts)
                node.run(BEGIN, [start, plan["ideas"], rng.getrandbits(16)])
                counts.update(play(node, tables, Position.parse(start), learner, rng))
            click.echo(learner.__name__)
            for what, count in sorted(counts.items()):
                click.echo(f"{count:7} {what}")


if __name__ == "__main__":
    main()
