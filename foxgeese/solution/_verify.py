"""Checks built tables: every checksum, and sampled values against the Python rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Final, TypeAlias

from foxgeese._rules.board import points_in
from foxgeese._rules.node import Node
from foxgeese._rules.notation import FOX, FOX_IN_CHAIN, GEESE
from foxgeese._rules.position import Position, node_of, position_of
from foxgeese._rules.rules import Rules
from foxgeese.errors import NoTablesError
from foxgeese.solution._block_file import BlockFile, DamagedFileError
from foxgeese.solution._distance_format import DistanceFile
from foxgeese.solution._distances import Distances
from foxgeese.solution._folder import DISTANCES_COMMAND, solve_command
from foxgeese.solution._format import Counts, LayerFile
from foxgeese.solution._native import NEVER, ffi, lib, numbering, shape_of
from foxgeese.solution._plan import RANK_WIDTHS, Layer, Plan, geese_on, table_of
from foxgeese.solution._prober import Prober, Winner
from foxgeese.solution._store import Store

Progress: TypeAlias = Callable[[int], object]

SAMPLES_PER_LAYER: Final = 24
_RANK_POINTS: Final = [
    list(points_in((2**width - 1) << 8 * rank + (7 - width) // 2))
    for rank, width in enumerate(RANK_WIDTHS)
]


def check_files(folder: Path, plan: Plan) -> None:
    command = solve_command(plan.rules)
    _check_files(plan, lambda layer: LayerFile(folder, table_of(plan.rules, layer)), command)


def check_distance_files(folder: Path, plan: Plan) -> None:
    _check_files(plan, lambda layer: DistanceFile(folder, layer), DISTANCES_COMMAND)


def _check_files(plan: Plan, open_file: Callable[[Layer], BlockFile], command: str) -> None:
    faults = []
    for layer in plan.layers:
        try:
            open_file(layer).check(plan.slices[layer])
        except DamagedFileError as error:
            faults.append(error)
    if len(faults) > 1:
        raise NoTablesError(
            f"{len(faults)} solution tables are faulty, the first as {faults[0].fault}: "
            f"run `{command}` to rebuild them"
        )
    if faults:
        raise faults[0]


def check_values(folder: Path, plan: Plan, progress: Progress = lambda _samples: None) -> None:
    """Each sample's value must be the best of its successors' values."""
    store = Store(folder)
    for layer, position in _samples(plan, progress):
        prober = Prober(store)
        if stored_winner(prober, position) != best_of_successors(prober, position):
            path = table_of(plan.rules, layer).path
            raise _disagreement(folder, path, position, solve_command(plan.rules))


def check_distances(folder: Path, plan: Plan, progress: Progress = lambda _samples: None) -> None:
    """Each sample's distance must be one more than its best successor's, and fit its winner."""
    distances, store = Distances(folder), Store(folder)
    for layer, position in _samples(plan, progress):
        node = replace(node_of(position), mover=GEESE, quiet=0)
        after = [distances.plies(node.after(move)) for move in node.moves()]
        best = min((plies + 1 for plies in after if plies is not None), default=None)
        if distances.plies(node) != best or (best is None and store.wins("geese", node)):
            raise _disagreement(folder, layer.distances_path, position_of(node), DISTANCES_COMMAND)


def _samples(plan: Plan, progress: Progress) -> Iterator[tuple[Layer, Position]]:
    random = Random(0)
    for layer in plan.layers:
        slices = plan.slices[layer]
        # Samples from one slice share the blocks that they read.
        [slice_] = random.choices(slices, [shape_of(each).masks for each in slices])
        for _ in range(SAMPLES_PER_LAYER):
            yield layer, random_position(random, plan.rules, slice_)
        progress(SAMPLES_PER_LAYER)


def _disagreement(folder: Path, path: str, position: Position, command: str) -> NoTablesError:
    return NoTablesError(
        f"the solution table {path} disagrees with the rules at {position}: "
        f"delete the files in {(folder / path).parent}, and run `{command}`"
    )


def counts_by_geese(folder: Path, plan: Plan) -> dict[int, Counts]:
    files = {table.layer: LayerFile(folder, table) for table in plan.tables}
    return {
        geese: Counts.total(file.counts for layer, file in files.items() if layer.geese == geese)
        for geese in sorted({layer.geese for layer in files})
    }


def wins_by_plies(folder: Path, plan: Plan, geese: int) -> dict[int, int]:
    """How many placements of so many geese they win in each number of plies, if they move."""
    distances, counts = Distances(folder), ffi.new("uint64_t[256]")
    for layer in plan.layers:
        for slice_ in plan.slices[layer] if layer.geese == geese else ():
            lib.fgs_count_distances(numbering, slice_, distances.plane(slice_), counts)
    return {2 * moves - 1: counts[moves] for moves in range(1, NEVER) if counts[moves]}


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
