"""The network in floating point, and its file. csrc/network.h has the integer form."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from foxgeese.engine._networks import WEIGHTS_SIZE

POINTS, VIEWS, PHASES, SUMS, HIDDEN, OUTPUTS = 33, 20, 4, 192, 32, 3
_LATER_LAYERS = [(SUMS // 2, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, OUTPUTS)]
_WEIGHT_SCALE, _INPUT_BIAS_SCALE, _ACTIVATION_SCALE = 64, 32, 256
_MAX_WEIGHT = 127 / _WEIGHT_SCALE
_MAX_HIDDEN = 1023 / _ACTIVATION_SCALE
_NEARNESS_SHARE = 0.15


class Batch(NamedTuple):
    """Runs of positions. Those in one run share a `group`: their phase and their view."""

    geese: np.ndarray
    group: np.ndarray
    value: np.ndarray
    half_plies: np.ndarray  # to the trap; 0 where that is unknown


class Model(NamedTuple):
    shared: jax.Array  # what a goose means wherever the fox is: learned once, added in on export
    own: jax.Array
    input_bias: jax.Array
    weights: list[jax.Array]
    biases: list[jax.Array]


def new_model(random: np.random.Generator) -> Model:
    def spread(scale: float, *shape: int) -> jax.Array:
        return jnp.asarray(random.normal(0, scale, shape), jnp.float32)

    sizes = _LATER_LAYERS
    return Model(
        shared=spread(0.12, 1, POINTS, SUMS),
        own=spread(0.02, VIEWS, POINTS, SUMS),
        input_bias=0.4 + spread(0, VIEWS, 1, SUMS),
        weights=[spread(inputs**-0.5, PHASES, inputs, outputs) for inputs, outputs in sizes],
        biases=[0.1 + spread(0, PHASES, 1, outputs) for _, outputs in sizes],
    )


def outputs(model: Model, batch: Batch) -> jax.Array:
    phase, view = jnp.divmod(batch.group, VIEWS)
    inputs = _rounded(model.shared + model.own)
    bias = _rounded(model.input_bias, _INPUT_BIAS_SCALE)
    geese = batch.geese.astype(jnp.float32)
    left, right = (
        _clipped(geese @ inputs[view, :, half] + bias[view, :, half], _MAX_WEIGHT)
        for half in (slice(SUMS // 2), slice(SUMS // 2, SUMS))
    )
    values = left * right
    for layer, (weights, bias) in enumerate(zip(model.weights, model.biases, strict=True)):
        values = _clipped(values, _MAX_HIDDEN) if layer else values
        values = values @ _rounded(weights)[phase] + bias[phase]
    return values


def loss(model: Model, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """The whole loss, and its parts for the value of the game and the nearness of the trap."""
    geese_win, fox_wins, nearness = jnp.unstack(outputs(model, batch), axis=-1)
    entropy = optax.sigmoid_binary_cross_entropy
    value = (entropy(geese_win, batch.value > 0) + entropy(fox_wins, batch.value < 0)).mean()
    # The games' geese often miss the quickest win, so a distance is more likely too long than
    # too short. The loss is asymmetric to match.
    quicker = (64 - batch.half_plies / 2) / 8 - nearness
    miss = jnp.exp(jnp.minimum(quicker, 2)) * jnp.maximum(quicker - 1, 1) - quicker - 1
    distance = (miss * (batch.half_plies > 0)).mean()
    return value + _NEARNESS_SHARE * distance, jnp.stack([value, distance])


def clip_weights(model: Model) -> Model:
    """Each weight must fit a byte."""
    most_bias = 127 / _INPUT_BIAS_SCALE
    return model._replace(
        own=model.own.clip(-_MAX_WEIGHT - model.shared, _MAX_WEIGHT - model.shared),
        input_bias=model.input_bias.clip(-most_bias, most_bias),
        weights=[weights.clip(-_MAX_WEIGHT, _MAX_WEIGHT) for weights in model.weights],
    )


def load(file: bytes) -> Model:
    later = [
        (f"layer{n}", _neuron(ins, "<i2"), outs) for n, (ins, outs) in enumerate(_LATER_LAYERS)
    ]
    layout = [("views", _neuron(POINTS, "i1"), (VIEWS, SUMS)), ("phases", later, PHASES)]
    [(views, phases)] = np.frombuffer(file[-WEIGHTS_SIZE:], layout)

    def weights_of(neurons: np.ndarray) -> jax.Array:
        return jnp.asarray(neurons["weights"].mT / _WEIGHT_SCALE, jnp.float32)

    def bias_of(neurons: np.ndarray, scale: int) -> jax.Array:
        return jnp.asarray(neurons["bias"][:, None] / scale, jnp.float32)

    shared = weights_of(views).mean(axis=0, keepdims=True)
    return Model(
        shared=shared,
        own=weights_of(views) - shared,
        input_bias=bias_of(views, _INPUT_BIAS_SCALE),
        weights=[weights_of(phases[name]) for name in phases.dtype.names],
        biases=[bias_of(phases[name], _ACTIVATION_SCALE) for name in phases.dtype.names],
    )


def export(model: Model, header: bytes) -> bytes:
    model = jax.device_get(model)
    parts = [header]
    for weights, bias in zip(model.shared + model.own, model.input_bias, strict=True):
        parts.append(_neurons(weights, bias * _INPUT_BIAS_SCALE, "i1"))
    for phase in range(PHASES):
        for weights, bias in zip(model.weights, model.biases, strict=True):
            parts.append(_neurons(weights[phase], bias[phase] * _ACTIVATION_SCALE, "<i2"))
    return b"".join(parts)


def _clipped(values: jax.Array, limit: float) -> jax.Array:
    return jnp.where(values <= 0, 0, jnp.where(values >= limit, limit, values))


def _rounded(weights: jax.Array, scale: int = _WEIGHT_SCALE) -> jax.Array:
    """As the file will hold them, with the gradient of the unrounded weights."""
    return weights + jax.lax.stop_gradient((weights * scale).round() / scale - weights)


def _neuron(inputs: int, bias_type: str) -> np.dtype:
    return np.dtype([("weights", "i1", inputs), ("bias", bias_type)])


def _neurons(weights: np.ndarray, bias: np.ndarray, bias_type: str) -> bytes:
    inputs, neurons = weights.shape
    rows = np.zeros(neurons, _neuron(inputs, bias_type))
    rows["weights"] = (weights.T * _WEIGHT_SCALE).round()
    rows["bias"] = bias[0].round()
    return bytes(rows.tobytes())
