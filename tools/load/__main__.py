"""Runs the measurements, and fails if one misses its target. It needs Linux and two cores."""

import shutil
import sys
from collections.abc import Callable, Iterator

import click

from tools.load import speed, strain
from tools.load.setting import Row, two_cores

MEASURES: dict[str, Callable[[int], Iterator[Row]]] = {
    "state": speed.state_speed,
    "scaling": speed.scaling,
    "overload": strain.overload,
    "recovery": strain.recovery,
    "long-games": strain.long_games,
    "slow-closers": strain.slow_closers,
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--seconds", default=60, help="How long the overload lasts; the rest scale with it.")
def main(names: tuple[str, ...], seconds: int) -> None:
    if missing := [name for name in ("wrk", "taskset", "pgrep") if not shutil.which(name)]:
        raise click.ClickException(f"install {' and '.join(missing)} first")
    if len(two_cores()) < 2:
        raise click.ClickException("two cores are needed")
    all_met = True
    for name in names or MEASURES:
        for row in MEASURES[name](seconds):
            verdict = row.target and f"target {row.target}: {'met' if row.met else 'MISSED'}"
            click.echo(f"{row.measure:<48}{row.figure:<28}{verdict}".rstrip())
            all_met &= row.met
    sys.exit(not all_met)


main()
