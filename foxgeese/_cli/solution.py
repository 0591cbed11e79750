"""`foxgeese solve` and `foxgeese probe`."""

from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from foxgeese import Position, Rules
from foxgeese._cli import printable
from foxgeese._cli._answers import answer_positions, print_json
from foxgeese._cli._options import json_option, rules_option
from foxgeese._cli._progress import progress_bar_or_log
from foxgeese.solution import Tables, _folder
from foxgeese.solution._plan import CLASSIC, Plan, covering_rules, plan_for

if TYPE_CHECKING:
    from foxgeese.solution._builder import Builder

_HEADINGS = (
    ("", "", "geese move:", "geese move:", "fox moves:", "fox moves:"),
    ("geese", "placements", "geese win", "fox wins", "geese win", "fox wins"),
)


@click.command(context_settings={"obj": CLASSIC})
@rules_option
@click.option("--distances", is_flag=True, help="Also find how soon the geese win. Classic only.")
@click.option("--verify", is_flag=True, help="Check the tables instead of building them.")
@json_option
@click.pass_obj
def solve(bounds: Plan, rules: Rules, distances: bool, verify: bool, as_json: bool) -> None:
    """Build the solution tables, for perfect play.

    Any rules without retreat can be solved. The tables go to the folder FOXGEESE_TABLES, by default
    the user's data folder, where the classic rules take about 400 MB, and their distances 1.5 GB.
    Run again, it goes on from where it stopped, and rebuilds any damaged file.
    """
    plan = replace(bounds, rules=covering_rules(rules, rules.geese))
    if distances and plan.rules != CLASSIC.rules:
        raise click.UsageError(f"--distances is only for the classic rules, not for {rules}")
    _folder.require_solver()
    folder = _folder.resolve(None)
    (_verify if verify else _build)(folder, plan, distances)
    _report(folder, plan, distances, "verified" if verify else "built", as_json)


@click.command()
@click.argument("position", required=False)
@rules_option
@json_option
def probe(position: str | None, rules: Rules, as_json: bool) -> None:
    """Print who wins with perfect play: geese, fox or draw.

    POSITION is the start if left out. With -, positions are read from standard input, one a line.
    Once the distances are built, the JSON also has trap_in: the plies to the trap.
    """
    least = covering_rules(rules, rules.geese if position is None else 0)
    _folder.require_tables(_folder.resolve(None), plan_for(least))
    tables = Tables()
    has_distances = as_json and _folder.has_distances(_folder.resolve(None))

    def look_up(position: Position) -> tuple[dict[str, object], str]:
        winner = tables.winner(position)
        distance = {"trap_in": tables.trap_in(position)} if has_distances else {}
        return {"position": str(position), "winner": winner, **distance}, winner

    answer_positions(position, rules, as_json, look_up)


def _build(folder: Path, plan: Plan, distances: bool) -> None:
    from foxgeese.solution._builder import locked
    from foxgeese.solution._solve import Solver
    from foxgeese.solution._solve_distances import DistanceSolver

    with locked(folder):
        _run(Solver(folder, plan), f"Solving {plan.rules}")
        if distances:
            _run(DistanceSolver(folder, plan), "Finding the distances")


def _run(builder: "Builder[Any]", task: str) -> None:
    for finding in builder.find_unsolved():
        click.echo(f"{finding}, and will be rebuilt.", err=True)
    if builder.masks_left:
        seconds, memory, disk = builder.cost
        click.echo(
            f"{task} takes about {ceil(seconds / 60)} min, "
            f"{memory / 1e9:.1f} GB of memory and {ceil(disk / 1e6):,} MB of disk.",
            err=True,
        )
        with progress_bar_or_log("Solving", builder.masks_left) as advance:
            builder.solve(advance)


def _verify(folder: Path, plan: Plan, distances: bool) -> None:
    from foxgeese.solution import _verify

    _folder.require_tables(folder, plan)
    _verify.check_files(folder, plan)
    checks = [_verify.check_values]
    if distances:
        _folder.require_distances(folder, plan)
        _verify.check_distance_files(folder, plan)
        checks.append(_verify.check_distances)
    samples = len(checks) * _verify.SAMPLES_PER_LAYER * len(plan.layers)
    with progress_bar_or_log("Verifying", samples) as advance:
        for check in checks:
            check(folder, plan, advance)


def _report(folder: Path, plan: Plan, distances: bool, done: str, as_json: bool) -> None:
    from foxgeese.solution._verify import counts_by_geese

    counts = counts_by_geese(folder, plan)
    paths = [table.path for table in plan.tables]
    paths += [layer.distances_path for layer in plan.layers if distances]
    size = sum((folder / path).stat().st_size for path in paths)
    if as_json:
        rows = [{"geese": geese, **row._asdict()} for geese, row in counts.items()]
        print_json({"folder": str(folder), "bytes": size, "counts": rows})
        return
    figures = ([f"{figure:,}" for figure in (geese, *row)] for geese, row in counts.items())
    for first, *others in (*_HEADINGS, *figures):
        click.echo(f"{first:>5}" + "".join(f"{cell:>15}" for cell in others))
    click.echo(f"The tables in {printable(str(folder))} are {done} ({size / 1e6:.0f} MB).")
