"""What the measuring tools share: their data, and how they report."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import click

_DATA = Path(__file__).parents[2] / "tests" / "data"


class Figure(NamedTuple):
    name: str
    value: str
    met: bool = True


def rows(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (_DATA / name).read_text(encoding="utf-8").splitlines()]


def ratio(name: str, value: float, at_least: float) -> Figure:
    return Figure(name, f"{value:,.2f} (target {at_least:g})", value >= at_least)


def share(name: str, results: list[bool], at_least: float = 0) -> Figure:
    part = sum(results) / len(results)
    return Figure(name, f"{sum(results):,} of {len(results):,} ({part:.1%})", part >= at_least)


def report(figures: Iterable[Figure]) -> bool:
    """Prints each figure as it comes, and says whether all met their targets."""
    all_met = True
    for figure in figures:
        click.echo(f"{figure.name}: {figure.value}{'' if figure.met else '  MISSED'}")
        all_met &= figure.met
    return all_met
