"""Measures a full set of solution tables, and the perfect level, for docs/solution.md.

    python -m tools.check_solution [--rules RULES]... [--baseline PROGRAM] [CHECK ...]

A check that has no reference for the rules is left out, and says so.
The exit status is 1 if a check misses its target. Only `cost` solves, and into a temporary folder.
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, stdev
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click

from foxgeese import Engine, Game, Position, Rules
from foxgeese._rules.position import node_of, position_of
from foxgeese.errors import NoTablesError
from foxgeese.solution import Tables, _folder
from foxgeese.solution._native import shape_of
from foxgeese.solution._plan import plan_for, with_every_start
from foxgeese.solution._prober import Prober
from foxgeese.solution._store import Store
from foxgeese.solution._verify import (
    best_of_successors,
    counts_by_geese,
    random_position,
    stored_winner,
)
from tools.bench.baseline import Baseline
from tools.bench.figures import Figure, report, rows, share

PAGE_WINNERS = Path(__file__).parents[1] / "static" / "js" / "game" / "solved.json"
SIDES = ("geese", "fox")
GAMES_FROM_START = 100
BASELINE_MS = 50
SLICES_SAMPLED = 200  # for each number of geese
SAMPLES_IN_SLICE = 25

Player = Callable[[Position], str]


class NoReferenceError(Exception):
    pass


def all_of(name: str, results: list[bool]) -> Figure:
    return share(name, results, at_least=1)


def reference(name: str, rules: Rules) -> list[dict[str, Any]]:
    """An independent solver's rows of counts, values or critical positions."""
    if rules == Rules() and name != "counts":
        return rows(f"{name}.jsonl")
    given = rows(f"variants-{name}.jsonl") + rows(f"books-{name}.jsonl")
    found = [row for row in given if row["rules"] == str(rules)]
    if not found:
        raise NoReferenceError(name)
    return found


def peak_megabytes(who: int) -> float:
    return resource.getrusage(who).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def play_out(start: Position, geese: Player, fox: Player) -> Game:
    game = Game(position=start)
    while not game.outcome:
        game.play((geese if game.position.turn == "geese" else fox)(game.position))
    return game


def winner_of(game: Game) -> str | None:
    return game.outcome.winner if game.outcome else None


def perfect(engine: Engine, seed: int) -> Player:
    return lambda position: engine.search(position, "perfect", seed=seed).move


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def timed_solve(folder: str, *flags: str) -> Run:
    started, before = time.monotonic(), os.times()
    printed = subprocess.check_output(
        [sys.executable, "-m", "foxgeese", "solve", "--json", *flags],
        env={**os.environ, "FOXGEESE_TABLES": folder},
    )
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return Run(time.monotonic() - started, cpu, json.loads(printed)["bytes"] / 1e6)


def check_cost(rules: Rules, baseline: Baseline | None) -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        wall, cpu, size = timed_solve(folder, "--rules", str(rules))
    memory = peak_megabytes(resource.RUSAGE_CHILDREN)
    yield Figure("time to solve", f"{wall:.0f} s, and {cpu:.0f} s of CPU")
    is_classic = rules == Rules()  # the others have no targets
    yield Figure("memory to solve", f"{memory:.0f} MB", memory <= 4000 or not is_classic)
    yield Figure("size on the disk", f"{size:.0f} MB", size <= 500 or not is_classic)
    if baseline:
        perft = baseline.perft(12)[1]
        yield Figure(
            "CPU time over the baseline's perft 12", f"{cpu / perft:.1f}", cpu <= 54 * perft
        )


