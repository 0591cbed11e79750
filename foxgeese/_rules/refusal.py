"""Says why the rules refuse a move."""

from typing import Final

from foxgeese._rules.board import DIAGONAL, NAMES, neighbours, rank_of
from foxgeese._rules.notation import FOX_IN_CHAIN, FOX_PLACING, GEESE, NOWHERE, WrittenMove
from foxgeese._rules.rules import Rules, has_diagonals
from foxgeese.errors import IllegalMoveError

_DETAILS: Final = {
    "no-piece": "there is no piece on {origin}",
    "wrong-side": "the piece on {origin} belongs to the side that is not to move",
    "point-occupied": "{target} is not empty",
    "no-line": "no straight line joins {origin} and {target}",
    "too-far": "{target} is too far from {origin}",
    "goose-moves-back": "a goose cannot move back",
    "goose-moves-diagonally": "only the fox may use the diagonals",
    "goose-cannot-jump": "a goose cannot jump or capture",
    "nothing-to-jump": "there is no goose between {origin} and {target}",
    "capture-required": "the fox can jump, so it must",
    "chain-open": "the fox is in a chain, so it jumps again or stops",
    "no-chain": "there is no chain to stop",
    "placing-required": "the fox must first choose its starting point, as in @c5",
    "no-placing": "the fox chooses a point only at the start, under fox-places",
}


def refuse(rules: Rules, flock: int, fox: int, mover: int, move: WrittenMove) -> IllegalMoveError:
    """The error for a move that is known to be illegal."""
    reason = _reason(rules, flock, fox, mover, move)
    why = _DETAILS[reason].format(origin=NAMES.get(move.origin), target=NAMES.get(move.target))
    return IllegalMoveError(f"{move} is illegal: {why}", reason)


def _reason(rules: Rules, flock: int, fox: int, mover: int, move: WrittenMove) -> str:
    origin, target, _ = move
    occupied = flock | 1 << fox
    if target == NOWHERE:
        return "capture-required" if mover == FOX_IN_CHAIN else "no-chain"
    if mover == FOX_IN_CHAIN and origin != fox:
        return "chain-open"
    if origin == NOWHERE:
        return "point-occupied" if mover == FOX_PLACING else "no-placing"
    if not occupied >> origin & 1:
        return "no-piece"
    if (origin == fox) == (mover == GEESE):
        return "wrong-side"
    if mover == FOX_PLACING:
        return "placing-required"
    if occupied >> target & 1:
        return "point-occupied"
    return _fault_of_path(rules, occupied, mover, move)


def _fault_of_path(rules: Rules, occupied: int, mover: int, move: WrittenMove) -> str:
    """For a piece of the mover's, and an empty target."""
    origin, target, claims_capture = move
    path = _straight_path(rules, origin, target)
    if not path:
        return "no-line"
    if mover == GEESE and path[0] - origin in DIAGONAL and not rules.diagonals:
        return "goose-moves-diagonally"
    if len(path) > 2:
        return "too-far"
    if mover == GEESE:
        if len(path) == 2:
            return "goose-cannot-jump" if occupied >> path[0] & 1 else "too-far"
        if rank_of(target) < rank_of(origin) and not rules.retreat:
            return "goose-moves-back"
        return "goose-cannot-jump"
    if len(path) == 2 or claims_capture:
        return "nothing-to-jump"
    return "chain-open" if mover == FOX_IN_CHAIN else "capture-required"


def _straight_path(rules: Rules, origin: int, target: int) -> list[int]:
    """The points after `origin`, up to `target`, along one straight line, if there is one."""
    near = neighbours(has_diagonals(rules))
    for first in near[origin]:
        step, path = first - origin, [first]
        while path[-1] != target and path[-1] + step in near[path[-1]]:
            path.append(path[-1] + step)
        if path[-1] == target:
            return path
    return []
