"""Rounds of collecting positions that the network misjudges, and learning from them."""

import math
import time
from collections import deque
from pathlib import Path

import click
import jax
import numpy as np
import optax

from foxgeese.engine._core import NETWORK_FILE
from foxgeese.errors import FoxGeeseError
from tools.train.model import Batch, Model, export, kept_in_range, loss, new_model
from tools.train.samples import Collector, batches

_NEW_SAMPLES = 1_000_000
_ROUNDS_KEPT = 6  # collecting costs more than learning, so a sample serves this many times
_PEAK_RATE = 5e-3
_OPTIMISER = optax.adamw(learning_rate=1.0, b2=0.99, weight_decay=0.01)


def _rate(done: float) -> float:
    return _PEAK_RATE * (0.01 + 0.99 * (1 + math.cos(math.pi * done)) / 2)


def _learn(
    model: Model, state: optax.OptState, batch: Batch, rate: float
) -> tuple[Model, optax.OptState, jax.Array]:
    gradients, losses = jax.grad(loss, has_aux=True)(model, batch)
    updates, state = _OPTIMISER.update(gradients, state, model)
    return kept_in_range(optax.apply_updates(model, optax.tree.scale(rate, updates))), state, losses


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=NETWORK_FILE)
def main(rounds: int, seed: int, output: Path) -> None:
    """Train the evaluation network. It needs the solution tables, and 21 GB of memory."""
    try:
        collector = Collector()
    except FoxGeeseError as error:
        raise click.ClickException(str(error)) from error
    random = np.random.default_rng(seed)
    model = new_model(random)
    state = _OPTIMISER.init(model)
    learn = jax.jit(_learn)
    recent: deque[np.ndarray] = deque(maxlen=_ROUNDS_KEPT)

    for done in range(rounds):
        recent.append(collector.collect(export(model), int(random.integers(2**63)), _NEW_SAMPLES))
        history = []
        for batch in batches(np.concatenate(recent), random):
            model, state, losses = learn(model, state, batch, _rate(done / rounds))
            history.append(losses)
        value_loss, nearness_loss = np.mean(history, axis=0)
        click.echo(
            f"round {done + 1} of {rounds}: value loss {value_loss:.4f}, "
            f"nearness loss {nearness_loss:.4f}, {time.process_time():.0f} s of CPU time"
        )
    output.write_bytes(export(model))


if __name__ == "__main__":
    main()
