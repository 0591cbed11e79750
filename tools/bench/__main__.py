"""Measures the engines in one run, for docs/performance.md.

With no PART it measures all. The exit status is 1 if a figure misses its target.
"""

import sys
from pathlib import Path

import click

from tools.bench import (
    accuracy,
    distances,
    ladder,
    learning,
    matches,
    proofs,
    reviews,
    speed,
    storage,
    threads,
    variants,
)
from tools.bench.baseline import Baseline
from tools.bench.context import Context
from tools.bench.figures import report

_PARTS = {
    "perft": speed.perft,
    "search": speed.search,
    "wasm": speed.wasm,
    "size": speed.size,
    "storage": storage.full_browser,
    "traps": proofs.traps,
    "threads": threads.second_thread,
    "proofs": proofs.soundness,
    "levels": ladder.against_models,
    "ratings": ladder.ratings,
    "summits": ladder.summits,
    "variants": ladder.other_rules,
    "cards": ladder.cards,
    "critical": accuracy.critical,
    "analysis": accuracy.analysis,
    "distances": distances.accuracy,
    "defence": distances.defence,
    "perfect": matches.against_perfect,
    "variants-critical": variants.critical,
    "variants-perfect": variants.against_perfect,
    "borrowed": variants.borrowed,
    "marks": reviews.marks,
    "perfect-marks": reviews.of_perfect_play,
    "hints": reviews.hints,
    "review-speed": reviews.speed,
    "learning": learning.steps,
}
_NEED_TABLES = ("analysis", "perfect", "perfect-marks")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--baseline",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="Another engine to measure in the same run.",
)
@click.option(
    "--plots",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder to draw accuracy.svg and ladder.svg in.",
)
def main(parts: tuple[str, ...], baseline: Path | None, plots: Path | None) -> None:
    context = Context(Baseline(baseline) if baseline else None, plots)
    all_met = True
    for part in parts or _PARTS:
        click.secho(f"\n{part}", bold=True)
        if part in _NEED_TABLES and not context.has_tables:
            click.echo("not measured: it needs the tables, which `foxgeese solve` builds")
        else:
            all_met &= report(_PARTS[part](context))
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
