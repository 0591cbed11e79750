"""Gradient descent, with a learning rate that falls along a cosine."""

import math
from collections.abc import Callable, Iterable
from functools import partial

import jax
import numpy as np
import optax

from tools.train.model import Batch, Model, clip_weights

Loss = Callable[[Model, Batch], tuple[jax.Array, jax.Array]]
"""Gives the loss, and some figures to report."""

_OPTIMISER = optax.adamw(learning_rate=1.0, b2=0.99, weight_decay=0.01)


class Trainer:
    def __init__(self, model: Model, loss: Loss, peak_rate: float) -> None:
        self.model, self._peak_rate = model, peak_rate
        self._state = _OPTIMISER.init(model)
        self._step = jax.jit(partial(_step, loss))

    def learn(self, batches: Iterable[Batch], done: float) -> list[float]:
        """`done` is the share of all training that is over. Returns the means of the figures."""
        rate = self._peak_rate * (0.01 + 0.99 * (1 + math.cos(math.pi * done)) / 2)
        history = []
        for batch in batches:
            self.model, self._state, figures = self._step(self.model, self._state, batch, rate)
            history.append(figures)
        return list(np.mean(history, axis=0))


def _step(
    loss: Loss, model: Model, state: optax.OptState, batch: Batch, rate: float
) -> tuple[Model, optax.OptState, jax.Array]:
    gradients, figures = jax.grad(loss, has_aux=True)(model, batch)
    updates, state = _OPTIMISER.update(gradients, state, model)
    return clip_weights(optax.apply_updates(model, optax.tree.scale(rate, updates))), state, figures
