"""Says why the rules refuse a move."""

from typing import Final

from foxgeese._rules.board import NAMES, neighbours, rank_of
from foxgeese._rules.notation import FOX_IN_CHAIN, GEESE, NOWHERE, WrittenMove
from foxgeese._rules.rules import Rules
from foxgeese.errors import IllegalMoveError

_DETAILS: Final = {
    "no-piece": "there is no piece on {origin}",
    "wrong-side": "the piece on {origin} belongs to the side that is not to move",
    "point-occupied": "{target} is not empty",
    "no-line": "no straight line joins {origin} and {target}",
    "too-far": "{target} is too far from {origin}",
    "goose-moves-back": "a goose cannot move back",
    "goose-cannot-jump": "a goose cannot jump or capture",
    "nothing-to-jump": "there is no goose between {origin} and {target}",
    "capture-required": "the fox can jump, so it must",
    "chain-open": "the fox is in a chain, so it jumps again or stops",
    "no-chain": "there is no chain to stop",
}


def refuse(rules: Rules, flock: int, fox: int, mover: int, move: WrittenMove) -> IllegalMoveError:
    """The error for a move that is known to be illegal."""
    reason = _reason(rules, flock, fox, mover, move)
    origin, target = NAMES.get(move.origin), NAMES.get(move.target)
    text = f"{origin}{'x' if move.claims_capture else '-'}{target}" if origin else "stop"
    why = _DETAILS[reason].format(origin=origin, target=target)
    return IllegalMoveError(f"{text} is illegal: {why}", reason)


def _reason(rules: Rules, flock: int, fox: int, mover: int, move: WrittenMove) -> str:
    origin, target, claims_capture = move
    occupied = flock | 1 << fox
    if origin == NOWHERE:
        return "capture-required" if mover == FOX_IN_CHAIN else "no-chain"
    if mover == FOX_IN_CHAIN and origin != fox:
        return "chain-open"
    if not occupied >> origin & 1:
        return "no-piece"
    if (origin == fox) == (mover == GEESE):
        return "wrong-side"
    if occupied >> target & 1:
        return "point-occupied"

    path = _straight_path(rules, origin, target)
    if not path:
        return "no-line"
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
    near = neighbours(rules.diagonals)
    for first in near[origin]:
        step, path = first - origin, [first]
        while path[-1] != target and path[-1] + step in near[path[-1]]:
            path.append(path[-1] + step)
        if path[-1] == target:
            return path
    return []
