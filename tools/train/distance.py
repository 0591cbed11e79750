"""Trains the distance network on the true distances, starting from the classic network."""

import time
from collections.abc import Iterator

import click
import jax
import jax.numpy as jnp
import numpy as np
import optax

from foxgeese.engine._networks import DISTANCE_HEADER, read_network
from tools.train.model import Batch, Model, export, load, outputs
from tools.train.samples import batches, distance_samples
from tools.train.steps import Trainer

_GAMES = 600_000
_ROUNDS = 86
_SAMPLES_A_ROUND = 4_000_000
_PEAK_RATE = 4e-3
_HALF_WEIGHT_PLIES = 60


def _loss(model: Model, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """The whole loss, then its part for the value of the game, and the mean error in plies."""
    geese_win, _, nearness = jnp.unstack(outputs(model, batch), axis=-1)
    wins, plies = batch.value > 0, batch.half_plies / 2
    value = optax.sigmoid_binary_cross_entropy(geese_win, wins).mean()
    error = 64 - 8 * nearness - plies
    # It matters most to be exactly right, so a wide miss counts for little more than a narrow one.
    miss = jnp.log1p(optax.huber_loss(error) / 4) / (1 + (plies / _HALF_WEIGHT_PLIES) ** 2)
    mean_error = (abs(error) * wins).sum() / wins.sum()
    return value + 2 * (miss * wins).mean(), jnp.stack([value, mean_error])


def _first_model() -> Model:
    """Both sizes of flock begin with the classic network's layers for the geese's turn."""
    model, phases = load(read_network("classic")), np.array([0, 1, 0, 1])
    return model._replace(
        weights=[weights[phases] for weights in model.weights],
        biases=[bias[phases] for bias in model.biases],
    )


def train_distance(seed: int) -> Iterator[bytes]:
    """The network's file after each round."""
    random = np.random.default_rng(seed)
    samples = distance_samples(_GAMES, random)
    trainer = Trainer(_first_model(), _loss, _PEAK_RATE)
    for round_ in range(_ROUNDS):
        drawn = random.choice(samples, _SAMPLES_A_ROUND)
        value_loss, error = trainer.learn(batches(drawn, random), done=round_ / _ROUNDS)
        click.echo(
            f"distance, round {round_ + 1}: value loss {value_loss:.4f}, "
            f"mean error {error:.2f} plies, {time.process_time():.0f} s of CPU time"
        )
        yield export(trainer.model, DISTANCE_HEADER)
