"""The evaluation network in Python. csrc/network.h describes it, and gives the same values."""

import struct
from dataclasses import astuple, replace
from functools import cache
from operator import mul
from typing import Final, NamedTuple

from foxgeese._definitions import PRESETS, Options
from foxgeese._rules.board import NAMES, points_in
from foxgeese._rules.node import Node
from foxgeese._rules.notation import GEESE
from foxgeese._rules.rules import Rules
from foxgeese.engine._core import NETWORK_FILE
from foxgeese.errors import EngineUnavailableError

_SIGNATURES: Final = {version: b"FGNN" + struct.pack("<I", version) for version in (1, 2)}
_SUMS, _HIDDEN, _OUTPUTS, _PHASES = 192, 32, 3, 4
_LAYERS: Final = ((_SUMS // 2, _HIDDEN), (_HIDDEN, _HIDDEN), (_HIDDEN, _OUTPUTS))
_POINTS: Final = sorted(NAMES)
_VIEWS: Final = [point for point in _POINTS if point % 8 <= 3]
_DARK: Final = sum(1 << point for point in _POINTS if (point // 8 + point % 8) % 2 == 0)

# A neuron is its weights and then its bias.
_Layer = list[tuple[int, ...]]


class Judgement(NamedTuple):
    geese_win: int
    fox_wins: int
    nearness: int


class _View(NamedTuple):
    """The first layer for one point of the fox."""

    bias: list[int]
    weights: dict[int, tuple[int, ...]]


class _Network(NamedTuple):
    options: Options  # of the rules that it was taught
    views: dict[int, _View]
    phases: list[list[_Layer]]


@cache
def was_taught(rules: Rules) -> bool:
    return astuple(replace(rules, fox_first=False)) == _load().options


def judge(position: Node) -> Judgement:
    _, views, phases = _load()
    view = views[position.fox]
    rows = [view.weights[goose] for goose in points_in(position.flock)]
    sums = [0 if s < 0 else min(s, 127) for s in map(sum, zip(view.bias, *rows, strict=True))]
    values = [a * b >> 4 for a, b in zip(sums[: _SUMS // 2], sums[_SUMS // 2 :], strict=True)]

    opposition = ((position.flock | 1 << position.fox) & _DARK).bit_count() % 2
    *hidden, last = phases[2 * (position.mover != GEESE) + opposition]
    for layer in hidden:
        values = [min(max(value, 0), 1023) for value in _run(layer, values)]
    return Judgement(*_run(last, values))


def _run(layer: _Layer, values: list[int]) -> list[int]:
    return [(sum(map(mul, neuron, values)) >> 6) + neuron[-1] for neuron in layer]


def _mirror(point: int) -> int:
    return point + 6 - 2 * (point % 8)


@cache
def _load() -> _Network:
    first = [(f"<{len(_POINTS)}bb", _SUMS)] * len(_VIEWS)
    shapes = first + [(f"<{inputs}bh", neurons) for inputs, neurons in _LAYERS] * _PHASES
    data = NETWORK_FILE.read_bytes()
    offset = len(data) - sum(struct.calcsize(neuron) * neurons for neuron, neurons in shapes)
    options = _read_header(data[: max(offset, 0)])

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
    return _Network(options, views, phases)


def _read_header(header: bytes) -> Options:
    signature, options = header[:8], header[8:]
    if header == _SIGNATURES[1]:
        return PRESETS["classic"]
    if signature == _SIGNATURES[2] and len(options) == Options._fields.index("fox_first"):
        return Options._make([*options, False])
    raise EngineUnavailableError("the evaluation network is damaged, or of another version")
