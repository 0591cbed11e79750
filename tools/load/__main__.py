"""Runs the measurements, and fails if one misses its target. It needs Linux and two cores."""

import shutil
import sys
from collections.abc import Callable, Iterator
from functools import partial

import click

from tools import postgres
from tools.load import matches, speed, stress
from tools.load.common import Plan, Row, two_cores
from tools.load.release import LAST_RELEASE, command_of

MEASURES: dict[str, Callable[[Plan], Iterator[Row]]] = {
    "state": speed.state_speed,
    "hard-moves": speed.move_speed,
    "scaling": speed.scaling,
    "overload": stress.overload,
    "recovery": stress.recovery,
    "long-games": stress.long_games,
    "slow-closers": stress.slow_closers,
    "matches-memory": matches.against_release,
    "matches-sqlite": matches.on_sqlite,
    "matches-postgresql": matches.on_postgresql,
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--seconds", default=60, help="How long the longest loads last; the rest scale with it."
)
@click.option("--matches", "count", default=2000, help="How many are played at once.")
@click.option(
    "--release", default=LAST_RELEASE, help="What to compare with: a commit, or a built checkout."
)
def main(names: tuple[str, ...], seconds: int, count: int, release: str) -> None:
    plan = Plan(seconds, count, partial(command_of, release))
    names = names or tuple(MEASURES)
    needed = {"taskset", "pgrep", *("wrk" for name in names if not name.startswith("matches"))}
    missing = sorted(name for name in needed if not shutil.which(name))
    if "matches-postgresql" in names and not postgres.programs():
        missing.append("PostgreSQL")
    if missing:
        raise click.ClickException(f"install {' and '.join(missing)} first")
    if len(two_cores()) < 2:
        raise click.ClickException("two cores are needed")
    all_met = True
    for name in names:
        for row in MEASURES[name](plan):
            verdict = row.target and f"target {row.target}: {'met' if row.met else 'MISSED'}"
            click.echo(f"{row.measure:<48}{row.figure:<28}{verdict}".rstrip())
            all_met &= row.met
    sys.exit(not all_met)


main()
