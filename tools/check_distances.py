"""Measures a full set of distances, for docs/distances.md.

    python -m tools.check_distances [CHECK ...]

The exit status is 1 if a check misses its target. Only `cost` solves, and into a temporary folder.
"""

import resource
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

import click

from foxgeese import Engine, Position
from foxgeese._definitions import PAR
from foxgeese.solution import Tables, _folder
from foxgeese.solution._plan import CLASSIC
from foxgeese.solution._verify import wins_by_plies
from tools.bench.figures import Figure, report, rows
from tools.check_solution import all_of, peak_megabytes, perfect, play_out, timed_solve


def check_cost() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        tables, distances = timed_solve(folder), timed_solve(folder, "--distances")
    yield Figure("time", f"{distances.wall:.0f} s, and {distances.cpu:.0f} s of CPU")
    ratio = distances.cpu / tables.cpu
    yield Figure("CPU time over that of the tables", f"{ratio:.1f}", ratio <= 4)
    memory, size = peak_megabytes(resource.RUSAGE_CHILDREN), distances.megabytes - tables.megabytes
    yield Figure("memory", f"{memory:.0f} MB", memory <= 6000)
    yield Figure("size on the disk", f"{size:.0f} MB", size <= 2000)


def check_counts() -> Iterator[Figure]:
    matches = []
    for row in rows("distance-counts.jsonl"):
        ours = wins_by_plies(_folder.resolve(None), CLASSIC, row["geese"])
        theirs = {int(plies): count for plies, count in row["wins_by_plies"].items()}
        matches += [ours.get(plies) == theirs.get(plies) for plies in ours.keys() | theirs.keys()]
    yield all_of("counts that match", matches)


def check_values() -> Iterator[Figure]:
    tables, matches = Tables(), []
    for row in rows("distances.jsonl"):
        position = Position.parse(row["position"])
        plies = tables.trap_in(position)
        after = {move: tables.trap_in(position.play(move)) for move in position.legal_moves}
        best = {move for move in after if after[move] == row["plies"] - 1}
        matches.append((plies, best) == (row["plies"], set(row["best"])))
    yield all_of("rows whose distance and best moves match", matches)


def check_perfect() -> Iterator[Figure]:
    player, reference = perfect(Engine(), seed=0), rows("distances.jsonl")
    right = [player(Position.parse(row["position"])) in row["best"] for row in reference]
    yield all_of("rows in which perfect picks a best move", right)
    plies = len(play_out(Position.start(), player, player).moves)
    yield Figure("plies of perfect against itself", str(plies), plies == 2 * PAR - 1)


CHECKS = {
    "cost": check_cost,
    "counts": check_counts,
    "values": check_values,
    "perfect": check_perfect,
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(CHECKS)))
def main(names: tuple[str, ...]) -> None:
    sys.exit(0 if report(figure for name in names or CHECKS for figure in CHECKS[name]()) else 1)


if __name__ == "__main__":
    main()
