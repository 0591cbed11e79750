"""Checks built tables: every checksum, and sampled values against the Python rules."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Final

from foxgeese._rules.board import points_in
from foxgeese._rules.node import Node
from foxgeese._rules.notation import FOX, FOX_IN_CHAIN, GEESE
from foxgeese._rules.position import Position, position_of
from foxgeese._rules.rules import Rules
from foxgeese.errors import NoTablesError
from foxgeese.solution._folder import solve_command
from foxgeese.solution._format import Counts, DamagedFileError, LayerFile
from foxgeese.solution._native import shape_of
from foxgeese.solution._plan import RANK_WIDTHS, Plan, geese_on
from foxgeese.solution._prober import Prober, Winner
from foxgeese.solution._store import Store

SAMPLES_PER_LAYER: Final = 24
_RANK_POINTS: Final = [
    list(points_in((2**width - 1) << 8 * rank + (7 - width) // 2))
    for rank, width in enumerate(RANK_WIDTHS)
]


def check_files(folder: Path, plan: Plan) -> None:
    faults = []
    for table in plan.tables:
        try:
            LayerFile(folder, table).check(plan.slices[table.layer])
        except DamagedFileError as error:
            faults.append(error)
    if len(faults) > 1:
        raise NoTablesError(
            f"{len(faults)} solution tables are faulty, the first as {faults[0].fault}: "
            f"run `{solve_command(plan.rules)}` to rebuild them"
        )
    if faults:
        raise faults[0]


def check_values(
    folder: Path, plan: Plan, progress: Callable[[int], object] = lambda _samples: None
) -> None:
    """Each sample's value must be the best of its successors' values."""
    store, random = Store(folder), Random(0)
    for table in plan.tables:
        slices = plan.slices[table.layer]
        # Samples from one slice share the blocks that they read.
        [slice_] = random.choices(slices, [shape_of(each).masks for each in slices])
        for _ in range(SAMPLES_PER_LAYER):
            position = random_position(random, plan.rules, slice_)
            prober = Prober(store)
            if stored_winner(prober, position) != best_of_successors(prober, position):
                raise NoTablesError(
                    f"the solution table {table.path} disagrees with the rules at {position}: "
                    f"delete the files in {(folder / table.path).parent}, "
                    f"and run `{solve_command(plan.rules)}`"
                )
        progress(SAMPLES_PER_LAYER)


def counts_by_geese(folder: Path, plan: Plan) -> dict[int, Counts]:
    files = {table.layer: LayerFile(folder, table) for table in plan.tables}
    return {
        geese: Counts.total(file.counts for layer, file in files.items() if layer.geese == geese)
        for geese in sorted({layer.geese for layer in files})
    }


def random_position(random: Random, rules: Rules, slice_: int) -> Position:
    """A quarter of them are close to the quiet limit, and some are in the middle of a chain."""
    geese = [
        point
        for rank, points in enumerate(_RANK_POINTS)
        for point in random.sample(points, geese_on(slice_, rank))
    ]
    fox = random.choice([point for rank in _RANK_POINTS for point in rank if point not in geese])
    quiet = max(rules.quiet_limit - random.randint(1, 6), 0) if random.random() < 0.25 else 0
    flock = sum(1 << point for point in geese)
    landed = Node(rules, flock, fox, FOX_IN_CHAIN, 0)
    if landed.chain_goes_on() and random.random() < 0.25:
        return position_of(landed)
    return position_of(Node(rules, flock, fox, random.choice((GEESE, FOX)), quiet))


def stored_winner(prober: Prober, position: Position) -> Winner:
    """At count 0 it reads the tables even for a finished game, which `winners` does not."""
    return prober.winners([position])[0] if position.quiet else prober.winner_at_zero(position)


def best_of_successors(prober: Prober, position: Position) -> Winner:
    if outcome := position.outcome:
        return outcome.winner or "draw"
    winners = prober.winners([position.play(move) for move in position.legal_moves])
    return max(winners, key=lambda winner: (winner == position.turn, winner == "draw"))
