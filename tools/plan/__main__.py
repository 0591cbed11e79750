"""python -m tools.plan build | check | ideas. Each needs the distances."""

import json
import random
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Final

import click

from foxgeese import Position
from foxgeese._rules.position import position_of
from foxgeese.errors import NoTablesError
from foxgeese.solution import Tables
from tools.plan.course import Course, Idea, read_course
from tools.plan.evidence import in_upper_corners, measure, sample_games
from tools.plan.games import START, Solution
from tools.puzzles.duplicates import Reserved

_ROOT: Final = Path(__file__).parents[2]
PLAN: Final = _ROOT / "static/js/screens/learn/plan/plan.json"
_STARTS: Final = 12  # of each finish


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    try:
        context.obj = Solution(Tables())
    except NoTablesError as error:
        raise click.ClickException(str(error)) from error
    if context.obj.plies(START) is None:
        raise click.ClickException("the distances are missing: run `foxgeese solve --distances`")


@main.command()
@click.pass_obj
def build(solution: Solution) -> None:
    """Write plan.json from course.toml."""
    PLAN.write_text(_plan(solution), "utf-8")


@main.command()
@click.pass_obj
def check(solution: Solution) -> None:
    """Fail if plan.json is not what the course and the distances give."""
    if PLAN.read_text("utf-8") != _plan(solution):
        raise click.ClickException("plan.json is out of date: run python -m tools.plan build")


@main.command()
@click.option("--seed", default=1, show_default=True)
@click.pass_obj
def ideas(solution: Solution, seed: int) -> None:
    """Print how good the moves that follow each idea are, and fail if one does not hold."""
    games = sample_games(solution, seed)
    findings = list(measure(solution, read_course().ideas, games))
    click.echo("| Idea | Positions | Quickest | Winning | Others quickest | Others winning |")
    for idea, positions, *shares in findings:
        click.echo(
            f"| {idea.id} | {positions:,} | {' | '.join(f'{each:.0%}' for each in shares)} |"
        )
    click.echo(f"{in_upper_corners(games):.0%} of the traps close in an upper corner.")
    if failed := [finding.idea.id for finding in findings if not finding.holds]:
        raise click.ClickException(f"these ideas do not hold: {', '.join(failed)}")


def _plan(solution: Solution) -> str:
    course = read_course()
    ideas = [side for idea in course.ideas for side in idea.sides]
    plan = {
        "ideas": [asdict(idea) for idea in ideas],
        "stages": _stages(solution, course, ideas),
        "finishes": _finishes(solution, course),
    }
    return json.dumps(plan, indent="\t") + "\n"


def _stages(solution: Solution, course: Course, ideas: list[Idea]) -> list[dict[str, Any]]:
    """Each is a `Stage` of static/js/screens/learn/plan/course.js, with ideas by their index."""
    stages, line = [], list[str]()
    for stage in course.stages:
        before = line[: stage.branches_at]
        line, node, followed = [*before, *stage.moves.split()], START, []
        for ply, text in enumerate(line):
            move = node.find(text)
            if solution.waste(node, move) != 0:
                raise click.ClickException(f"{text} is not the best in {position_of(node)}")
            if node.turn == "geese" and ply >= len(before):
                fitting = [str(n) for n, idea in enumerate(ideas) if idea.fits(node, move)]
                if not fitting:
                    raise click.ClickException(f"{text} follows no idea in {position_of(node)}")
                followed.append(fitting[0])
            node = node.after(move)
        first = len(before) + len(before) % 2
        stages.append(
            {"id": stage.id, "first": first, "line": " ".join(line), "ideas": " ".join(followed)}
        )
    return stages


def _finishes(solution: Solution, course: Course) -> dict[int, list[str]]:
    """Starts from the best play of both sides, with the fox on as many points as can be."""
    rng, reserved = random.Random(1), Reserved([_ROOT / "tests/data"])
    games = [list(solution.game(rng, slips=0)) for _ in range(20 * _STARTS)]
    finishes = {}
    for moves in course.finishes:
        nodes = dict.fromkeys(replace(game[-2 * moves], quiet=0) for game in games)
        starts = [position_of(node) for node in nodes]
        if len(starts) > 1:
            starts = _varied([start for start in starts if not reserved.overlaps(start, [])])
        finishes[moves] = [str(start) for start in starts]
    return finishes


def _varied(starts: list[Position]) -> list[Position]:
    def earlier_alike(index: int) -> int:
        return sum(other.fox == starts[index].fox for other in starts[:index])

    return [starts[index] for index in sorted(range(len(starts)), key=earlier_alike)[:_STARTS]]


if __name__ == "__main__":
    main()
