"""Teaches the named networks, or else all but the classic one, from the solution tables.

Each round collects positions that the network misjudges, and then learns from them.
"""

import time
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click
import jax
import numpy as np
import optax

from foxgeese import Rules
from foxgeese._definitions import NETWORKS
from foxgeese.engine._networks import header_for, network_file, read_network
from foxgeese.errors import FoxGeeseError
from tools.train.model import Batch, Model, export, kept_in_range, load, loss, new_model
from tools.train.oracle import Oracle
from tools.train.samples import Collector, batches

_GAMES = 60_000  # a round unpacks most of the tables however few games it has
_STEPS = 4_000
_ROUNDS_KEPT = 2
_PEAK_RATE = 5e-3


def _teach(name: str, rounds: int, seed: int, afresh: bool) -> Iterator[tuple[bytes, str]]:
    """The network's file after each round, and how the round went."""
    header, classic = header_for(NETWORKS[name]), read_network("classic")
    collector = Collector(Oracle(Rules(**NETWORKS[name]._asdict())), classic)
    random = np.random.default_rng(seed)
    model = new_model(random) if afresh else load(classic)
    rate = optax.warmup_cosine_decay_schedule(0, _PEAK_RATE, 200, rounds * _STEPS, _PEAK_RATE / 100)
    optimiser = optax.adamw(rate, b2=0.99, weight_decay=0.01)
    state = optimiser.init(model)

    @jax.jit
    def learn(model: Model, state: optax.OptState, batch: Batch) -> tuple[Model, object, jax.Array]:
        gradients, losses = jax.grad(loss, has_aux=True)(model, batch)
        updates, state = optimiser.update(gradients, state, model)
        return kept_in_range(optax.apply_updates(model, updates)), state, losses

    recent: deque[np.ndarray] = deque(maxlen=_ROUNDS_KEPT)
    for _ in range(rounds):
        file = export(model, header)
        samples, misjudged = collector.collect(file, int(random.integers(2**63)), _GAMES)
        recent.append(samples)
        history = []
        for batch in islice(batches(np.concatenate(recent), random), _STEPS):
            model, state, losses = learn(model, state, batch)
            history.append(np.asarray(losses))
        value_loss, nearness_loss = np.mean(history, axis=0)
        yield (
            export(model, header),
            f"{misjudged:.2%} of the new positions misjudged, {len(samples):,} kept; "
            f"then value loss {value_loss:.4f}, nearness loss {nearness_loss:.4f}",
        )


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(NETWORKS)))
@click.option("--rounds", type=click.IntRange(1), default=4, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--afresh", is_flag=True, help="Begin with random weights, not the classic ones.")
@click.option(
    "--output",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder to write to, in place of the package.",
)
def main(names: tuple[str, ...], rounds: int, seed: int, afresh: bool, output: Path | None) -> None:
    for name in names or [name for name in NETWORKS if name != "classic"]:
        path = output / f"{name}.bin" if output else network_file(name)
        try:
            for done, (file, news) in enumerate(_teach(name, rounds, seed, afresh), 1):
                path.write_bytes(file)
                seconds = time.process_time()
                click.echo(f"{name}, round {done} of {rounds}: {news}; {seconds:.0f} s of CPU time")
        except FoxGeeseError as error:
            raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
