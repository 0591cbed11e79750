"""Trains the named networks, or else those of the variants, on the solution tables.

A stage plays a pool of games. Each of its rounds picks positions from the pool that the network
misjudges, and learns from them. The network is saved after every stage. The network
called distance learns from the true distances instead.
"""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from foxgeese import Rules
from foxgeese._definitions import NETWORKS, Options
from foxgeese.engine._networks import header_for, network_file, read_network
from foxgeese.errors import FoxGeeseError
from tools.train.distance import train_distance
from tools.train.model import export, load, loss, new_model
from tools.train.oracle import Oracle
from tools.train.samples import Pool, batches
from tools.train.steps import Trainer

_GAMES = 50_000  # a stage unpacks most of the tables, however few games it has
_ROUNDS = 16
_NEW_SAMPLES = 600_000
_ROUNDS_KEPT = 4
_PEAK_RATE = 5e-3

# The rules of each stage.
_SCHEDULES = {name: [rules] * 2 for name, rules in NETWORKS.items()} | {
    "diagonals": [NETWORKS["diagonals"]] * 3,
    "diagonals-forced-capture-breakthrough": [NETWORKS["diagonals-forced-capture-breakthrough"]]
    * 4,
    "large-flocks": [Options(geese=15), Options(geese=17)],
}


def _train(name: str, schedule: list[Options], seed: int, from_scratch: bool) -> Iterator[bytes]:
    """The network's file after each stage."""
    header, random = header_for(NETWORKS[name]), np.random.default_rng(seed)
    pool = Pool(_GAMES, random)
    model = new_model(random) if from_scratch else load(read_network("classic"))
    trainer = Trainer(model, loss, _PEAK_RATE)
    recent: deque[np.ndarray] = deque(maxlen=_ROUNDS_KEPT)

    for stage, rules in enumerate(schedule):
        pool.refill(Oracle(Rules(**asdict(rules))), export(trainer.model, header_for(rules)))
        for round_ in range(_ROUNDS):
            samples, misjudged = pool.mine(export(trainer.model, header), _NEW_SAMPLES)
            recent.append(samples)
            done = (stage + round_ / _ROUNDS) / len(schedule)
            value_loss, nearness_loss = trainer.learn(batches(np.concatenate(recent), random), done)
            click.echo(
                f"{name}, stage {stage + 1}, round {round_ + 1}: misjudged {misjudged:.2%}, "
                f"value loss {value_loss:.4f}, nearness loss {nearness_loss:.4f}, "
                f"{time.process_time():.0f} s of CPU time"
            )
        yield export(trainer.model, header)


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([*NETWORKS, "distance"]))
@click.option("--stages", type=click.IntRange(1), help="Instead of the usual two to four.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option(
    "--from-scratch", is_flag=True, help="Begin with random weights, not the classic ones."
)
@click.option(
    "--output",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder to write to, in place of the package.",
)
def main(
    names: tuple[str, ...], stages: int | None, seed: int, from_scratch: bool, output: Path | None
) -> None:
    if "distance" in names and (stages or from_scratch):
        raise click.UsageError("--stages and --from-scratch do not apply to the distance network")
    for name in names or [name for name in NETWORKS if name != "classic"]:
        path = output / f"{name}.bin" if output else network_file(name)
        if name == "distance":
            files = train_distance(seed)
        else:
            schedule = [NETWORKS[name]] * stages if stages else _SCHEDULES[name]
            files = _train(name, schedule, seed, from_scratch)
        try:
            for file in files:
                path.write_bytes(file)
        except FoxGeeseError as error:
            raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
