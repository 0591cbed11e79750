"""Moves as numbers, and positions as arrays. Only `fox-places` adds to either."""

from collections.abc import Iterable
from functools import cache
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foxgeese._rules.board import NAMES, leaps, neighbours
from foxgeese._rules.node import Node
from foxgeese._rules.notation import (
    FOX_IN_CHAIN,
    FOX_PLACING,
    GEESE,
    NOWHERE,
    STOP,
    Move,
    read_move,
)
from foxgeese._rules.rules import Rules
from foxgeese._rules.text import quote
from foxgeese.errors import BadMoveError

Planes: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

_DIRECTIONS: Final = (8, 9, 1, -7, -8, -9, -1, 7)  # clockwise, from towards rank 7
_STOP_ACTION: Final = 7 * 7 * len(_DIRECTIONS)  # the placings come after it
_GEESE, _FOX, _BOARD, _FOX_TO_MOVE, _IN_CHAIN, _QUIET, _PLACING = range(7)
_FILES_IN_BYTE: Final = (np.arange(128)[:, None] >> np.arange(7) & 1).astype(np.float32)


def action_count(rules: Rules) -> int:
    return _STOP_ACTION + 1 + 7 * 7 * rules.fox_places


def planes_shape(rules: Rules) -> tuple[int, int, int]:
    return 7, 7, _PLACING + rules.fox_places


def _cell(point: int) -> int:
    rank, file = divmod(point, 8)
    return 7 * rank + file


def _action(origin: int, neighbour: int) -> int:
    return _cell(origin) * len(_DIRECTIONS) + _DIRECTIONS.index(neighbour - origin)


# A step and a jump in one direction share an action, since no position allows both.
_STEPS: Final = {
    Move(origin, target): _action(origin, target)
    for origin, near in neighbours(diagonals=True).items()
    for target in near
}
_JUMPS: Final = {
    Move(origin, landing, middle): _action(origin, middle)
    for origin, runs in leaps(diagonals=True).items()
    for middle, landing in runs
}
_PLACINGS: Final = {Move(NOWHERE, point): _STOP_ACTION + 1 + _cell(point) for point in NAMES}
ACTION_OF_MOVE: Final = _STEPS | _JUMPS | {STOP: _STOP_ACTION} | _PLACINGS
_ACTION_OF_ENDS: Final = {move[:2]: action for move, action in ACTION_OF_MOVE.items()}


def action_of(move: str) -> int:
    """The action for a move such as `c3-c4`, `d4xd2`, `stop` or `@c5`."""
    action = _ACTION_OF_ENDS.get(read_move(move)[:2])
    if action is None:
        raise BadMoveError(f"no action stands for {quote(move)}: it is no step or jump on a line")
    return action


def meaning_of(action: int, node: Node) -> Move | None:
    """The move that an action tries, legal or not. None if it follows no line."""
    for jump, its_action in _JUMPS.items():
        if its_action == action and jump.origin == node.fox and node.flock >> jump.captured & 1:
            return jump
    return next((move for move, its in ACTION_OF_MOVE.items() if its == action), None)


def mask_of(actions: Iterable[int], count: int) -> Mask:
    mask = bytearray(count)
    for action in actions:
        mask[action] = 1
    return np.frombuffer(mask, np.int8)


def planes_of(node: Node) -> Planes:
    """By rank, file and plane, from a1."""
    planes = _without_pieces(planes_shape(node.rules), node.mover).copy()
    planes[..., _GEESE] = _grid(node.flock)
    planes[(*divmod(node.fox, 8), _FOX)] = 1
    if node.quiet:
        planes[..., _QUIET] = node.quiet / node.rules.quiet_limit
    return planes


@cache
def _without_pieces(shape: tuple[int, int, int], mover: int) -> Planes:
    planes = np.zeros(shape, np.float32)
    planes[..., _BOARD] = _grid(sum(1 << point for point in NAMES))
    planes[..., _FOX_TO_MOVE] = mover != GEESE
    planes[..., _IN_CHAIN] = mover == FOX_IN_CHAIN
    if mover == FOX_PLACING:
        planes[..., _PLACING] = 1
    return planes


def _grid(points: int) -> Planes:
    """A set of points has a byte for each rank."""
    return _FILES_IN_BYTE.take(memoryview(points.to_bytes(7, "little")), axis=0)
