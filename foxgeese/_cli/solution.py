"""`foxgeese solve` and `foxgeese probe`."""

from dataclasses import replace
from math import ceil
from pathlib import Path

import click

from foxgeese import Position, Rules
from foxgeese._cli import printable
from foxgeese._cli._answers import answer_positions, print_json
from foxgeese._cli._options import json_option, rules_option
from foxgeese._cli._progress import progress_bar_or_log
from foxgeese.solution import Tables, _folder
from foxgeese.solution._plan import CLASSIC, Plan, covering_rules, plan_for

_HEADINGS = (
    ("", "", "geese move:", "geese move:", "fox moves:", "fox moves:"),
    ("geese", "placements", "geese win", "fox wins", "geese win", "fox wins"),
)


@click.command(context_settings={"obj": CLASSIC})
@rules_option
@click.option("--verify", is_flag=True, help="Check the tables instead of building them.")
@json_option
@click.pass_obj
def solve(bounds: Plan, rules: Rules, verify: bool, as_json: bool) -> None:
    """Build the solution tables, for perfect play.

    Any rules without retreat can be solved. The tables go to the folder FOXGEESE_TABLES, by default
    the user's data folder, where the classic rules take about 400 MB. Run again, it goes on from
    where it stopped, and rebuilds any damaged file.
    """
    plan = replace(bounds, rules=covering_rules(rules, rules.geese))
    _folder.require_solver()
    folder = _folder.resolve(None)
    if verify:
        _verify(folder, plan)
    else:
        _build(folder, plan)
    _report(folder, plan, "verified" if verify else "built", as_json)


@click.command()
@click.argument("position", required=False)
@rules_option
@json_option
def probe(position: str | None, rules: Rules, as_json: bool) -> None:
    """Print who wins with perfect play: geese, fox or draw.

    POSITION is the start if left out. With -, positions are read from standard input, one a line.
    """
    least = covering_rules(rules, rules.geese if position is None else 0)
    _folder.require_tables(_folder.resolve(None), plan_for(least))
    tables = Tables()

    def look_up(position: Position) -> tuple[dict[str, object], str]:
        winner = tables.winner(position)
        return {"position": str(position), "winner": winner}, winner

    answer_positions(position, rules, as_json, look_up)


def _build(folder: Path, plan: Plan) -> None:
    from foxgeese.solution._solve import Solver, locked

    with locked(folder):
        solver = Solver(folder, plan)
        for finding in solver.find_unsolved():
            click.echo(f"{finding}, and will be rebuilt.", err=True)
        if solver.masks_left:
            seconds, memory, disk = solver.cost
            click.echo(
                f"Solving {plan.rules} takes about {ceil(seconds / 60)} min, "
                f"{memory / 1e9:.1f} GB of memory and {ceil(disk / 1e6):,} MB of disk.",
                err=True,
            )
            with progress_bar_or_log("Solving", solver.masks_left) as advance:
                solver.solve(advance)


def _verify(folder: Path, plan: Plan) -> None:
    from foxgeese.solution._verify import SAMPLES_PER_LAYER, check_files, check_values

    _folder.require_tables(folder, plan)
    check_files(folder, plan)
    with progress_bar_or_log("Verifying", SAMPLES_PER_LAYER * len(plan.layers)) as advance:
        check_values(folder, plan, advance)


def _report(folder: Path, plan: Plan, done: str, as_json: bool) -> None:
    from foxgeese.solution._verify import counts_by_geese

    counts = counts_by_geese(folder, plan)
    size = sum((folder / table.path).stat().st_size for table in plan.tables)
    if as_json:
        rows = [{"geese": geese, **row._asdict()} for geese, row in counts.items()]
        print_json({"folder": str(folder), "bytes": size, "counts": rows})
        return
    figures = ([f"{figure:,}" for figure in (geese, *row)] for geese, row in counts.items())
    for first, *others in (*_HEADINGS, *figures):
        click.echo(f"{first:>5}" + "".join(f"{cell:>15}" for cell in others))
    click.echo(f"The tables in {printable(str(folder))} are {done} ({size / 1e6:.0f} MB).")