def check_counts(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    if rules == Rules():
        expected = [[*row.values()] for row in rows("solution_counts.jsonl")]
    else:
        expected = [
            [row["geese"], row["placements"]]
            + [row[f"{turn}_to_move"][winner] for turn in SIDES for winner in SIDES]
            for row in reference("counts", rules)
        ]
    counts = counts_by_geese(_folder.resolve(None), plan_for(rules))
    pairs = (pair for geese, *row in expected for pair in zip(counts[geese], row, strict=True))
    yield all_of("counts that match", [ours == theirs for ours, theirs in pairs])


def winners_from_start(rules: Rules, tables: Tables) -> Iterator[Figure]:
    """The page may say nothing about a rule set, but nothing wrong."""
    claims = json.loads(PAGE_WINNERS.read_text(encoding="utf-8"))
    for each in with_every_start(rules):
        winner = tables.winner(Position.start(each))
        yield Figure(f"winner under {each}", winner, claims.get(str(each), winner) == winner)


def check_values(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    tables = Tables()
    yield from winners_from_start(rules, tables)
    matches = [
        tables.winner(Position.parse(row["position"], rules)) == row["winner"]
        for row in reference("values", rules)
    ]
    yield all_of("values that match", matches)


def check_successors(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    """Needs no reference: a value must be the best of its successors' under the Python rules."""
    plan, store, random = plan_for(rules), Store(_folder.resolve(None)), Random(3)
    for geese in range(rules.min_geese, rules.geese + 1):
        slices = [
            each for layer in plan.layers if layer.geese == geese for each in plan.slices[layer]
        ]
        drawn = random.choices(slices, [shape_of(each).masks for each in slices], k=SLICES_SAMPLED)
        sample = [
            random_position(random, rules, each) for each in drawn for _ in range(SAMPLES_IN_SLICE)
        ]
        agree = [
            stored_winner(Prober(store), each) == best_of_successors(Prober(store), each)
            for each in sample
        ]
        yield all_of(f"values with {geese} geese that are the best of their successors", agree)


def slipping_game(rules: Rules, tables: Tables, random: Random) -> Game:
    """Each side plays any move that keeps its value, but slips on 1 to 30% of its turns."""
    slips = random.uniform(0.01, 0.3)

    def player(position: Position) -> str:
        moves = position.legal_moves
        if random.random() > slips:
            winner = tables.winner(position)
            moves = [move for move in moves if tables.winner(position.play(move)) == winner]
        return random.choice(moves)

    return play_out(Position.start(rules), player, player)


def probe_times(positions: list[Position]) -> list[float]:
    """In milliseconds of CPU time, starting with an empty cache."""
    tables, times = Tables(), []
    for position in positions:
        started = time.process_time()
        tables.winner(position)
        times.append(1000 * (time.process_time() - started))
    return times


def check_probes(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    random, plan, tables = Random(1), plan_for(rules), Tables()
    slices = [slice_ for some in plan.slices.values() for slice_ in some]
    drawn = random.choices(slices, [shape_of(each).masks for each in slices], k=10_000)
    anywhere = [random_position(random, plan.rules, slice_) for slice_ in drawn]
    at_zero = [position_of(replace(node_of(each), quiet=0)) for each in anywhere]
    played = [each for _ in range(100) for each in slipping_game(rules, tables, random).positions]
    random.shuffle(played)
    del tables

    for name, positions, target in (("at quiet count 0", at_zero, 1), ("from games", played, 50)):
        times = probe_times(positions)
        value = f"{mean(times):.2f} ms, at most {max(times):.0f} ms, over {len(times)}"
        yield Figure(f"a probe {name}", value, mean(times) < target)
    memory = peak_megabytes(resource.RUSAGE_SELF)
    yield Figure("memory to probe", f"{memory:.0f} MB", memory < 400)


def check_critical(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    engine, critical = Engine(), reference("critical", rules)
    positions = [Position.parse(row["position"], rules) for row in critical]
    found = [engine.search(position, "perfect", seed=0) for position in positions]
    right = [result.move in row["best"] for result, row in zip(found, critical, strict=True)]
    yield all_of("critical rows that perfect gets right", right)
    times = [result.time_ms for result in found]
    yield Figure("a move", f"{mean(times):.0f} ms, at most {max(times)} ms")


def check_finishes(rules: Rules, _baseline: Baseline | None) -> Iterator[Figure]:
    player = perfect(Engine(), seed=0)
    won = [
        Position.parse(row["position"], rules)
        for row in reference("critical", rules)
        if row["value"] == "win"
    ]
    for side in SIDES:
        games = [play_out(start, player, player) for start in won if start.turn == side]
        name = f"won rows that perfect wins against itself, as the {side}"
        if games:
            yield all_of(name, [winner_of(game) == side for game in games])


def check_lengths(rules: Rules, baseline: Baseline | None) -> Iterator[Figure]:
    """The fox is perfect. Each game opens with four random plies that keep the geese's win."""
    engine, tables, random = Engine(), Tables(), Random(2)
    starts = []
    for _ in range(GAMES_FROM_START):
        position = Position.start(rules)
        for _ in range(4):
            after = [position.play(move) for move in position.legal_moves]
            position = random.choice([each for each in after if tables.winner(each) == "geese"])
        starts.append(position)

    def lengths(geese: Player) -> list[int]:
        games = [play_out(start, geese, perfect(engine, seed)) for seed, start in enumerate(starts)]
        return [4 + len(game.moves) for game in games if winner_of(game) == "geese"]

    def summary(plies: list[int]) -> str:
        error = stdev(plies) / len(plies) ** 0.5
        return f"{len(plies)} of {len(starts)}, in {mean(plies):.1f} ± {error:.1f} plies"

    ours = lengths(perfect(engine, seed=0))
    yield Figure("wins from the start by perfect", summary(ours), len(ours) == len(starts))
    if baseline:
        with baseline.playing(BASELINE_MS) as ask:
            theirs = lengths(lambda position: ask(position).move)
        yield Figure(
            "wins from the start by the baseline", summary(theirs), mean(ours) <= mean(theirs)
        )


CHECKS = {
    "cost": check_cost,
    "counts": check_counts,
    "values": check_values,
    "successors": check_successors,
    "probes": check_probes,
    "critical": check_critical,
    "finishes": check_finishes,
    "lengths": check_lengths,
}


def figures(name: str, rules: Rules, baseline: Baseline | None) -> Iterator[Figure]:
    try:
        for figure in CHECKS[name](rules, baseline if rules == Rules() else None):
            yield figure._replace(name=f"{rules}: {figure.name}")
    except NoReferenceError as missing:
        yield Figure(f"{rules}: {name}", f"not compared, since there are no rows of {missing}")
    except NoTablesError as error:
        yield Figure(f"{rules}: {name}", str(error), met=False)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(CHECKS)))
@click.option("--rules", "rule_sets", type=Rules.parse, multiple=True, default=["classic"])
@click.option("--baseline", type=click.Path(exists=True, path_type=Path, resolve_path=True))
def main(names: tuple[str, ...], rule_sets: tuple[Rules, ...], baseline: Path | None) -> None:
    other = Baseline(baseline) if baseline else None
    asked = ((name, rules) for rules in rule_sets for name in names or CHECKS)
    all_met = report(figure for name, rules in asked for figure in figures(name, rules, other))
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
