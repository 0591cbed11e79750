"""The evaluation network in Python. csrc/network.h describes it, and gives the same values."""

import struct
from functools import cache
from operator import mul
from typing import Final, NamedTuple

from foxgeese._rules.board import NAMES, points_in
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese.engine._networks import WEIGHTS_SIZE, read_network

_SUMS, _HIDDEN, _OUTPUTS, _PHASES = 192, 32, 3, 4
_LAYERS: Final = ((_SUMS // 2, _HIDDEN), (_HIDDEN, _HIDDEN), (_HIDDEN, _OUTPUTS))
_SMALL_FLOCK: Final = 10
_POINTS: Final = sorted(NAMES)
_VIEWS: Final = [point for point in _POINTS if point % 8 <= 3]
_DARK: Final = sum(1 << point for point in _POINTS if (point // 8 + point % 8) % 2 == 0)

# A neuron is its weights and then its bias.
_Layer = list[tuple[int, ...]]


class NetworkOutput(NamedTuple):
    geese_win: int
    fox_wins: int
    nearness: int


class _View(NamedTuple):
    """The first layer for one point of the fox."""

    bias: list[int]
    weights: dict[int, tuple[int, ...]]


class _Network(NamedTuple):
    views: dict[int, _View]
    phases: list[list[_Layer]]


def run_network(name: str, position: Node) -> NetworkOutput:
    may_stop = position.in_chain and not position.rules.forced_capture  # a search tries the jumps
    return _run_network(name, position, later_phases=position.mover != GEESE and not may_stop)


def run_distance_network(position: Node) -> NetworkOutput:
    """The geese are to move."""
    is_small = position.flock.bit_count() <= _SMALL_FLOCK
    return _run_network("distance", position, later_phases=is_small)


def _run_network(name: str, position: Node, *, later_phases: bool) -> NetworkOutput:
    views, phases = _load(name)
    view = views[position.fox]
    rows = [view.weights[goose] for goose in points_in(position.flock)]
    sums = [0 if s < 0 else min(s, 127) for s in map(sum, zip(view.bias, *rows, strict=True))]
    values = [a * b >> 4 for a, b in zip(sums[: _SUMS // 2], sums[_SUMS // 2 :], strict=True)]

    parity = ((position.flock | 1 << position.fox) & _DARK).bit_count() % 2
    *hidden, last = phases[2 * later_phases + parity]
    for layer in hidden:
        values = [min(max(value, 0), 1023) for value in _run(layer, values)]
    return NetworkOutput(*_run(last, values))


def _run(layer: _Layer, values: list[int]) -> list[int]:
    return [(sum(map(mul, neuron, values)) >> 6) + neuron[-1] for neuron in layer]


def _mirror(point: int) -> int:
    return point + 6 - 2 * (point % 8)


@cache
def _load(name: str) -> _Network:
    first = [(f"<{len(_POINTS)}bb", _SUMS)] * len(_VIEWS)
    shapes = first + [(f"<{inputs}bh", neurons) for inputs, neurons in _LAYERS] * _PHASES
    data, offset = read_network(name)[-WEIGHTS_SIZE:], 0

    layers: list[_Layer] = []
    for neuron, neurons in shapes:
        start, offset = offset, offset + struct.calcsize(neuron) * neurons
        layers.append(list(struct.iter_unpack(neuron, data[start:offset])))

    views = {}
    for fox, layer in zip(_VIEWS, layers, strict=False):
        *weights, halved_bias = zip(*layer, strict=True)
        bias = [2 * half for half in halved_bias]
        views[_mirror(fox)] = _View(bias, dict(zip(map(_mirror, _POINTS), weights, strict=True)))
        views[fox] = _View(bias, dict(zip(_POINTS, weights, strict=True)))
    later = layers[len(_VIEWS) :]
    phases = [later[at : at + len(_LAYERS)] for at in range(0, len(later), len(_LAYERS))]
    return _Network(views, phases)
