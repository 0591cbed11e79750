"""python -m tools.lessons build | check | advice. Each needs the solution tables."""

import json
from pathlib import Path
from typing import Any

import click

from foxgeese.errors import NoTablesError
from foxgeese.solution import Tables
from tools.lessons.advice import measure
from tools.lessons.judge import Judge, UnfairStepError
from tools.lessons.syllabus import Step, read_syllabus

LESSONS = Path(__file__).parents[2] / "static/js/screens/learn/lessons/lessons.json"


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    try:
        context.obj = Tables()
    except NoTablesError as error:
        raise click.ClickException(str(error)) from error


@main.command()
@click.pass_obj
def build(tables: Tables) -> None:
    """Write lessons.json from syllabus.toml."""
    LESSONS.write_text(_lessons(tables), "utf-8")


@main.command()
@click.pass_obj
def check(tables: Tables) -> None:
    """Fail if lessons.json is not what the syllabus and the tables give."""
    if LESSONS.read_text("utf-8") != _lessons(tables):
        raise click.ClickException("lessons.json is out of date: run python -m tools.lessons build")


@main.command()
@click.option("--games", type=click.IntRange(1), default=400, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.pass_obj
def advice(tables: Tables, games: int, seed: int) -> None:
    """Print how often a move keeps the result, if it follows each piece of advice and if not."""
    click.echo("| Side | Advice | Positions | Followed | Not followed |\n|---|---|--:|--:|--:|")
    for (side, text, *_), positions, followed, ignored in measure(tables, games, seed):
        click.echo(f"| {side} | {text} | {positions:,} | {followed:.0%} | {ignored:.0%} |")


def _lessons(tables: Tables) -> str:
    lessons = [
        {"id": name, "group": group, "steps": [_step(step, tables) for step in steps]}
        for name, group, steps in read_syllabus()
    ]
    return json.dumps(lessons, indent="\t") + "\n"


def _step(step: Step, tables: Tables) -> dict[str, Any]:
    try:
        turn = Judge(step, tables).verdicts()
    except UnfairStepError as error:
        raise click.ClickException(f"{step.position}: {error}") from error
    return {
        "rules": step.rules,
        "position": str(step.start),
        "goal": step.goal,
        "points": step.points,
        "prompts": step.prompts,
        "turn": turn,
    }


if __name__ == "__main__":
    main()
